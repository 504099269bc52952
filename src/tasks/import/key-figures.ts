import type { Books } from "../../books/books";
import { accountsOf, type Account, isTemporary } from "../../books/chart/model";
import { fiscalYearEnd, fiscalYearStart } from "../../books/company/model";
import { netActivityOf, netDebitOf } from "../../books/ledger/queries";
import { sum } from "../../kernel/balance";
import { compareDays, type Day, shortDay } from "../../values/day";
import type { Money } from "../../values/money";

/** What an accountant checks first, as a label and an amount each. */
export type KeyFigures = readonly (readonly [label: string, amount: Money])[];

/** The profit of each fiscal year that the entries fall in, and cash and total assets on the last one's day. */
export function keyFiguresOf(
  books: Books,
  entries: readonly { readonly date: Day }[],
): KeyFigures | undefined {
  const days = [...new Set(entries.map(({ date }) => date))].sort(compareDays);
  const last = days.at(-1);
  if (last === undefined) return undefined;
  const total = (includes: (account: Account) => boolean, amountOf: (code: string) => Money): Money =>
    sum(
      accountsOf(books.chart)
        .filter(includes)
        .map(({ code }) => amountOf(code)),
    );
  const profits = [...new Set(days.map((day) => fiscalYearStart(books.company, day)))].map((from) => {
    const end = fiscalYearEnd(books.company, from);
    const year = from.endsWith("-01-01") ? from.slice(0, 4) : `the year to ${shortDay(end)}`;
    const profit = -total(
      ({ type }) => isTemporary(type),
      (code) => netActivityOf(books, code, { from, to: end }),
    );
    return [`Profit (loss) for ${year}`, profit] as const;
  });
  const balance = (code: string): Money => netDebitOf(books, code, { to: last });
  return [
    // The year of an opening entry, with nothing else in it, is no year of these books.
    ...profits.filter(([, profit], at) => profit !== 0n || at === profits.length - 1),
    [`Cash at ${shortDay(last)}`, total(({ flow }) => flow === "cash", balance)],
    [`Total assets at ${shortDay(last)}`, total(({ type }) => type === "asset", balance)],
  ];
}
