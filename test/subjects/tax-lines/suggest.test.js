import { describe, expect, test } from "vitest";
import { suggestLine } from "../../../src/subjects/tax-lines/suggest";
import { chartOf, editionOf } from "./example";

/** The last account's line on Form 1065, Form 1120-S and Schedule C, with a dash where there is none. */
function suggested(...accounts) {
  const chart = chartOf(...accounts);
  const account = chart.get(String(accounts.length));
  const numberOn = (id) => {
    const placed = suggestLine(chart, editionOf(id), account);
    return placed ? (placed.part.schedule ?? "") + (placed.line.number || "elsewhere") : "-";
  };
  return ["1065", "1120-S", "Schedule C"].map(numberOn).join(" ");
}

const NAMES = {
  revenue: [
    ["1a 1a 1", ["Consulting", "Bargain bin", "Parent classes", "Mother's Day sales"]],
    ["1b 1b 2", ["Refunds", "Sales discounts"]],
    ["K5 K4 elsewhere", ["Interest earned"]],
    ["K6a K5a elsewhere", ["Dividends"]],
    ["7 5 6", ["Other income", "Miscellaneous"]],
    [
      "- - -",
      [
        "Gain on sale",
        "Rent received",
        "Rental income",
        "Rentals",
        "Rents",
        "Tax-exempt interest",
        "Uncategorized income",
      ],
    ],
  ],
  expense: [
    ["K18c K16c elsewhere", ["Penalties", "Fines", "Parking fine", "Nondeductible", "Non-deductible dues"]],
    ["K13a K12a elsewhere", ["Charitable gifts"]],
    ["10 - -", ["Guaranteed payments"]],
    ["2 2 4", ["Cost of goods sold", "COGS"]],
    ["16a 14 13", ["Depreciation"]],
    ["21 20 17", ["Legal fees", "Tax preparation"]],
    ["14 12 23", ["Payroll taxes", "Sales tax", "Licenses", "Licences"]],
    ["- 7 -", ["Officers' salaries"]],
    ["18 17 19", ["Pension plan", "401(k) match"]],
    ["19 18 14", ["Employee benefits"]],
    ["9 8 26", ["Wages", "Payroll"]],
    ["13 11 20a", ["Equipment rental", "Office machine lease", "Rent of equipment", "Car rental"]],
    ["13 11 20b", ["Rent", "Warehouse lease"]],
    ["21 20 9", ["Vehicle insurance", "Fuel"]],
    ["11 9 21", ["Repairs", "Leasehold repairs", "Repairs to leasehold equipment"]],
    ["12 10 27b", ["Bad debts"]],
    ["15 13 16a", ["Mortgage interest"]],
    ["15 13 16b", ["Interest", "Vehicle loan interest"]],
    ["21 16 8", ["Advertising"]],
    ["21 20 11", ["Subcontractors"]],
    ["21 20 10", ["Commissions"]],
    ["21 20 15", ["Liability insurance"]],
    ["21 20 18", ["Office supplies"]],
    ["21 20 22", ["Shop supplies"]],
    ["21 20 24b", ["Meals"]],
    ["21 20 24a", ["Travel"]],
    ["21 20 25", ["Telephone"]],
    [
      "21 20 27b",
      [
        "Bank charges",
        "Software licenses",
        "Lease amortization",
        "Lease amortisation",
        "Payroll clearing",
        "Casual payroll",
      ],
    ],
    [
      "21 20 27b",
      [
        "Fee for payroll tax filing",
        "Fees for payroll tax filing",
        "Payroll tax service",
        "Payroll tax fee",
        "Payroll tax fees",
      ],
    ],
    [
      "- - -",
      [
        "Income tax",
        "Loss on disposal",
        "Health insurance",
        "Meals and entertainment",
        "Ask my accountant",
        "Uncategorised",
      ],
    ],
  ],
  asset: [
    ["L9b L10b -", ["Accumulated depreciation", "Allowance for depreciation"]],
    ["L12b L13b -", ["Accumulated amortization"]],
    ["L2b L2b -", ["Allowance for doubtful accounts"]],
    ["L7a L7 -", ["Due from members", "Loans to shareholders"]],
    ["L2a L2a -", ["Accounts receivable"]],
    ["L3 L3 -", ["Inventory"]],
    ["L6 L6 -", ["Prepaid insurance"]],
    ["L11 L12 -", ["Land"]],
    ["L12a L13a -", ["Goodwill"]],
    ["L9a L10a -", ["Equipment", "Land improvements"]],
    ["L13 L14 -", ["Security deposits"]],
    ["- - -", ["Suspense clearing", "Investments"]],
  ],
  liability: [
    ["L19a L19 -", ["Loans from partners", "Due to shareholder"]],
    ["L15 L16 -", ["Accounts payable", "Payables"]],
    ["L17 L18 -", ["Sales tax payable", "Payroll payables"]],
    ["- - -", ["Bank loan", "Note payable", "Notes payable", "Suspense"]],
  ],
  equity: [
    ["- L26 -", ["Treasury stock"]],
    ["L21 L22 -", ["Common stock"]],
    ["L21 L23 -", ["Additional paid-in capital"]],
    ["L21 L24 -", ["Retained earnings", "Distributions"]],
    ["L21 - -", ["Ann's capital"]],
  ],
};

describe.each(Object.keys(NAMES))("the lines suggested for %s accounts", (type) => {
  const rows = NAMES[type].flatMap(([lines, names]) => names.map((name) => [lines, name]));
  test.each(rows)("are %s for “%s”", (lines, name) => expect(suggested({ type, name })).toBe(lines));
});

test("an account marked as cash is cash whatever its name, unless it is an overdraft", () => {
  expect(suggested({ type: "asset", name: "Equipment fund", flow: "cash" })).toBe("L1 L1 -");
  expect(suggested({ type: "liability", name: "Overdraft", flow: "cash" })).toBe("L17 L18 -");
});

describe("an account under cost of sales", () => {
  const wagesUnder = (name) =>
    suggested({ name }, { name: "Shop", parent: "1" }, { name: "Wages", parent: "2" });

  test("is cost of goods sold, however deep", () => {
    expect(["Cost of Sales", "Overhead"].map(wagesUnder)).toEqual(["2 2 4", "9 8 26"]);
  });

  test("stays on the balance sheet when it is an asset", () => {
    const parent = { type: "asset", name: "Deferred cost of goods" };
    expect(suggested(parent, { type: "asset", name: "Inventory", parent: "1" })).toBe("L3 L3 -");
  });
});
