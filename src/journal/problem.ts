/** Something wrong with a workbook, and where. */
export interface Problem {
  readonly sheet: string;
  /** As Excel numbers it, from 1. */
  readonly row: number;
  /** Such as "B12", when one cell is at fault. */
  readonly cell?: string;
  readonly message: string;
}

/** A problem in the Journal sheet, before it is known what the sheet is called. */
export type Fault = Omit<Problem, "sheet">;

/** "newer" books have a sound chain, but need a later version to be read. */
export interface Unverified {
  readonly status: "damaged" | "newer";
  readonly problems: readonly Problem[];
}

export function describeProblem({ sheet, row, message }: Problem): string {
  return `${sheet}, row ${row}: ${message}`;
}
