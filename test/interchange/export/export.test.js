import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { partsOfLine } from "../../../src/books/dimensions/parts";
import { closingDays } from "../../../src/books/periods/earnings";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { EXPORT_FORMATS } from "../../../src/interchange/export/export";
import { accountPaths } from "../../../src/interchange/export/names";
import { openFile } from "../../../src/interchange/open-file";
import { runReport } from "../../../src/reports/catalog";
import { planImport } from "../../../src/tasks/import/plan";
import { finish } from "../../../src/values/progress";
import { randomRun } from "../../books/random/run";
import { account, booksAfter, entry, STARTED } from "../../support/books";
import { awkwardBooks, balancesByPath, exported } from "./exporting";

const SALE = booksAfter([
  ...STARTED,
  account("6010", "Storage", "expense", { parent: "6000" }),
  entry("2026-01-31", "6010", "1000", "1200.50", { memo: "Unit 4", ref: "1041" }),
]);

function importedAgain(books, format) {
  const source = openFile(`books.${format}`, new TextEncoder().encode(exported(books, format)), {});
  const choices = { dayOrder: "mdy", decimalMark: ".", company: { currency: books.company.currency } };
  const plan = finish(planImport({ source, books: NO_BOOKS, choices }));
  expect(plan.findings.filter(({ severity }) => severity === "problem")).toEqual([]);
  // Closing entries stay out of profit and loss, so the same closes are made in the new books.
  const closes = closingDays(books).map((through) => ({ do: "close", through }));
  // Whatever the first close swept of the distributions is in the file, so the new one sweeps none.
  const unswept = plan.accounts
    .filter(({ section }) => section === "distributions")
    .map(({ code }) => ({ do: "updateAccount", code, section: "capital" }));
  return { plan, books: booksAfter([...plan.commands, ...unswept, ...closes]) };
}

/** The entries that change profit or the net assets, each as its date and its first amount, or part of one. */
function tradingIn({ entries, chart }) {
  return entries
    .filter(
      ({ closing, lines }) => !closing && lines.some(({ account }) => chart.get(account).type !== "equity"),
    )
    .map(({ date, lines }) => [date, partsOfLine(lines[0])[0]])
    .map(([date, { debit, credit }]) => `${date} ${debit - credit}`)
    .toArray()
    .sort();
}

function expectSameAfterImport(books, format) {
  const again = importedAgain(books, format);
  const naming = format === "iif" ? { longest: 31 } : { isNumbered: true };
  const paths = accountPaths(books.chart, naming);
  // IIF has a column for an account's number, where the others put it in the name.
  const pathOf = (source) => (format === "iif" ? source.replace(/(?<=^|:)\d+ · /g, "") : source);
  const sources = new Map(again.plan.accounts.map(({ code, source }) => [code, pathOf(source)]));
  expect(balancesByPath(again.books, sources)).toEqual(balancesByPath(books, paths));
  expect(tradingIn(again.books)).toEqual(tradingIn(books));
  const types = new Map([...paths].map(([code, path]) => [path, books.chart.get(code).type]));
  for (const { source, type } of again.plan.accounts) expect(type, source).toBe(types.get(pathOf(source)));
}

test("a Ledger journal declares its accounts and signs its amounts", () => {
  const text = exported(SALE, "ledger").replace(/(?<=\S) {2,}/g, "  ");
  expect(text).toContain("account 1000 · Bank\n    ; type: C\n");
  expect(text).toContain(
    "2026-01-31 (1041) Unit 4\n    6000 · Rent:6010 · Storage  1200.50 USD\n    1000 · Bank  -1200.50 USD\n",
  );
});

test("an IIF file lists the accounts, and then general journal entries", () => {
  const rows = exported(SALE, "iif").split("\r\n");
  expect(rows).toContain("ACCNT\tBank\tBANK\t1000");
  expect(rows.slice(-4)).toEqual([
    "TRNS\tGENERAL JOURNAL\t01/31/2026\tRent:Storage\t1200.50\t1041\tUnit 4",
    "SPL\tGENERAL JOURNAL\t01/31/2026\tBank\t-1200.50\t1041\tUnit 4",
    "ENDTRNS",
    "",
  ]);
});

test("a CSV file has a row for each line", () => {
  expect(exported(SALE, "csv").split("\r\n").slice(1)).toEqual([
    "1,2026-01-31,entry,6000 · Rent:6010 · Storage,expense,1200.50,,USD,Unit 4,,1041,",
    "1,2026-01-31,entry,1000 · Bank,asset,,1200.50,USD,Unit 4,,1041,",
    "",
  ]);
});

test("closing entries and other periods can be left out", () => {
  const books = booksAfter(
    [{ do: "close", through: "2026-12-31" }, entry("2027-01-05", "1000", "4000", "5")],
    SALE,
  );
  const numbers = (scope) => [...new Set(exported(books, "csv", scope).match(/^\d+/gm))];
  expect(numbers({})).toEqual(["1", "2", "3"]);
  expect(numbers({ withoutClosing: true })).toEqual(["1", "3"]);
  expect(numbers({ from: "2026-02-01", to: "2026-12-31" })).toEqual(["2"]);
});

describe("awkward text", () => {
  const books = awkwardBooks();

  test.each([
    ["csv", ","],
    ["iif", "\t"],
  ])("starts no formula and no row in %s", (format, delimiter) => {
    const text = exported(books, format);
    const cells = Papa.parse(text, { delimiter }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && !/^-\d+\.\d\d$/.test(cell))).toEqual([]);
    const starts = text
      .trimEnd()
      .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
      .slice(1);
    expect(starts.filter((row) => !/^(\d+,2026-|(ACCNT|!?TRNS|!?SPL)\t|!?ENDTRNS$)/.test(row))).toEqual([]);
  });

  test.each(EXPORT_FORMATS)("keeps every account apart in %s", (format) =>
    expectSameAfterImport(books, format),
  );
});

describe.each(EXPORT_FORMATS)("%s, exported and imported again", (format) => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])("keeps every balance of random books (seed %i)", (seed) => {
    expectSameAfterImport([...randomRun(seed, 120)].at(-1).after.tip.books, format);
  });

  test("keeps the profit of a year that was closed, and of the next", () => {
    const closed = booksAfter([
      ...STARTED,
      entry("2025-03-02", "1000", "4000", "900.00"),
      entry("2025-12-31", "6000", "1000", "250.00"),
      { do: "close", through: "2025-12-31" },
      entry("2026-01-05", "1000", "4000", "40.00"),
    ]);
    const { books } = importedAgain(closed, format);
    const profitTo = (to) => runReport(books, { name: "profit-and-loss", to }).figures.get("netIncome");
    expect(["2025-12-31", "2026-12-31"].map(profitTo)).toEqual([650_00n, 40_00n]);
  });

  test("keeps every balance whatever the names and memos", () => {
    const pieces = [
      ..."=+-@*!([<;:#|·\"'\\, aA1é",
      "1000",
      "Bank",
      "Total",
      "date:2020-01-01",
      "\u2028",
      "\u00a0",
    ];
    const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 5 });
    const texts = fc.uniqueArray(
      text.filter((one) => one.trim()),
      { selector: (one) => one.trim().toLowerCase(), minLength: 1 },
    );
    fc.assert(
      fc.property(texts, (chosen) => expectSameAfterImport(awkwardBooks(chosen), format)),
      { seed: 3, numRuns: 80 },
    );
  });
});
