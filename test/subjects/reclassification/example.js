import { netDebitOf } from "../../../src/books/ledger/queries";
import { account, booksAfter, entry, STARTED } from "../../support/books";

export const BOOKS = booksAfter([
  ...STARTED,
  account("6100", "Storage", "expense"),
  account("6200", "Parking", "expense"),
  account("1010", "Bank, again", "asset"),
  entry("2026-01-10", "6000", "1000", "100", { memo: "Private" }),
  entry("2026-02-10", "6000", "1000", "20"),
  entry("2026-02-20", "1000", "6000", "3"),
]);
export const JANUARY = { from: "2026-01-01", to: "2026-01-31" };
const FEBRUARY = { from: "2026-02-01", to: "2026-02-28" };

export const move = (lines, to, date) => ({
  do: "reclassify",
  lines: lines.map(([entry, line]) => ({ entry, line })),
  to,
  date,
});
export const merge = (from, into, date) => ({ do: "mergeAccount", from, into, date });
export const reverse = (number, date = "2026-02-25") => ({ do: "reverse", entry: number, date });
export const byMonth = (books, code) => [JANUARY, FEBRUARY].map((month) => netDebitOf(books, code, month));

/** The command that moves one line. */
export const moveLine = (number, line, to, date) => move([[number, line]], to, date);

export const LOCK = { do: "lock", through: "2026-01-31" };
export const CLOSE = { do: "close", through: "2026-01-31" };
