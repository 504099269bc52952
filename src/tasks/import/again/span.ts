import { type Day, earlierOf, laterOf } from "../../../values/day";

/** The days from the first of some transactions to the last. With no transactions, it has no day. */
export interface Span {
  readonly has: (day: Day) => boolean;
  /** Without the last day, which an export may have caught only a part of. */
  readonly hasWhole: (day: Day) => boolean;
}

export function spanOf(transactions: readonly { readonly date: Day }[]): Span {
  const dates = transactions.map(({ date }) => date);
  if (dates.length === 0) return { has: () => false, hasWhole: () => false };
  const first = dates.reduce(earlierOf);
  const last = dates.reduce(laterOf);
  return {
    has: (day) => first <= day && day <= last,
    hasWhole: (day) => first <= day && day < last,
  };
}
