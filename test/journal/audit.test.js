import { describe, expect, test } from "vitest";
import { append, MOST_ROWS } from "../../src/journal/append";
import { auditWorkbook } from "../../src/journal/audit";
import { checkpointText, parseCheckpoint } from "../../src/journal/checkpoint";
import { columnOf } from "../../src/journal/row";
import { portableSha256 } from "../../src/journal/sha256";
import { finish } from "../../src/values/progress";
import { entry, journalAfter, STARTED, steadyClerk, workbookOf } from "../support/books";
import { forged } from "../support/workbooks";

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

const auditForged = (forge) => finish(auditWorkbook(workbookOf(forged(journal, forge))));

const linesOf = (rows, number) => rows.filter((row) => row.entry === number);
const sheetRowOf = (number) => linesOf(journal.rows, number)[0].seq + 1;

describe("damage", () => {
  test("by a time of day in a date, or a row typed underneath, is found", () => {
    const row = sheetRowOf(1);
    expect(rowsNamed(auditAfter((rows) => (rows[row - 1][columnOf("date")] += 0.5)))).toEqual([
      `Journal ${row}`,
    ]);
    expect(rowsNamed(auditAfter((rows) => rows.push(["", "", "", 46100, "1000"])))).toEqual([
      `Journal ${SHEET_ROWS + 1}`,
    ]);
  });

  test("to the checkpoint, or the loss of either sheet, is found", () => {
    const other = checkpointText({ rows: journal.rows.length, hash: `h${"0".repeat(64)}` });
    expect(rowsNamed(auditAfter((_, { sheets }) => (sheets[0].rows[5][1] = other)))).toEqual([
      `Journal ${SHEET_ROWS}`,
    ]);
    expect(rowsNamed(auditAfter((_, { sheets }) => (sheets[0].rows[5][1] = "")))).toEqual(["Books 6"]);
    expect(rowsNamed(auditAfter((_, { sheets }) => sheets.shift()))).toEqual(["Books 1"]);
    expect(rowsNamed(auditAfter((_, { sheets }) => sheets.pop()))).toEqual(["Journal 1"]);
  });

  test("by a second Journal names both", () => {
    const audit = auditAfter((rows, { sheets }) => sheets.push({ name: "Copy", rows }));
    expect(audit.problems[0].message).toMatch(/“Journal” and “Copy” both/);
  });
});

describe("these are not damage", () => {
  test.each([
    ["sorting", (rows) => rows.push(...rows.splice(1).reverse())],
    ["an empty row", (rows) => rows.splice(4, 0, [])],
    ["a user's own column", (rows) => rows.forEach((row) => row.push("", "ticked"))],
    ["renaming the sheet", (_, { sheets }) => (sheets[1].name = "Daybook")],
    [
      "a user's own sheet called Journal",
      (_, { sheets }) =>
        sheets.unshift({ name: "Journal", rows: [["Date", "Account", "Debit", "Credit", "Memo"]] }),
    ],
  ])("%s", (_, edit) => expect(auditAfter(edit).tip.checkpoint).toEqual(journal.tip.checkpoint));

  test("Data that outgrows a cell, which is continued", () => {
    const open = Array(40).fill("😀".repeat(500));
    const long = journalAfter([...STARTED, { do: "lock", through: "2026-01-31", open }]);
    expect(long.rows.at(-1).kind).toBe("continued");
    expect(Math.max(...long.rows.map(({ data }) => data.length))).toBeLessThan(32_767);
    expect(auditAfter(() => {}, long).tip.books.periods.history.last().open).toEqual(open);
  });
});

