import type { Asset } from "./model";

const SCHEDULE_TERMS = ["cost", "salvage", "months", "inService", "depreciated"] as const;

/** In the order that an amendment's record names them. */
const TERMS = [
  ...SCHEDULE_TERMS,
  "name",
  "costAccount",
  "accumulatedAccount",
  "expenseAccount",
  "acquiredBy",
  "basisRule",
  "adjustedBasis",
  "fairValue",
] as const;
export type Term = (typeof TERMS)[number];

function termsOf({
  depreciated,
  basis,
  acquiredBy,
  ...plain
}: Asset): Record<Term, string | number | bigint | undefined> {
  return {
    ...plain,
    acquiredBy,
    depreciated: depreciated && `${depreciated.amount} ${depreciated.through}`,
    basisRule: basis?.rule,
    adjustedBasis: basis?.adjustedBasis,
    fairValue: basis?.fairValue,
  };
}

export function changesBetween(before: Asset, after: Asset): Term[] {
  const [old, amended] = [termsOf(before), termsOf(after)];
  return TERMS.filter((term) => old[term] !== amended[term]);
}

export function movesSchedule(term: Term): boolean {
  return SCHEDULE_TERMS.some((each) => each === term);
}
