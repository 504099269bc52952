import { describe, expect, test } from "vitest";
import { askedOf, readingOf, saidOf, statementsOf } from "./files";

function linesOf(text, options) {
  statementsOf(text, options);
  return readingOf(text, options).statements[0].lines.map(({ amount, fee, description }) => [
    description,
    amount,
    fee,
  ]);
}

describe("PayPal", () => {
  const HEADINGS = "Date,Name,Type,Status,Currency,Gross,Fee,Net,Balance";
  const ROWS = [
    "03/13/2026,Deli,Payment,Completed,USD,50.00,-1.75,48.25,48.25",
    "03/14/2026,Barn,General Authorization,Completed,USD,-60.00,0.00,-60.00,48.25",
    "03/14/2026,,Payment Hold,Placed,USD,-5.00,0.00,-5.00,48.25",
    "03/15/2026,Barn,Express Checkout Payment,Completed,USD,-60.00,0.00,-60.00,-11.75",
    "03/15/2026,,Bank Deposit to PP Account,Pending,USD,11.75,0.00,11.75,0.00",
    "03/16/2026,Shop,eCheck,Pending,USD,30.00,0.00,30.00,0.00",
    "03/17/2026,Deli,Payment Refund,Completed,USD,-10.00,0.30,-9.70,-9.70",
  ];
  const LINES = [
    ["Deli", 48_25n, 1_75n],
    ["Barn", -60_00n, undefined],
    ["Bank Deposit to PP Account", 11_75n, undefined],
    ["Deli", -9_70n, -30n],
  ];

  test("gives the net and the fee of the rows that its balance shows to count, in either order", () => {
    const text = [HEADINGS, ...ROWS].join("\n");
    expect(linesOf(text)).toEqual(LINES);
    expect(linesOf([HEADINGS, ...ROWS.toReversed()].join("\n"))).toEqual(LINES.toReversed());
    expect(saidOf(text).map((said) => said.split(" ", 2).join(" "))).toEqual([
      "notice 3",
      "notice 4",
      "notice 7",
    ]);
    expect(readingOf(text).statements[0].ties).toBe(true);
  });

  test("goes by its Balance Impact where it gives no balance", () => {
    const text = `Date,Name,Type,Status,Currency,Gross,Fee,Net,Balance Impact
03/13/2026,Deli,Invoice Sent,Paid,USD,50.00,,,Memo
03/15/2026,,Bank Deposit to PP Account,Pending,USD,11.75,0.00,11.75,Credit`;
    expect(linesOf(text)).toEqual([LINES[2]]);
  });

  test("has a statement for each currency, though each one's rows come to nothing", () => {
    const text = `${HEADINGS}
03/13/2026,Buch,Payment,Completed,EUR,-9.00,0.00,-9.00,-9.00
03/13/2026,,Currency Conversion,Completed,EUR,9.00,0.00,9.00,0.00
03/13/2026,,Currency Conversion,Completed,USD,-10.00,0.00,-10.00,-10.00`;
    expect(readingOf(text).statements.map(({ currency, lines }) => [currency, lines.length])).toEqual([
      ["EUR", 2],
      ["USD", 1],
    ]);
  });

  test("is flagged where the gross and the fee don't give the net", () => {
    expect(saidOf(`${HEADINGS}\n${ROWS[0].replace("50.00", "55.00")}`)).toEqual([
      expect.stringMatching(/^warning 2 .*gross of 55.00 and a fee of 1.75/),
    ]);
  });
});

describe("Stripe", () => {
  test("has its fees positive in its balance report, where pending money counts", () => {
    const text = `id,Type,Amount,Fee,Net,Currency,Created (UTC),Available On (UTC),Description,Status
txn_1,charge,50.00,1.75,48.25,usd,2026-03-13 09:00,2026-03-15 00:00,Order 7,pending
txn_2,payout,-40.00,0.60,-40.60,usd,2026-03-16 09:00,2026-03-16 00:00,,available`;
    expect(linesOf(text)).toEqual([
      ["Order 7", 48_25n, 1_75n],
      ["payout", -40_60n, 60n],
    ]);
  });

  test("has no net in its list of payments, and a refund on its payment's row", () => {
    const text = `id,Created date (UTC),Amount,Amount Refunded,Currency,Converted Amount,Converted Amount Refunded,Converted Currency,Description,Fee,Refunded date (UTC),Status,Card Funding
ch_1,2026-03-13 09:00,45.00,9.00,eur,50.00,10.00,usd,Order 7,1.75,2026-03-20 10:00,Refunded,debit
ch_2,2026-03-14 09:00,20.00,0.00,usd,20.00,0.00,usd,Order 8,0.00,,Failed,debit`;
    expect(statementsOf(text)).toEqual([["2026-03-13 4825 Order 7", "2026-03-20 -1000 Refund Order 7"]]);
    expect(saidOf(text.replace("2026-03-20 10:00", ""))).toContainEqual(
      expect.stringMatching(/^warning 2 The refund of 10.00/),
    );
  });
});

describe("Venmo", () => {
  const statement = (ending) => `Account Statement - (@bakery)
,ID,Datetime,Type,Status,Note,From,To,Amount (total),Amount (fee),Funding Source,Destination,Beginning Balance,Ending Balance
,,,,,,,,,,,,$10.00,
,1,2026-03-13T09:00:00,Payment,Complete,Cake,Deli,Bakery,+ $100.00,$2.00,,Venmo balance,,
,2,2026-03-14T09:00:00,Charge,Complete,Flour,Mill,Bakery,- $20.00,,Venmo balance,,,
,3,2026-03-15T09:00:00,Payment,Complete,Eggs,Bakery,Farm,- $7.00,,Visa *1111,,,
,4,2026-03-16T09:00:00,Instant Transfer,Issued,,,,- $50.00,$0.88,,Bank *2222,,
,,,,,,,,,,,,,${ending}`;

  test("leaves out what a card paid for, and lets its balances say whether a fee comes off a payment", () => {
    expect(linesOf(statement("$38.00"))).toEqual([
      ["Deli Cake", 98_00n, 2_00n],
      ["Mill Flour", -20_00n, undefined],
      ["Instant Transfer", -50_00n, 88n],
    ]);
    expect(linesOf(statement("$40.00"))[0]).toEqual(["Deli Cake", 100_00n, 2_00n]);
    expect(saidOf(statement("$38.00"))).toEqual([
      expect.stringMatching(/^notice 6 “Farm Eggs” .*paid from Visa \*1111/),
    ]);
  });

  test("asks about the fee where no balance tells", () => {
    expect(askedOf(statement(""))).toEqual(["fees"]);
    expect(linesOf(statement(""), { chosen: { fees: "separate" } })[0][1]).toBe(98_00n);
  });

  test("gives the net for a business", () => {
    const text = `Transaction ID,Date,Type,Status,Note,From,To,Amount (total),Amount (net),Amount (fee),Funding Source,Destination,Beginning Balance,Ending Balance
1,03/02/2026,Payment,Complete,Cake,Deli,Bakery,+ $100.00,$98.00,$2.00,(None),Venmo balance,0,0`;
    expect(statementsOf(text)).toEqual([["2026-03-02 9800 Deli Cake"]]);
  });
});
