import { describe, expect, it } from "vitest";
import { entriesOf, imported, planOf, said } from "../importing";

const journal = (...rows) => ["Date,Account,Memo,Debit,Credit", ...rows].join("\n");
const problemsOf = (text) => said(planOf(text), "problem").map((message) => message.slice(0, 33));

describe("a day whose date is typed once", () => {
  it("has an entry wherever its rows balance, each with its own words", () => {
    const text = journal(
      "2026-03-16,1000 Cash,Sale,500,",
      ",4000 Sales,,,500",
      ",6100 Rent,,100,",
      ",1000 Cash,,,100",
      ",,(Stall),,",
    );
    expect(entriesOf(imported(text))).toEqual([
      "2026-03-16 Sale: 1000 500.00, 4000 -500.00",
      "2026-03-16 Stall: 6100 100.00, 1000 -100.00",
    ]);
  });

  it.each([
    ["an empty row", [",,,,", ",6100 Rent,,100,"], 5],
    ["a memo", [",6100 Rent,Stall,100,"], 4],
    ["an explanation", [",,(A sale),,", ",6100 Rent,,100,"], 5],
  ])("does not let two errors cancel across %s", (_, rows, second) => {
    const text = journal("2026-03-16,1000 Cash,Sale,550,", ",4000 Sales,,,500", ...rows, ",1000 Cash,,,150");
    expect(problemsOf(text)).toEqual([
      "2: Debits exceed credits by 50.00",
      `${second}: Credits exceed debits by 50.00`,
    ]);
  });

  it("points at where two entries may meet when nothing marks it", () => {
    const text = journal(
      "2026-03-16,1000 Cash,,550,",
      ",4000 Sales,,,500",
      ",6100 Rent,,100,",
      ",1000 Cash,,,150",
    );
    expect(said(planOf(text), "warning")).toContainEqual(
      expect.stringMatching(/^4: This debit follows a credit/),
    );
  });
});

describe("an entry that the source marks off", () => {
  it("stays whole in QuickBooks' journal, though it balances halfway down", () => {
    const text = `Date,Transaction Type,Num,Account,Debit,Credit
03/16/2026,Invoice,7,1200 Receivable,50,
,,,4000 Sales,,50
,,,5000 Cost of sales,20,
,,,1300 Inventory,,20`;
    expect(planOf(text).entries).toMatchObject([{ ref: "7", lines: { length: 4 } }]);
  });

  it("takes its narration from Xero's ID row", () => {
    const text = `Date,Journal ID,Account Code,Account,Debit,Credit
ID 41 Accrue March rent
16 Mar 2026,41,6100,Rent,80,0
16 Mar 2026,41,2100,Accruals,0,80
Total,,,,80,80`;
    expect(entriesOf(imported(text))).toEqual(["2026-03-16 Accrue March rent: 6100 80.00, 2100 -80.00"]);
  });

  it("takes its date and comment from Sage's row without headings", () => {
    const text = `,,,,Account Number,Account Description,Debits,Credits
03/16/2026,J1,41,Paper Barn,,,,
,,,,5100,Supplies,65.00,-
,,,,1060,  Chequing,-,65.00`;
    expect(planOf(text).entries).toMatchObject([{ date: "2026-03-16", memo: "Paper Barn", ref: "41" }]);
  });
});
