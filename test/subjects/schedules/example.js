import { netDebitOf } from "../../../src/books/ledger/queries";
import { account, booksAfter, entry, STARTED } from "../../support/books";

/** Entry 1 pays for the policy. */
export const CHART = booksAfter([
  ...STARTED,
  account("1300", "Prepaid", "asset"),
  account("2400", "Deferred revenue", "liability"),
  entry("2025-12-20", "1300", "1000", "1200"),
]);

/** 100.00 a month through 2026. */
const TERMS = {
  do: "addSchedule",
  id: "policy",
  total: "1200",
  start: "2026-01-01",
  months: 12,
  by: "month",
};
export const POLICY = {
  ...TERMS,
  name: "Insurance",
  kind: "prepaid",
  balanceAccount: "1300",
  plAccount: "6000",
  paidBy: 1,
};
export const PLAN = {
  ...TERMS,
  id: "plan",
  kind: "deferredRevenue",
  balanceAccount: "2400",
  plAccount: "4000",
};

export const run = (through) => ({ do: "runSchedules", through });
export const cancel = (date, more) => ({ do: "cancelSchedule", schedule: "policy", date, ...more });
export const refund = (date, more) => cancel(date, { remainderAccount: "1000", ...more });
export const resume = (date) => ({ do: "resumeSchedule", schedule: "policy", date });
export const reverse = (number, date) => ({ do: "reverse", entry: number, date });
export const lock = (through) => ({ do: "lock", through });
export const retire = (code) => ({ do: "updateAccount", code, active: false });

export const ADDED = booksAfter([POLICY], CHART);
/** Entries 2, 3 and 4 are its runs. */
export const MARCH = booksAfter([run("2026-03-31")], ADDED);
/** Entry 5 expenses 50.00 for half of April, and entry 6 is the refund of 850.00. */
export const REFUNDED = booksAfter([refund("2026-04-15")], MARCH);

export const balances = (books, to, ...codes) => codes.map((code) => netDebitOf(books, code, { to }));

/** Each entry that the commands post: its date, its memo, and each line's account and net debit. */
export function postedBy(books, ...commands) {
  return booksAfter(commands, books)
    .entries.skip(books.entries.size)
    .map(({ date, memo, lines }) => [
      date,
      memo,
      ...lines.map((line) => [line.account, line.debit - line.credit]),
    ])
    .toArray();
}

/** The date and the amount of each entry that the commands post. */
export const chargedBy = (books, ...commands) =>
  postedBy(books, ...commands).map(([date, , [, amount]]) => [date, amount]);
