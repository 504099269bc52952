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
  /** "Jan 2026". */
  readonly shortMonth: (day: Day) => string;
  /** "1,234.50", and "(1,234.50)" below zero. */
  readonly money: (amount: Money) => string;
  /** "1 entry", "1,200 entries". */
  readonly count: (count: number, one: string, many?: string) => string;
  /** "1000 Bank", or the code alone when it already ends in the name. */
  readonly account: (account: Pick<Account, "code" | "name">) => string;
  /** ": paid twice", to end a sentence with what the user said of it, if anything. */
  readonly remark: (text: string | undefined) => string;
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

/** Cuts recorded words to a length. Half of a character, like a control character, becomes a space. */
export function cutTo(length: number, text: string): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ")}…`;
}

export function spellingOf({ digits }: Company): Spelling {
  const figures = (amount: Money): string => withCommas(toDecimal(amount, digits));
  return {
    day: (day) => `${month(day)} ${partsOf(day).day}, ${partsOf(day).year}`,
    month,
    shortMonth: (day) => `${month(day).slice(0, 3)} ${partsOf(day).year}`,
    money: (amount) => (amount < 0n ? `(${figures(-amount)})` : figures(amount)),
    count: (count, one, many = `${one}s`) => `${withCommas(String(count))} ${count === 1 ? one : many}`,
    account: ({ code, name }) => (code === name || code.endsWith(`:${name}`) ? code : `${code} ${name}`),
    remark: (text) => (text ? `: ${text}` : ""),
  };
}
