import { runReport } from "../../../src/reports/catalog";
import { account, booksAfter, entry, STARTED } from "../../support/books";

export const POSTED = booksAfter([
  ...STARTED,
  account("2100", "Card", "liability", { card: true }),
  entry("2026-01-05", "1000", "4000", "1000"),
  entry("2026-01-28", "6000", "1000", "100", { ref: "1042" }),
  entry("2026-02-03", "6000", "1000", "40"),
]);
export const statement = (date, balance, cleared, code = "1000") => ({
  do: "reconcile",
  account: code,
  date,
  balance,
  cleared,
});
export const JANUARY = booksAfter([statement("2026-01-31", "1000", [1])], POSTED);
export const figuresOf = (books, to, of = "1000") =>
  Object.fromEntries(runReport(books, { name: "reconciliation", of, to }).figures);

export const reverse = (number, date) => ({ do: "reverse", entry: number, date });

/** Entry 4, whose second and third lines are on the bank. */
export const TWO_DEPOSITS = {
  do: "post",
  date: "2026-01-20",
  lines: [
    { account: "4000", credit: "50" },
    { account: "1000", debit: "20" },
    { account: "1000", debit: "30" },
  ],
};
