import { rolesOfHeadings, type Role } from "../table/headings";
import { HEADER_SEARCH_ROWS } from "../table/layout";
import type { SourceTables } from "../table/read";
import { faultOfColumns, guessColumns } from "./table/columns";
import { Grid } from "./table/grid";
import { knownLayoutOf } from "./table/known-layouts";
import { rowsOf } from "./table/sheets";

const OF_BOOKS: readonly (Role | undefined)[] = ["account", "code", "category", "debitAccount", "split"];

/** Whether a sheet has a known bank's headings, or dated amounts with no account to post them to. */
export function isBankTable({ sheets }: SourceTables): boolean {
  return sheets.some(({ name, rows }) => {
    const grid = new Grid(name, rowsOf(rows.slice(0, 2 * HEADER_SEARCH_ROWS)));
    if (knownLayoutOf(grid)) return true;
    if (rolesOfHeadings(grid.written).some((role) => OF_BOOKS.includes(role))) return false;
    return !faultOfColumns(grid, guessColumns(grid, undefined, false).columns);
  });
}
