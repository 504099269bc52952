import { describe, expect, it } from "vitest";
import { balancesOf, entriesOf, imported, planOf, said } from "../importing";
import { LEDGER } from "./samples";

describe("a general ledger that holds every account", () => {
  it("gives its balances brought forward and its entries", () => {
    expect(entriesOf(imported(LEDGER))).toEqual([
      "2026-03-15 Opening balances: 1000 100.00, 3000 -100.00",
      "2026-03-16 Stall: 1000 -30.00, 6100 30.00",
      "2026-03-17 Market: 1000 50.00, 4000 -50.00",
    ]);
  });

  it("stops where its running balance parts from its lines", () => {
    expect(said(planOf(LEDGER.replace("120.00", "210.00")), "problem")).toEqual([
      expect.stringMatching(/^5: .*210.00.*120.00/),
    ]);
  });

  it("warns of a balance that no row brings forward", () => {
    const warnings = said(planOf(LEDGER.replace(/100.00,(Dr|Cr)/g, ",")), "warning");
    expect(warnings).toContainEqual(expect.stringContaining("1000 · Cash began with a balance"));
  });

  it("takes Opening Balance Equity for an account, and a dated line for a line whatever its memo", () => {
    const text = `General Ledger
Date,Description,Debit,Credit
Checking
2026-01-01,Opening Balance,2500,
2026-01-15,Closing balance of loan,,100
Opening Balance Equity
2026-01-01,Opening Balance,,2500
Loan Payable
2026-01-15,Closing balance of loan,100,`;
    expect(balancesOf(imported(text))).toEqual({
      Checking: "2400.00",
      "Opening Balance Equity": "-2500.00",
      "Loan Payable": "100.00",
    });
  });

  it("finds subaccounts by their parent's total", () => {
    const text = `,,Trans #,Date,Debit,Credit
Checking
,,1,03/16/2026,,9
Total Checking,,,,,9
Utilities
,Gas
,,1,03/16/2026,6,
,Total Gas,,,6,
,Utilities - Other
,,1,03/16/2026,3,
,Total Utilities - Other,,,3,
Total Utilities,,,,9,`;
    expect(balancesOf(imported(`Transaction Detail by Account\n${text}`))).toEqual({
      Checking: "-9.00",
      "Utilities:Gas": "6.00",
      Utilities: "3.00",
    });
  });
});
