import { describe, expect, test } from "vitest";
import { LEAVE_OUT } from "../../../src/session/budgets/place-rows";
import { BOOKS, budgeted, NORTH, plan, SOUTH } from "../../subjects/budgets/example";
import { account, booksAfter } from "../../support/books";
import { fileOf, linesOf, planOf, sourceOf } from "./support";

const HEADER = ["Account", "Jan 2027"];
const pasted = (...rows) => sourceOf([HEADER, ...rows]);
const rolesOf = ({ rows }) => rows.map(({ role }) => role);

describe("an export", () => {
  const EXPECTED = [
    "4000 2027-01 1000.00",
    "4000 2027-02 1200.50",
    "6110 2027-01 70.00",
    "6120 2027-02 30.00",
  ];

  test.each([
    [
      "Xero",
      `*Account,Jan-2027,Feb-2027
Sales (4000),1000.0000,1200.5000
Power (6110),70.0000,0.0000
Water (6120),,30.0000
Unused (9999),0.0000,0.0000`,
    ],
    [
      "QuickBooks Online",
      `Example Co
Budget Overview: FY27 P&L
January - February 2027

,Jan 2027,Feb 2027,Total
Income,,,
   4000 Sales,"1,000.00","1,200.50","$2,200.50"
Total Income,"$1,000.00","$1,200.50","$2,200.50"
Gross Profit,"$1,000.00","$1,200.50","$2,200.50"
Expenses,,,
   6100 Utilities,,,0.00
      6110 Power,70.00,,70.00
      6120 Water,,30.00,30.00
   Total 6100 Utilities,$70.00,$30.00,$100.00
Total Expenses,$70.00,$30.00,$100.00
Net Income,$930.00,"$1,170.50","$2,100.50"

"Monday, Nov 02, 2026 09:15 AM - Accrual Basis"`,
    ],
    [
      "QuickBooks Desktop",
      `,,,Jan 27,Feb 27,Jan - Feb 27
Income,,,,,
,4000 · Sales,,1000,1200.5,2200.5
Total Income,,,1000,1200.5,2200.5
,6100 · Utilities,,,,
,,6110 · Power,70,,70
,,6120 · Water,,30,30
,Total 6100 · Utilities,,70,30,100
Net Ordinary Income,,,930,1170.5,2100.5`,
    ],
    [
      "an outline with its totals on top",
      `Category;Budget totals;Jan 2027;Feb 2027
Money in;2.200,50;1.000,00;1.200,50
  sales ;2.200,50;1.000,00;1.200,50
Money out;100;70;30
  Utilities;100;70;30
    Utilities:Power;70;70;
    WATER;30;;30
Profit;2.100,50;930;1.170,50
Net margin %;95%;93%;98%`,
    ],
  ])("of %s is placed and tied without a question", (_, text) => {
    const planned = planOf(BOOKS, fileOf(text));
    expect(linesOf(planned)).toEqual(EXPECTED);
    expect(planned).toMatchObject({ isSettled: true, untied: [] });
  });
});

