import { valueOf } from "../../values/cell";
import { rolesOfHeadings, type Role } from "../table/headings";
import { HEADER_SEARCH_ROWS } from "../table/layout";
import type { SourceTables } from "../table/read";
import { guessColumns, habitsOf, headerRowOf, headingsIn, missingColumn } from "./columns";

const OF_BOOKS: readonly (Role | undefined)[] = ["account", "code", "category", "debitAccount", "split"];

/** Whether a sheet has a known bank's headings, or dated amounts with no account to post them to. */
export function isBankTable({ sheets }: SourceTables): boolean {
  return sheets.some((sheet) => {
    const rows = Array.from(sheet.rows.slice(0, 2 * HEADER_SEARCH_ROWS), (row) =>
      Array.from(row ?? [], valueOf),
    );
    const headerRow = headerRowOf(rows);
    const headings = headingsIn(rows, headerRow);
    if (habitsOf(headings).outflows) return true;
    if (rolesOfHeadings(headings).some((role) => OF_BOOKS.includes(role))) return false;
    return !missingColumn(guessColumns(headings, rows.slice(headerRow + 1)));
  });
}
