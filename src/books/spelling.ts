import { partsOf, type Day } from "../values/day";
import { toDecimal, type Money } from "../values/money";
import type { Account } from "./chart/model";
import type { Company } from "./company/model";

/**
 * How a record's words spell what they mention. Every released Journal holds these spellings, so they are
 * apart from those of the pane and the reports, which may change, and they depend on no locale.
 */
export interface Spelling {
  /** "January 31, 2026". */
  readonly day: (day: Day) => string;
  /** "January". */
  readonly month: (day: Day) => string;
  /** "1,234.50", and "(1,234.50)" below zero. */
  readonly money: (amount: Money) => string;
  /** "1 entry", "1,200 entries". */
  readonly count: (count: number, one: string, many?: string) => string;
  /** "1000 Bank", or the code alone when it already ends in the name. */
  readonly account: (account: Pick<Account, "code" | "name">) => string;
}

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

function withCommas(decimal: string): string {
  return decimal.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

function month(day: Day): string {
  return MONTHS[partsOf(day).month - 1] ?? "";
}

export function spellingOf({ digits }: Company): Spelling {
  const figures = (amount: Money): string => withCommas(toDecimal(amount, digits));
  return {
    day: (day) => `${month(day)} ${partsOf(day).day}, ${partsOf(day).year}`,
    month,
    money: (amount) => (amount < 0n ? `(${figures(-amount)})` : figures(amount)),
    count: (count, one, many = `${one}s`) => `${withCommas(String(count))} ${count === 1 ? one : many}`,
    account: ({ code, name }) => (code === name || code.endsWith(`:${name}`) ? code : `${code} ${name}`),
  };
}
