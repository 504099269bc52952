import { describe, expect, test } from "vitest";
import { exactSpelling, plainRows } from "../../src/reports/plain";
import { isAmount } from "../../src/reports/report";
import { choicesFor, openingPeriod } from "../../verifier/statements/choices";
import { entry, journalAfter, STARTED, workbookOf } from "../support/books";
import { sampleJournal } from "../support/sample";
import { twoYears } from "../tasks/package/example";
import { goOn, roll } from "../tasks/rollover/support";

const sourceOf = (journal, delivery = workbookOf(journal)) => ({ tip: journal.tip, delivery });

function choicesOf(source, to) {
  return choicesFor(source, openingPeriod(source.tip.books, to)).flatMap(({ choices }) => choices);
}

function tableOf(source, name, to, of = "") {
  const [topic] = choicesOf(source, to)
    .find(({ id }) => id === name)
    .topics(of);
  return topic.make();
}

/** Opens the cell under that header, in the first row that holds the text. */
function open({ report, behind }, text, header) {
  const row = report.rows.findIndex(({ cells }) => cells.includes(text));
  const column = header ? report.columns.findIndex((each) => each.header === header) : 1;
  return behind(row, column)?.make();
}

const rowsOf = ({ report }) => plainRows(report, exactSpelling(2)).slice(1);
const linesOf = (table) => rowsOf(table).filter(([, number]) => typeof number === "number");
const notesOf = ({ report }) =>
  report.rows.filter(({ role }) => role === "note").map(({ cells }) => cells[0]);

describe("in books whose first year is closed", () => {
  const source = sourceOf(twoYears);

  test("the period is the fiscal year as far as the package's day, or else the last entry", () => {
    const { books } = source.tip;
    expect(openingPeriod(books, "2025-09-30")).toEqual({ from: "2025-01-01", to: "2025-09-30" });
    expect(openingPeriod(books)).toEqual({ from: "2026-01-01", to: "2026-06-30" });
    expect(openingPeriod(journalAfter(STARTED).tip.books)).toBeUndefined();
  });

  test("net income opens its lines, without the closing entry", () => {
    const lines = open(tableOf(source, "profit-and-loss", "2025-12-31"), "Net income (loss)");
    expect(lines.report.title).toBe("Lines behind Net income (loss): 700.00");
    expect(rowsOf(lines).slice(0, 3)).toEqual([
      ["2025-03-10", 2, "", "4000 Sales", "Entry", "", "1000.00", "1000.00"],
      ["2025-09-01", 3, "", "6000 Rent", "Entry", "300.00", "", "700.00"],
      ["Total, credits less debits", "", "", "", "", "300.00", "1000.00", "700.00"],
    ]);
    expect(notesOf(lines)).toContain("Closing entries are left out.");
  });

  test("a prior year's column opens that year's lines, and a change opens the two figures", () => {
    const table = tableOf(source, "profit-and-loss-prior-year");
    expect(linesOf(open(table, "4000 Sales", "Jan – Jun 2025")).map(([day]) => day)).toEqual(["2025-03-10"]);
    const parts = open(table, "4000 Sales", "Change");
    expect(rowsOf(parts)).toEqual([
      ["4000 Sales (Jan – Jun 2026)", "1200.50"],
      ["Less: 4000 Sales (Jan – Jun 2025)", "1000.00"],
      ["4000 Sales (Change)", "200.50"],
    ]);
    expect(linesOf(parts.behind(0, 1).make()).map(([day]) => day)).toEqual(["2026-02-03"]);
  });
});

test("a ledger's total of debits opens only debits, even when the balance is the same amount", () => {
  const source = sourceOf(
    journalAfter([
      ...STARTED,
      entry("2026-01-05", "1000", "2500", "200"),
      entry("2026-01-06", "2500", "1000", "100"),
    ]),
  );
  const ledger = tableOf(source, "general-ledger");
  expect(linesOf(open(ledger, "Total 2500 Loan", "Debit")).map(([, number]) => number)).toEqual([2]);
  expect(linesOf(open(ledger, "Total 2500 Loan", "Balance")).map(([, number]) => number)).toEqual([1, 2]);
});

