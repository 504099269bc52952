import { expect, test } from "vitest";
import { evaluate, FORMULAS } from "../../src/formulas/evaluate";
import { postingsBehind } from "../../src/reports/figure";
import { journalAfter } from "../support/books";
import { cost, STORES } from "../support/stores";
import { roll } from "../tasks/rollover/support";
import { verified } from "./example";

const contextOf = (commands) => ({ standing: verified(commands), dateSystem: 1900 });
const CONTEXT = contextOf(STORES);

function call(name, ...given) {
  const outcome = evaluate(CONTEXT, name, given);
  return "error" in outcome ? `${outcome.error} ${outcome.message}` : outcome.result;
}

const STARTS = ["2025-12-01", "2026-01-01"];
const ENDS = ["2025-12-31", "2026-01-31"];
const down = (cells) => cells.map((cell) => [cell]);

test.each([
  [["NET", "4*, 5*, 6*", "2025-01-01", "2025-12-31"], 1300],
  [["NET", "4*, 5*, 6*, -Travel", "2026-01-01", "2026-12-31"], 160],
  [["NET", "Rent", null, null], -400],
  [["NET", "4000..6999", null, null, "Location=North"], 1130],
  [["ACTIVITY", 4000, null, null, " location = north , SOUTH "], 1950],
  [["ACTIVITY", "6*", null, null, "Location="], 400],
  [["ACTIVITY", "6*", null, null, "Project=P1; Location=North"], 30],
  [["BALANCE", "6*", null, "P1"], 30],
  [["DEBITS", "5*, 6*", null, null, "Location=North"], 120],
  [["CREDITS", 4000, null, "2025-12-31", "Location=South"], 700],
  [["FIGURE", "profit-and-loss", "netIncome", "2025-01-01", "2025-12-31", null, "Location=South"], 700],
  [["FIGURE", "profit-and-loss", "netIncome", null, null, null, "P1"], -30],
  [["FIGURE", "lines", "lines", "2025-01-01", "2026-12-31"], 12],
  [["FIGURE", "lines", "debits", "2025-01-01", "2026-12-31", null, "Location=North"], 120],
])("%j gives %j", (given, expected) => {
  expect(call(...given)).toBe(expected);
});

test("a project's id wins over reading it as a filter", () => {
  const id = "Location=South";
  const context = contextOf([
    ...STORES,
    { do: "addProject", id, name: "Odd" },
    cost("2026-01-08", "6000", "5.00", { project: id }),
  ]);
  expect(evaluate(context, "ACTIVITY", ["Rent", null, null, id])).toEqual({ result: 5 });
  expect(evaluate(context, "FIGURE", ["lines", "debits", null, null, null, id])).toEqual({ result: 5 });
});

test("a row of dates against a column of accounts spills a grid, and so does the reverse", () => {
  expect(call("ACTIVITY", down([4000, "", "Rent"]), [STARTS], [ENDS])).toEqual([
    [1700, 250],
    ["", ""],
    [400, 0],
  ]);
  expect(call("BALANCE", [[1000, "6*"]], down(ENDS))).toEqual([
    [1300, 0],
    [1430, 30],
  ]);
});

test("one date or one account serves a whole range, and ranges of one shape go cell by cell", () => {
  expect(call("NET", "4*, 5*", "2025-12-01", [ENDS])).toEqual([[1700, 1860]]);
  expect(call("DEBITS", down(["Rent", "Goods"]), down(STARTS), down(ENDS))).toEqual([[400], [90]]);
  expect(call("BALANCE", 1000, [[ENDS[0]]], [[null]])).toBe(1300);
});

test("filters spill too, and a blank one counts every line", () => {
  expect(call("CREDITS", 4000, [STARTS], [ENDS], down(["Location=North", "Location=South", ""]))).toEqual([
    [1000, 250],
    [700, 0],
    [1700, 250],
  ]);
});

