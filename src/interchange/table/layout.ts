import type { Value } from "../../values/cell";
import { type Roles, rolesOfHeadings } from "./headings";

/**
 * A "ledgerReport" lists lines by account, with nothing to regroup them into entries by. A "bank" table has no
 * accounts at all, and a "summary" is a pivot table or a statement.
 */
export type Shape =
  | "journal"
  | "cashbook"
  | "trialBalance"
  | "chart"
  | "iif"
  | "ledgerReport"
  | "bank"
  | "summary"
  | "unknown";

/** What makes rows one entry: the entry column, the same date and memo, reaching a balance, or the date alone. */
export type Grouping = "entry" | "memo" | "balance" | "date";

/** How a sheet is read. Each part is guessed unless the user chose it. */
export interface Layout {
  readonly shape: Shape;
  /** The last row of the headings, counted from the table's first row. -1 when the table has none. */
  readonly headerRow: number;
  readonly roles: Roles;
  readonly grouping: Grouping;
}

export type Rows = readonly (readonly Value[])[];

export const HEADER_SEARCH_ROWS = 100;
const ENOUGH_HEADINGS = 4;

export function textOf(value: Value | undefined): string {
  return String(value ?? "").trim();
}

export function countKnown(headings: readonly Value[]): number {
  return rolesOfHeadings(headings).filter(Boolean).length;
}

/** The first of the top rows that names enough known columns, or else the most, and how many count. */
export function findHeader(rows: Rows): { row: number; known: number } {
  let best = { row: -1, known: 0 };
  for (const [row, cells] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const known = Math.min(countKnown(cells), ENOUGH_HEADINGS);
    if (known >= 2 && known > best.known) best = { row, known };
    if (known === ENOUGH_HEADINGS) break;
  }
  return best;
}
