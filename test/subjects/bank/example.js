import { account, booksAfter, entry, STARTED } from "../../support/books";

/** The bank is the chart's first account, so its id is 1. */
export const BOOKS = booksAfter([
  ...STARTED,
  account("2100", "Card", "liability", { card: true }),
  account("1900", "Deposits", "asset", { header: true }),
  entry("2026-01-05", "1000", "4000", "500"),
  entry("2026-01-09", "6000", "1000", "75"),
  entry("2026-01-10", "6000", "1000", "75"),
  {
    do: "post",
    date: "2026-01-12",
    lines: [
      { account: "1000", debit: "20" },
      { account: "1000", debit: "30" },
      { account: "4000", credit: "50" },
    ],
  },
]);

export const keyOf = (cents, serial = 1, id = 1) => `bank:${id}:2026-01-11:${cents}:table:c0ffee:${serial}`;

/** Each match is a bank line's key, an entry and a line. */
export const match = (...matches) => ({
  do: "matchBankLines",
  account: "1000",
  matches: matches.map(([bankLine, number, line]) => ({ bankLine, entry: number, line })),
});

export const remember = (more) => ({ do: "rememberBankFile", account: "1000", ...more });
