import { rolesOfHeadings, type Role } from "../table/headings";
import { HEADER_SEARCH_ROWS } from "../table/layout";
import type { SourceTables } from "../table/read";
import { kindsIn } from "./account-words";
import { faultOfColumns, guessColumns } from "./table/columns";
import { filledValues, Grid } from "./table/grid";
import { knownLayoutOf } from "./table/known-layouts";
import { rowsOf } from "./table/sheets";

const OF_BOOKS: readonly (Role | undefined)[] = ["code", "category", "debitAccount", "split"];

const ACCOUNT_NUMBER = /\d{7}|[x*.]{2}\d{4}/i;

/** A bank's file may have a column of accounts too, but only of its own. */
function namesAccountsOfBooks(grid: Grid): boolean {
  const isAtBank = (name: string): boolean => kindsIn(name).length > 0 || ACCOUNT_NUMBER.test(name);
  return rolesOfHeadings(grid.written).some((role, column) =>
    role === "account"
      ? !filledValues(grid.body, grid.headings[column]).map(String).every(isAtBank)
      : OF_BOOKS.includes(role),
  );
}

/** Whether a sheet has a known bank's headings, or dated amounts with no account to post them to. */
export function isBankTable({ sheets }: SourceTables): boolean {
  return sheets.some(({ name, rows }) => {
    const grid = new Grid(name, rowsOf(rows.slice(0, 2 * HEADER_SEARCH_ROWS)));
    if (knownLayoutOf(grid)) return true;
    if (namesAccountsOfBooks(grid)) return false;
    return !faultOfColumns(grid, guessColumns(grid, undefined, false).columns);
  });
}