describe("a line opens its entry", () => {
  const journal = journalAfter([
    ...STARTED,
    entry("2026-01-05", "1000", "4000", "900", { key: "2" }),
    entry("2026-01-06", "6000", "1000", "350", { ref: "R-7" }),
  ]);
  const voucherIn = (source) => open(open(tableOf(source, "profit-and-loss"), "6000 Rent"), 2);
  // Under the header come the company, its accounts, and two lines for each entry.
  const firstRow = journal.rows.findIndex((row) => row.entry === 2) + 2;

  test("with who recorded it, when, and its rows, though another's key reads as its number", () => {
    const voucher = voucherIn(sourceOf(journal));
    expect(rowsOf(voucher).slice(0, 2)).toEqual([
      ["6000 Rent", "Entry", "350.00", ""],
      ["1000 Bank", "", "", "350.00"],
    ]);
    expect(notesOf(voucher)).toEqual([
      "Reference R-7",
      "Recorded on June 30, 2026 at 12:00 UTC by Tester",
      `Rows ${firstRow} to ${firstRow + 1} of the sheet “Journal”`,
    ]);
  });

  test("and gives the rows as they stand in a Journal that was sorted and renamed", () => {
    const [books, { rows }] = workbookOf(journal).sheets;
    const sorted = { name: "Log", rows: [rows[0], rows.at(-1), ...rows.slice(1, -1)] };
    expect(notesOf(voucherIn(sourceOf(journal, { sheets: [books, sorted] })))).toContain(
      `Rows 2, ${firstRow + 1} of the sheet “Log”`,
    );
  });
});

describe("in books that were rolled forward", () => {
  const { rolled } = roll(
    journalAfter([
      ...STARTED,
      entry("2025-01-05", "1000", "3000", "5000"),
      entry("2025-11-15", "1000", "4000", "2800"),
      { do: "close", through: "2025-12-31" },
    ]),
  );

  test("the period starts at the cut-over, even before anything is posted after it", () => {
    expect(openingPeriod(rolled.tip.books)).toEqual({ from: "2026-01-01", to: "2026-01-01" });
  });

  test("a balance opens with what was brought forward, and says where the rest is", () => {
    const source = sourceOf(goOn(rolled, [entry("2026-01-10", "6000", "1000", "300")]));
    const lines = open(tableOf(source, "balance-sheet"), "1000 Bank");
    expect(
      linesOf(lines)
        .map((cells) => cells.at(-1))
        .slice(-2),
    ).toEqual(["7800.00", "7500.00"]);
    expect(notesOf(lines).at(-1)).toMatch(/use the earlier workbook/);
  });

  test("a report of an earlier day is refused", () => {
    expect(() => tableOf(sourceOf(rolled), "balance-sheet", "2025-06-30")).toThrow(
      /open the earlier workbook/,
    );
  });
});

test("every figure that opens, in every report of the sample company, is the total of what it opens", () => {
  const source = sourceOf(sampleJournal());
  const tables = choicesOf(source, "2025-02-28")
    .filter(({ id, of }) => !of?.isRequired && id !== "All of these together")
    .flatMap(({ topics }) => topics("").map(({ make }) => make()));
  let opened = 0;
  for (const { report, behind } of tables) {
    report.rows.forEach(({ cells, entry: number }, row) =>
      cells.forEach((cell, column) => {
        const topic = isAmount(cell) && number === undefined && behind(row, column);
        if (!topic) return;
        const total = topic.make().report.rows.find(({ role }) => role === "total");
        expect(total.cells.at(-1).amount, `${report.title}: ${topic.title}`).toBe(cell.amount);
        opened++;
      }),
    );
  }
  expect(opened).toBeGreaterThan(500);
});
