import { expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { account, booksAfter, entry, STARTED } from "../../support/books";

const map = (code, taxLine) => ({ do: "updateAccount", code, taxLine });
const YEAR = booksAfter([
  ...STARTED,
  account("1590", "Accumulated depreciation", "asset"),
  account("4090", "Refunds", "revenue"),
  account("4900", "Interest", "revenue"),
  account("6010", "Yard", "expense", { parent: "6000" }),
  account("6500", "Depreciation", "expense"),
  entry("2025-01-02", "1000", "3000", "5000"),
  entry("2025-02-01", "1000", "4000", "9000"),
  entry("2025-02-02", "4090", "1000", "300"),
  entry("2025-03-01", "6000", "1000", "1200"),
  entry("2025-03-01", "6010", "1000", "100"),
  entry("2025-06-30", "1000", "4900", "25"),
  entry("2025-12-31", "6500", "1590", "400"),
]);
const PARTNERSHIP = booksAfter(
  [
    map("1000", "1065: Cash"),
    map("1590", "Form 1065, Schedule L, line 9b"),
    map("3000", "L-21"),
    map("4000", "1a"),
    map("4090", "1065: returns and allowances"),
    map("4900", "K-5"),
    map("6000", "Line 13"),
  ],
  YEAR,
);
const report = (books, request) => runReport(books, { name: "tax-lines", ...request });
const figures = (books, request) => Object.fromEntries(report(books, request).figures);
const textOf = ({ rows }) =>
  rows.flatMap(({ cells }) => cells.filter((cell) => typeof cell === "string")).join(" ");

test.each([
  ["open", []],
  ["closed", [{ do: "close", through: "2025-12-31" }, map("3999", "L-21")]],
])("groups the year by line, however the lines were typed, when it is %s", (_, commands) => {
  expect(figures(booksAfter(commands, PARTNERSHIP))).toEqual({
    "line.1a": 9000_00n,
    "line.1b": 300_00n,
    "line.13": 1300_00n,
    ordinaryIncome: 7400_00n,
    "line.K-5": 25_00n,
    "unmapped.6500": -400_00n,
    unmapped: 1,
    netIncome: 7025_00n,
    "line.L-1": 12_425_00n,
    "line.L-9b": 400_00n,
    assets: 12_025_00n,
    "line.L-21": 12_025_00n,
    formYear: "2025",
  });
});

test.each([
  ["1120-S: Depreciation", "doesn't name one line of Form 1065"],
  ["99", "doesn't name one line of Form 1065"],
  ["1065: Cash", "isn't a line for expense accounts"],
])("lists an account mapped to %s as not mapped, and says why", (taxLine, why) => {
  const books = booksAfter([map("6500", taxLine)], PARTNERSHIP);
  expect(figures(books).unmapped).toBe(1);
  expect(textOf(report(books))).toContain(why);
});

test("follows Schedule C's other expenses from line 27a to 27b, and won't guess what a typed 27a means", () => {
  const books = booksAfter(
    [
      entry("2024-05-01", "6500", "1000", "70"),
      map("6500", "Schedule C: Other expenses"),
      map("6000", "27a"),
    ],
    YEAR,
  );
  expect(figures(books, { to: "2024-12-31" })).toMatchObject({ "line.27a": 70_00n, formYear: "2024" });
  expect(figures(books)).toMatchObject({ "line.27b": 400_00n, "unmapped.6000": -1200_00n });
  expect(textOf(report(books, { to: "2026-12-31" }))).toContain(
    "the 2025 Schedule C (Form 1040). Check their numbers against the form for 2026",
  );
});

test("asks which form until an account names one", () => {
  expect(() => report(YEAR)).toThrow("No account is mapped to a form yet");
  expect(() => report(YEAR, { of: "1120" })).toThrow("1065, 1120-S or Schedule C");
  expect(figures(YEAR, { of: "form 1120s" })).toMatchObject({ unmapped: 9, "line.L-24": 7025_00n });
});

test("shows the tax line on the working trial balance", () => {
  const { rows } = runReport(PARTNERSHIP, { name: "working-trial-balance" });
  expect(rows.find(({ cells }) => cells[0] === "6010").cells[2]).toBe("Line 13");
});