test("a gap among the dates stays empty, while one blank end is open", () => {
  expect(call("ACTIVITY", 4000, "2025-12-01", [[ENDS[0], "", 0, ENDS[1]]])).toEqual([[1700, "", "", 1950]]);
  expect(call("ACTIVITY", 4000, [["", STARTS[1]]], [ENDS])).toEqual([[1700, 250]]);
});

test.each([
  [["ACTIVITY", 4000, null, null, "Location=East"], /^#N\/A .*East/],
  [["DEBITS", 4000, null, null, "Store=North"], /^#N\/A .*Store/],
  [["NET", 4000, null, null, "North"], /^#N\/A .*no project “North”.*like Location=North/],
  [["REPORT", "profit-and-loss", null, null, null, "Location=East"], /^#N\/A .*East/],
  [["LINES", null, null, "Location=East"], /^#N\/A .*East/],
  [["ACTIVITY", "Zebras", ENDS[1], ENDS[0], "none"], /^#VALUE! .*Swap/],
  [["LINES", ENDS[1], ENDS[0]], /^#VALUE! .*Swap/],
  [["ENTRIES", 4000, null, null, [["P1", "P1"]]], /^#VALUE! .*one value/],
  [["BALANCE", down([1000, 4000, 6000]), down(ENDS)], /^#VALUE! “account” has 3 rows and “asOf” has 2\./],
  [["NET", 4000, [STARTS], [[...ENDS, 46_100]]], /^#VALUE! “from” has 2 columns and “to” has 3\./],
  [["NET", 4000, [ENDS], [STARTS]], /^#VALUE! .*Swap/],
  [["BALANCE", down(Array(2000).fill(1000)), [Array(600).fill("")]], /^#VALUE! .*2,000 rows by 600 columns/],
])("an error (%#) says what is wrong", (given, expected) => {
  expect(call(...given)).toMatch(expected);
});

test("ENTRIES brings forward the balance of just the filtered lines", () => {
  expect(call("ENTRIES", 4000, "2025-12-06", "2025-12-30", "Location=South").map((row) => row[6])).toEqual([
    "Balance",
    0,
    700,
  ]);
});

test("LINES runs over every year unless it is given dates, and a report only over the last", () => {
  expect(call("LINES")).toHaveLength(1 + 12);
  expect(call("REPORT", "lines")).toEqual(call("LINES", "2026-01-01"));
  expect(call("LINES", null, "2025-12-31", "Location=North").map((row) => row.slice(0, 6))).toEqual([
    ["Date", "Month", "Fiscal year", "Entry", "Ref", "Account"],
    [45_996, "2025-12", 2025, 1, "0042", "4000"],
  ]);
  expect(call("LINES", "2030-01-01")).toHaveLength(1);
});

test("in rolled-forward books, LINES has neither what was brought forward nor any earlier day", () => {
  const { rolled } = roll(journalAfter(STORES));
  const context = { standing: { status: "verified", ...rolled.tip }, dateSystem: 1900 };
  const months = evaluate(context, "LINES", []).result.map((row) => row[1]);
  expect(months).toEqual(["Month", ...Array(6).fill("2026-01")]);
  expect(evaluate(context, "LINES", [null, ENDS[0]]).error).toBe("#N/A");
});

test("the lines behind a figure are those of its own dates and filter", () => {
  const entriesBehind = (name, ...given) =>
    FORMULAS[name]
      .trace(CONTEXT, given)
      .map(({ trace }) => postingsBehind(CONTEXT.standing.books, trace).map(({ entry }) => entry.number));
  expect(entriesBehind("NET", "4*, 5*", [STARTS], [ENDS], "Location=North")).toEqual([[1], [5, 6]]);
  expect(
    entriesBehind("FIGURE", "profit-and-loss", "revenue", STARTS[0], ENDS[0], null, "Location=South"),
  ).toEqual([[2]]);
});
