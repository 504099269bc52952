import { booksAfter, STARTED } from "../../support/books";

export const [JAN, FEB, MAR] = ["2026-01-31", "2026-02-28", "2026-03-31"];
export const CHART = booksAfter(STARTED);

export const linesOf = (amount) => [
  { account: "6000", debit: amount },
  { account: "2500", credit: amount },
];
export const ENTRY = { memo: "Rent", lines: linesOf("100") };
export const RENT = { do: "addRecurring", id: "rent", start: JAN, every: "month", ...ENTRY };
export const INTEREST = { ...RENT, id: "interest", memo: "Interest", accrual: true };

export const after = (...commands) => booksAfter(commands, CHART);
export const run = (through, recurring) => ({ do: "runRecurring", through, ...(recurring && { recurring }) });
export const lock = (through) => ({ do: "lock", through });
export const dates = (books) => books.entries.map(({ date }) => date).toArray();

/** Each entry's date and memo, and the entry that it reverses if any. */
export const postedIn = (books) =>
  books.entries
    .toArray()
    .map(({ date, memo, reverses }) => (reverses ? [date, memo, reverses] : [date, memo]));
