import type { Report } from "../report";

/** The columns that compare two periods, by index. */
export interface Comparison {
  readonly current: number;
  readonly prior: number;
  readonly change: number;
}

export function comparisonIn({ columns }: Report): Comparison | undefined {
  const change = columns.findIndex(({ header }) => header === "Change");
  const { add: [current] = [], subtract: [prior] = [] } = columns[change]?.total ?? {};
  return current === undefined || prior === undefined ? undefined : { current, prior, change };
}
