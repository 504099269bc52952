import fc from "fast-check";
import { addDays } from "../../../src/values/day";

export const CASH = { code: "1000", name: "Checking", type: "asset" };
export const EQUITY = { code: "3900", name: "Opening Balance Equity", type: "equity" };
const PROFIT_AND_LOSS = [
  { code: "4000", name: "Sales", type: "revenue" },
  { code: "4100", name: "Consulting Income", type: "revenue" },
  { code: "6100", name: "Rent Expense", type: "expense" },
  { code: "6200", name: "Utilities", type: "expense" },
  { code: "6300", name: "Travel", type: "expense" },
];
const ACCOUNTS = [
  CASH,
  { code: "1200", name: "Accounts Receivable", type: "asset" },
  { code: "2000", name: "Accounts Payable", type: "liability" },
  { code: "2500", name: "Bank Loan", type: "liability" },
  ...PROFIT_AND_LOSS,
];
const MEMOS = [
  "Market day",
  "Stall, north side",
  'Order "77"',
  "Total Gas refill",
  "March",
  "Net 30 invoice",
];

export const isDebitNormal = ({ type }) => type === "asset" || type === "expense";
export const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

const cents = fc.oneof(
  fc.integer({ min: 1, max: 2_000_000 }),
  fc.integer({ min: 1, max: 9 }).map((thousands) => thousands * 100_000),
);
const heading = fc.record({ gap: fc.constantFrom(0, 0, 1, 3, 11), memo: fc.constantFrom(...MEMOS) });

function dated(entries) {
  let date = "2026-01-02";
  return entries.map(({ gap, ...entry }, at) => {
    date = addDays(date, gap);
    return { ...entry, date, number: at + 101 };
  });
}

/** Two to four lines of different accounts, in cents with the debits positive and first. */
const lines = fc
  .tuple(
    fc.shuffledSubarray(ACCOUNTS, { minLength: 2, maxLength: 4 }),
    fc.tuple(cents, cents, cents),
    fc.boolean(),
  )
  .map(([[first, ...others], amounts, isOneDebit]) => {
    const sign = isOneDebit ? -1 : 1;
    const many = others.map((account, at) => ({ account, amount: sign * amounts[at] }));
    const one = { account: first, amount: -total(many.map(({ amount }) => amount)) };
    return isOneDebit ? [one, ...many] : [...many, one];
  });

export const journals = fc
  .array(
    fc.tuple(heading, lines).map(([head, all]) => ({ ...head, lines: all })),
    { minLength: 1, maxLength: 7 },
  )
  .map(dated);

/** Each entry is money in from revenue or out to an expense, and its first line is the cash. */
export const cashbooks = fc
  .array(fc.tuple(heading, fc.constantFrom(...PROFIT_AND_LOSS), cents), { minLength: 2, maxLength: 8 })
  .map((rows) =>
    dated(
      rows.map(([head, account, size]) => {
        const amount = account.type === "revenue" ? size : -size;
        const both = [
          { account: CASH, amount },
          { account, amount: -amount },
        ];
        return { ...head, lines: both };
      }),
    ),
  );

/** Each account with its balance, in the order of the codes and without the zeros. */
export function trialBalanceOf(entries) {
  const all = entries.flatMap((entry) => entry.lines);
  return [...ACCOUNTS, EQUITY]
    .map((account) => ({
      account,
      amount: total(all.filter((line) => line.account === account).map(({ amount }) => amount)),
    }))
    .filter(({ amount }) => amount !== 0);
}