describe("beyond the checkpoint", () => {
  const earlier = journalAfter(COMMANDS.slice(0, -1));
  const behind = { tip: earlier.tip, rows: journal.rows };

  test("a complete posting is adopted", () => {
    const audit = auditAfter(() => {}, behind);
    expect(audit.tip.checkpoint).toEqual(journal.tip.checkpoint);
    expect(audit.notices).toHaveLength(1);
  });

  test.each([1, 2, 3])("a correction that lacks its last %i rows was never posted", (lacking) => {
    const audit = auditAfter((rows) => rows.splice(-lacking), behind);
    expect(audit.tip.checkpoint).toEqual(earlier.tip.checkpoint);
    expect(audit.unfinished).toHaveLength(4 - lacking);
    expect(audit.notices[0]).toMatch(/never became part of the books/);
  });
});

describe("a forgery with every hash right", () => {
  const closeRow = journal.rows.find(({ kind }) => kind === "close").seq + 1;

  test.each([
    ["an unbalanced entry", (rows) => (linesOf(rows, 1)[0].debit = 901), sheetRowOf(1)],
    [
      "an entry in a closed period",
      (rows) => linesOf(rows, 5).forEach((row) => (row.date = "2026-01-15")),
      sheetRowOf(5),
    ],
    ["a line with its own date", (rows) => (linesOf(rows, 1)[1].date = "2026-01-11"), sheetRowOf(1) + 1],
    ["another account's id", (rows) => (linesOf(rows, 1)[0].accountId = 2), sheetRowOf(1)],
    ["a changed closing entry", (rows) => (linesOf(rows, 3)[0].debit = 800), sheetRowOf(3)],
    ["a changed reversal", (rows) => (linesOf(rows, 4)[0].credit = 1), sheetRowOf(4)],
    [
      "a sale passed off as closing",
      (rows) => linesOf(rows, 2).forEach((row) => (row.kind = "closing")),
      sheetRowOf(2),
    ],
    [
      "a sentence that belies its data",
      (rows) => (rows[closeRow - 2].memo = "Closed through December"),
      closeRow,
    ],
    ["Data that isn't JSON", (rows) => (rows[1].data = "{"), 3],
    ["a repeated account", (rows) => rows.splice(1, 0, { ...rows[1] }), 4],
  ])("fails replay: %s", (_, forge, row) =>
    expect(rowsNamed(auditForged(forge))).toEqual([`Journal ${row}`]),
  );

  test("can't remove a memo without a record of it", () => {
    const digest = portableSha256(JSON.stringify([linesOf(journal.rows, 1)[0].salt, "=SUM(A1)", ""]));
    const audit = auditAfter((rows) => {
      for (const row of rows.filter((cells) => cells[columnOf("entry")] === 1)) {
        Object.assign(row, { [columnOf("memo")]: "", [columnOf("salt")]: `r${digest}` });
      }
    });
    expect(rowsNamed(audit)).toEqual([`Journal ${sheetRowOf(1)}`]);
  });
});

describe("newer is not corrupt", () => {
  test("a Kind or a format that this version doesn't know is newer when the chain holds", () => {
    expect(auditForged((rows) => (rows[8].kind = "futureThing")).status).toBe("newer");
    expect(
      auditForged((rows) => (rows[0].data = rows[0].data.replace('"format":2', '"format":99'))).status,
    ).toBe("newer");
  });

  test("and is damage when it doesn't", () => {
    expect(auditAfter((rows) => (rows[8][columnOf("kind")] = "futureThing")).status).toBe("damaged");
  });
});

test("a full Journal takes only a lock or a close", () => {
  const full = { ...journal.tip, checkpoint: { ...journal.tip.checkpoint, rows: MOST_ROWS - 1 } };
  const post = (command) => finish(append(full, [command], steadyClerk()));
  expect(post(entry("2026-03-01", "6000", "1000", "1")).refusals[0].code).toBe("journal-full");
  expect(post({ do: "close", through: "2026-02-28" }).ok).toBe(true);
});

test("a checkpoint is found in a line of an email", () => {
  const text = checkpointText(journal.tip.checkpoint);
  expect(parseCheckpoint(`> March is done: ${text.toUpperCase()}.`)).toEqual(journal.tip.checkpoint);
  expect(parseCheckpoint(text.slice(0, -1))).toBeUndefined();
});
