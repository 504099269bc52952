import { expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { rent, started, tagged } from "../../books/dimensions/support";
import { account, booksAfter } from "../../support/books";
import { NORTH, RETAIL, retagging, SOUTH, splitting } from "../../support/tags";

const YEAR = { from: "2026-01-01", to: "2026-12-31" };
const party = (name, role) => ({ do: "addParty", name, roles: [role] });
const reportOf = (books, name, where, more) => runReport(books, { name, ...YEAR, where, ...more });
const textOf = ({ rows }) =>
  rows.flatMap(({ cells }) => cells.filter((cell) => typeof cell === "string")).join("\n");

function figuresOf(books, name, where, ...keys) {
  const { figures } = reportOf(books, name, where);
  return keys.map((key) => Number(figures.get(key)) / 100);
}

const PRESS = [
  account("1500", "Equipment", "asset"),
  account("1510", "Accumulated depreciation", "asset"),
  account("6200", "Depreciation", "expense"),
  tagged("2026-01-01", "1500", "1000", "1200", NORTH),
  {
    do: "addAsset",
    id: "press",
    name: "Press",
    cost: "1200",
    salvage: "0",
    inService: "2026-01-01",
    months: 12,
    costAccount: "1500",
    accumulatedAccount: "1510",
    expenseAccount: "6200",
    dimensions: NORTH,
  },
  { do: "depreciate", month: "2026-01" },
];

test("cash flows follow what the cash was for, and show what the bank's own lines leave out", () => {
  const books = booksAfter(
    [...PRESS, retagging(2, 2, {}), tagged("2026-02-05", "1000", "4000", "500", NORTH, NORTH)],
    started,
  );
  const keys = ["netIncome", "operating", "investing", "outsideFilter", "netChange", "cashEnding"];
  expect(figuresOf(books, "cash-flow", "Location=North", ...keys)).toEqual([400, 500, -1200, 1200, 500, 500]);
  expect(figuresOf(books, "cash-flow", "Location=", ...keys)).toEqual([0, 0, 0, -1200, -1200, -1200]);
  expect(textOf(reportOf(books, "cash-flow", "Location=North"))).toContain("Paid from outside the filter");
  expect(textOf(reportOf(books, "cash-flow", "Location="))).toContain("Received outside the filter");
});

test("the register lists the assets that have the tags, and says where the ledger's lines have others", () => {
  const books = booksAfter(PRESS, started);
  expect(figuresOf(books, "fixed-assets", "Location=North", "cost", "accumulated")).toEqual([1200, 100]);
  expect(reportOf(books, "fixed-assets", "Location=North").figures.get("ties")).toBe("yes");
  const apart = reportOf(booksAfter([retagging(1, 1, SOUTH)], books), "fixed-assets", "Location=North");
  expect(textOf(apart)).toMatch(
    /own tags on the register.*\n1500 Equipment doesn't agree: 0\.00 in the ledger/s,
  );
  expect(() => reportOf(books, "fixed-assets", "Party=")).toThrow(
    "An asset has no party. Leave Party out of the filter.",
  );
});

test("payroll goes by the lines of the wages and the taxes as they stand, and by each employee's own pay", () => {
  const employees = [
    { party: "Ann", gross: "2000", federal: "200", employerMedicare: "30", dimensions: NORTH },
    { party: "Bob", gross: "1000", federal: "500", dimensions: SOUTH },
  ];
  const run = { do: "runPayroll", date: "2026-01-31", paidFrom: "1000", employees };
  const books = booksAfter(
    [party("Ann", "employee"), party("Bob", "employee"), run, splitting(1, 1, "3", "1")],
    started,
  );
  const keys = ["gross", "federal", "net", "employerTaxes"];
  expect(figuresOf(books, "payroll", "Location=North", ...keys)).toEqual([1500, 150, 1350, 30]);
  expect(figuresOf(books, "payroll", "Location=South", ...keys)).toEqual([1500, 550, 950, 0]);
  expect(figuresOf(books, "payroll", "Location=South; Party=Bob", ...keys)).toEqual([1000, 500, 500, 0]);
});

test("each figure of a payout goes by its own line", () => {
  const accounts = { depositTo: "1000", feeAccount: "6000" };
  const payout = {
    do: "recordPayout",
    date: "2026-03-05",
    ...accounts,
    net: "810",
    fees: "150",
    refunds: "40",
    dimensions: NORTH,
  };
  const books = booksAfter([payout, retagging(1, 2, SOUTH)], started);
  const keys = ["gross", "refunds", "fees", "net"];
  expect(figuresOf(books, "payouts", "Location=North", ...keys)).toEqual([1000, 40, 0, 960]);
  expect(figuresOf(books, "payouts", "Location=South", ...keys)).toEqual([0, 0, 150, -150]);
});

test("what a party was paid goes by the tags of what it was for", () => {
  const parties = [{ party: "Ash", percent: "25" }, { party: "Birch" }];
  const books = booksAfter(
    [
      party("Ash", "vendor"),
      party("Birch", "vendor"),
      rent("120", undefined, { parties }),
      splitting(1, 1, "1", "2"),
    ],
    started,
  );
  expect(figuresOf(books, "parties", "Location=South", "Ash.paid", "Birch.paid")).toEqual([20, 60]);
  expect(figuresOf(books, "parties", "Party=Ash", "Ash.paid", "Birch.paid")).toEqual([30, 0]);
});

test("an adjustment keeps its number under a filter, and the working trial balance says why it doesn't balance", () => {
  const adjusting = { adjusting: true };
  const books = booksAfter([rent("5", SOUTH, adjusting), rent("7", NORTH, adjusting)], started);
  expect(textOf(reportOf(books, "adjusting-entries", "Location=North"))).toMatch(/^AJE-2$/m);
  const working = textOf(reportOf(books, "working-trial-balance", "Location=North"));
  expect(working).toMatch(/^AJE-2$/m);
  expect(working).toContain("The two sides differ by 7.00");
});

test("the ledger, the journal and an entry show the tags", () => {
  const books = booksAfter(
    [rent("90", { ...NORTH, ...RETAIL }), rent("30"), splitting(2, 1, "1", "2")],
    started,
  );
  for (const name of ["general-ledger", "general-journal"]) {
    expect(textOf(reportOf(books, name))).toContain("Entry · Class: Retail · Location: North");
    expect(textOf(reportOf(books, name))).toContain(
      "Split by weight, 1 to Location: North; 2 to Location: South",
    );
  }
  const voucher = reportOf(books, "entry", "Location=South", { of: "2" });
  expect([...voucher.figures]).toEqual([
    ["debit.6000", 2000n],
    ["credit.6000", 0n],
  ]);
  expect(textOf(voucher)).toMatch(/Entry · Location: South.*Only the lines that pass/s);
});

test("after a close, each value's balance sheet holds its own earnings", () => {
  const onProject = tagged("2026-01-05", "1000", "4000", "500", NORTH, NORTH);
  for (const line of onProject.lines) line.project = "p";
  const commands = [
    { do: "addProject", id: "p", name: "Patio" },
    onProject,
    tagged("2026-01-06", "1000", "4000", "70"),
  ];
  const books = booksAfter([...commands, { do: "close", through: "2026-12-31" }], started);
  const keys = ["assets", "equity", "account.3999"];
  expect(figuresOf(books, "balance-sheet", "Location=North", ...keys)).toEqual([500, 500, 500]);
  expect(figuresOf(books, "balance-sheet", "Location=", ...keys)).toEqual([70, 70, 70]);
  expect(figuresOf(books, "balance-sheet", "Project=p", "assets", "equity")).toEqual([500, 500]);
  expect(figuresOf(books, "balance-sheet", "Project=", "assets", "equity")).toEqual([70, 70]);
});
