import { Refused } from "../../books/refusal";
import type { TableInfo } from "../../excel/workbook";
import { FIXED_COLUMNS } from "../../reports/lines/lines";
import { sameIgnoringCase } from "../../values/text";

/** Where a column of ours is to stand in a table that the user may have rearranged. */
export interface Placed {
  readonly header: string;
  /** In the table, from 0. */
  readonly index: number;
  readonly change?: "added" | "renamed";
}

const isFixed = (header: string): boolean =>
  FIXED_COLUMNS.some((fixed) => sameIgnoringCase(fixed.header, header));

/** Known by its headers, so that it may be renamed. Undefined when no table has most of them. */
export function ourTableAmong(tables: readonly TableInfo[]): TableInfo | undefined {
  return tables.find(({ headers }) => headers.filter(isFixed).length > FIXED_COLUMNS.length / 2);
}

/**
 * A renamed dimension keeps its column, so that formulas and PivotTables follow it. A column that the table
 * lacks goes at its right end, which moves no cell of the user's. `dimensionsThen` are the headers of the
 * dimensions at the last refresh, if the stamp still tells them. Dimensions never change their order.
 */
export function placeColumns(
  table: TableInfo,
  headers: readonly string[],
  dimensionsThen: readonly string[] | undefined,
): Placed[] {
  const indexOf = (header?: string): number =>
    table.headers.findIndex((found) => header !== undefined && sameIgnoringCase(found, header));
  const dimensions = headers.filter((header) => !isFixed(header));
  let end = table.headers.length;
  return headers.map((header): Placed => {
    const former = isFixed(header) || !dimensionsThen ? header : dimensionsThen[dimensions.indexOf(header)];
    const [index, namesake] = [indexOf(former), indexOf(header)];
    if (namesake >= 0 && namesake !== index) {
      const message = `Your column “${header}” in the table has the name that a dimension now has. Give yours another header, and refresh again.`;
      throw new Refused("column-in-the-way", message);
    }
    if (index < 0) return { header, index: end++, change: "added" };
    return { header, index, change: table.headers[index] === header ? undefined : "renamed" };
  });
}