describe("a row", () => {
  test.each([
    ["Marketing", "No account has this code or name.", undefined],
    ["6000 Travel", "In these books, 6000 is Rent.", "6200"],
    ["Postage (6000)", "In these books, 6000 is Rent.", "6000"],
    ["Total Wine", "It looks like a total, but the rows above it don't add up to it.", undefined],
    ["", "It has amounts but no account", undefined],
  ])("labelled “%s” waits for the user", (label, doubt, suggestion) => {
    const source = pasted(["Sales", 9], [label, 5]);
    const planned = planOf(BOOKS, source);
    const [, row] = planned.rows;
    expect([planned.isSettled, row.doubt, row.suggestion?.code]).toEqual([
      false,
      expect.stringContaining(doubt),
      suggestion,
    ]);
    const choosing = (choice) => planOf(BOOKS, source, { accounts: new Map([[row.key, choice]]) });
    expect(linesOf(choosing("6200"))).toEqual(["4000 2027-01 9.00", "6200 2027-01 5.00"]);
    expect([choosing(LEAVE_OUT).isSettled, linesOf(choosing(LEAVE_OUT))]).toEqual([
      true,
      ["4000 2027-01 9.00"],
    ]);
  });

  test("with a name that two accounts share goes by the heading above it", () => {
    const books = booksAfter([account("6210", "Water", "expense", { parent: "6200" })], BOOKS);
    expect(linesOf(planOf(books, pasted(["Travel"], [" Water", 5], ["Utilities:Water", 7])))).toEqual([
      "6120 2027-01 7.00",
      "6210 2027-01 5.00",
    ]);
    expect(planOf(books, pasted(["Water", 5])).rows[0].doubt).toBe("It could be 6120 Water or 6210 Water.");
  });

  test("of a parent is its own amount when its total follows, and is otherwise asked about", () => {
    const books = booksAfter([account("6210", "Fares", "expense", { parent: "6200" })], BOOKS);
    const rolesWith = (...rows) => rolesOf(planOf(books, pasted(["Travel", 5], ["Fares", 5], ...rows)));
    expect(rolesWith(["Total for Travel", 10])).toEqual(["account", "account", "total"]);
    expect(rolesWith()).toEqual(["unplaced", "account"]);
    expect(rolesOf(planOf(books, pasted(["Utilities", 101], ["Power", 50], ["Water", 50])))[0]).toBe(
      "unplaced",
    );
  });

  test("that details an account is offered that account", () => {
    const { rows } = planOf(BOOKS, pasted(["Travel", 10], [" Flights", 6], [" Hotels", 4]));
    expect(rows.map(({ role, suggestion }) => suggestion?.code ?? role)).toEqual(["total", "6200", "6200"]);
  });

  test("of profit is checked once the rows above it are placed", () => {
    const source = pasted(["Sales", 9], ["Marketing", 5], ["Net income", 3]);
    expect(rolesOf(planOf(BOOKS, source))).toEqual(["account", "unplaced"]);
    const accounts = new Map([["1 Marketing", "6200"]]);
    expect(rolesOf(planOf(BOOKS, source, { accounts }))).toEqual(["account", "account", "unplaced"]);
  });

  test("is added to another of its account, and is named when its own Total is off", () => {
    const planned = planOf(
      BOOKS,
      sourceOf([
        [...HEADER, "Total"],
        ["Rent", 2, 2],
        [6000, 3, 4],
      ]),
    );
    expect(planned.repeated.map(({ key }) => key)).toEqual(["1 6000"]);
    expect([linesOf(planned), planned.untied.map(({ row }) => row)]).toEqual([["6000 2027-01 5.00"], [2]]);
  });

  test("with a cell or a tag that can't be read takes no account", () => {
    const rows = [
      ["Account", "location", "Jan 2027"],
      ["Rent", "north", 1],
      ["Rent", "East", 2],
      ["Rent", "", "tbd"],
    ];
    const planned = planOf(BOOKS, sourceOf(rows), { accounts: new Map([["2 Rent", "6000"]]) });
    expect(rolesOf(planned)).toEqual(["account", "unplaced", "unplaced"]);
    expect(linesOf(planned)).toEqual(["6000 2027-01 1.00 North"]);
  });
});

test("expenses below zero are reversed only when the user says so", () => {
  const source = pasted(["Sales", 90], ["Rent", "(50)"], ["Travel", 4], ["Net income", 44]);
  expect(planOf(BOOKS, source)).toMatchObject({ negativeTypes: ["expense"], isSettled: false });
  const planned = planOf(BOOKS, source, { isReversed: { expense: true } });
  expect([planned.isSettled, linesOf(planned)]).toEqual([
    true,
    ["4000 2027-01 90.00", "6000 2027-01 50.00", "6200 2027-01 -4.00"],
  ]);
});

describe("an export over a recorded budget", () => {
  const RECORDED = booksAfter(
    [
      plan(
        ["6000", "2027-01", "1", NORTH],
        ["6200", "2027-01", "2", NORTH],
        ["6000", "2027-01", "3", SOUTH],
        ["6000", "2027-02", "4", NORTH],
      ),
    ],
    BOOKS,
  );
  const source = pasted(["Rent", 9]);

  test("asks about what it lacks, within its own months and tags", () => {
    expect(planOf(RECORDED, source, { dimensions: NORTH })).toMatchObject({ blanks: 1, isSettled: false });
    const linesWith = (blanks) => linesOf(planOf(RECORDED, source, { dimensions: NORTH, blanks }));
    expect(linesWith("keep")).toEqual(["6000 2027-01 9.00 North"]);
    expect(linesWith("clear")).toEqual(["6000 2027-01 9.00 North", "6200 2027-01 0.00 North"]);
  });

  test("doesn't count a merged account's amount twice", () => {
    const merged = booksAfter([{ do: "mergeAccount", from: "6200", into: "6000" }], RECORDED);
    const { lines } = planOf(merged, source, { dimensions: NORTH });
    const books = booksAfter([{ do: "setBudget", name: "Plan", lines }], merged);
    expect(budgeted(books, "6000", { to: "2027-01-31" })).toBe(12_00n);
  });
});
