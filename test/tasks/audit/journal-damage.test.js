import { describe, expect, test } from "vitest";
import { auditWorkbook } from "../../../src/journal/audit";
import { COLUMNS } from "../../../src/journal/row";
import { finish } from "../../../src/values/progress";
import { entry, journalAfter, STARTED, workbookOf } from "../../support/books";

const COMMANDS = [
  ...STARTED,
  entry("2026-01-10", "1000", "4000", "900", { memo: "=SUM(A1)", ref: "0010", key: "sale" }),
  entry("2026-01-20", "6000", "1000", "350.25"),
  { do: "close", through: "2026-01-31" },
  [
    { do: "reverse", entry: 2, date: "2026-02-01" },
    entry("2026-02-01", "6000", "1000", "305.25", { corrects: 2 }),
  ],
];
const journal = journalAfter(COMMANDS);
const SHEET_ROWS = journal.rows.length + 1;

function auditAfter(edit, from = journal) {
  const workbook = workbookOf(from);
  edit(workbook.sheets[1].rows, workbook);
  return finish(auditWorkbook(workbook));
}

const rowsNamed = (audit) => audit.problems?.map(({ sheet, row }) => `${sheet} ${row}`);

describe("damage", () => {
  const changes = (cell) => [
    typeof cell === "number" ? cell + 1 : `${cell}x`,
    typeof cell === "number" ? String(cell) : 7,
    cell === "" ? true : "",
    { formula: "=A1", value: cell },
  ];

  test.each(COLUMNS.map(({ header }, column) => [header, column]))(
    "to any %s cell is found on its row",
    (_, column) => {
      for (let row = 0; row < SHEET_ROWS; row++) {
        for (const change of changes(workbookOf(journal).sheets[1].rows[row][column])) {
          const audit = auditAfter((rows) => (rows[row][column] = change));
          expect(rowsNamed(audit), `row ${row + 1} to ${JSON.stringify(change)}`).toEqual([
            `Journal ${row + 1}`,
          ]);
        }
      }
    },
  );

  test("by deleting, repeating or cutting off any row is found there", () => {
    for (let row = 1; row < SHEET_ROWS; row++) {
      expect(rowsNamed(auditAfter((rows) => rows.splice(row, 1)))).toEqual([`Journal ${row + 1}`]);
      expect(rowsNamed(auditAfter((rows) => rows.splice(row)))).toEqual([`Journal ${row + 1}`]);
      expect(rowsNamed(auditAfter((rows) => rows.splice(row, 0, rows[row])))).toEqual([`Journal ${row + 2}`]);
      expect(rowsNamed(auditAfter((rows) => rows.push(rows[row])))).toEqual([`Journal ${SHEET_ROWS + 1}`]);
    }
  });
});
