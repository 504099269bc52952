import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { account, booksAfter, entry } from "../../support/books";
import { CORPORATION, figuresOf, rowsOf, UNCLASSIFIED, YEAR_END } from "../../support/corporation";

const books = booksAfter(CORPORATION);
const JANUARY = { to: "2026-01-31" };

function flowsOf(some, request) {
  const { operating, investing, financing, noncash } = figuresOf(some, "cash-flow", request);
  return [operating, investing, financing, noncash];
}

const januaryAfter = (...commands) => flowsOf(booksAfter(commands, books), JANUARY);

/** From debits less credits, by account. */
function post(amounts) {
  const lines = Object.entries(amounts).map(([code, amount]) => ({
    account: code,
    [amount > 0 ? "debit" : "credit"]: String(Math.abs(amount)),
  }));
  return { do: "post", date: "2026-01-15", memo: "Entry", lines };
}

describe("an account without a flow", () => {
  test("is investing as a fixed asset, and financing when long-term", () => {
    expect(flowsOf(books)).toEqual([463, -600, 1420, 0]);
    expect(rowsOf(books, "cash-flow")).toEqual(
      expect.arrayContaining([
        "Depreciation | 10",
        "Purchase of Equipment | -600",
        "Borrowings: Bank loan | 1000",
      ]),
    );
  });

  test("is investing as an other asset, unless it is marked as operating", () => {
    const deposit = (flow) => account("1800", "Deposit", "asset", { section: "otherAsset", flow });
    expect(januaryAfter(deposit(), post({ 1800: 5, 1000: -5 }))).toEqual([0, -5, 0, 0]);
    expect(januaryAfter(deposit("operating"), post({ 1800: 5, 1000: -5 }))).toEqual([-5, 0, 0, 0]);
  });

  test("leaves deferred tax out of financing when it is so marked", () => {
    const deferred = account("2900", "Deferred tax", "liability", {
      section: "longTermLiability",
      flow: "operating",
    });
    expect(januaryAfter(deferred, post({ 9000: 7, 2900: -7 }))).toEqual([0, 0, 0, 0]);
  });
});

describe("accumulated depreciation that is in no register", () => {
  test("makes no investing flow of a month-end entry that also pays the rent", () => {
    const vans = account("1595", "Accumulated depreciation, vans", "asset", { parent: "1500" });
    expect(januaryAfter(vans, post({ 6000: 50, 6100: 10, 1590: -6, 1595: -4, 1000: -50 }))).toEqual([
      -50, 0, 0, 0,
    ]);
  });

  test("isn't disclosed when some is written back", () => {
    expect(januaryAfter(post({ 1590: 4, 6100: -4 }))).toEqual([0, 0, 0, 0]);
  });

  test("leaves the whole proceeds of a sale in investing", () => {
    expect(januaryAfter(post({ 1000: 650, 1590: 10, 1500: -600, 4900: -60 }))).toEqual([0, 650, 0, 0]);
  });
});

describe("the statement warns", () => {
  const warningOf = (some, request) =>
    runReport(some, { name: "cash-flow", to: YEAR_END, ...request }).rows.find((row) => row.isAdvice)
      ?.cells[0];

  test("its reader, and adds no row to a spill or to CSV", () => {
    expect(rowsOf(booksAfter(UNCLASSIFIED), "cash-flow").at(-1)).toMatch(/^Cash at /);
  });

  test("of the accounts that moved and that nobody has classified, the largest first", () => {
    expect(warningOf(booksAfter(UNCLASSIFIED))).toContain(
      "(Bank loan; Equipment; Inventory; Accrued; Accumulated depreciation)",
    );
    expect(warningOf(books)).toContain("(Inventory; Accrued)");
    expect(warningOf(booksAfter([entry("2026-01-05", "1000", "4000", "1")], books), JANUARY)).toBeUndefined();
  });

  test("no longer once each has a section or a flow", () => {
    const changes = [
      { do: "updateAccount", code: "1300", section: "currentAsset" },
      { do: "updateAccount", code: "2100", flow: "operating" },
    ];
    expect(warningOf(booksAfter(changes, books))).toBeUndefined();
  });
});
