import { HEADER_SEARCH_ROWS, type Layout, type Rows, textOf } from "../layout";
import { correctCashbookRoles } from "./dated-roles";
import { guessGrouping } from "./grouping";
import { guessHeaderRow, headerAt } from "./header";
import { correctRoles } from "./roles";
import { Sample } from "./sample";
import { guessShape } from "./shape";

function isIif(rows: Rows): boolean {
  return rows.slice(0, HEADER_SEARCH_ROWS).some((row) => /^!(TRNS|ACCNT|HDR)$/i.test(textOf(row[0])));
}

/** How to read a sheet, keeping whatever the user has chosen. */
export function guessLayout(
  rows: Rows,
  chosen: Partial<Layout> = {},
): { layout: Layout; headings: readonly string[] } {
  if (isIif(rows))
    return { layout: { shape: "iif", headerRow: -1, roles: [], grouping: "entry" }, headings: [] };
  const headerRow = chosen.headerRow ?? guessHeaderRow(rows);
  const { headings, roles: named } = headerAt(rows, headerRow);
  const sample = new Sample({ headings, roles: chosen.roles ?? named }, rows.slice(headerRow + 1));
  if (!chosen.roles && headerRow >= 0) correctRoles(sample);
  const shape = chosen.shape ?? guessShape(sample, rows.slice(0, Math.max(headerRow, 0)));
  if (shape === "cashbook" && !chosen.roles) correctCashbookRoles(sample);
  const grouping = chosen.grouping ?? (shape === "journal" ? guessGrouping(sample) : "balance");
  return { layout: { shape, headerRow, roles: sample.roles, grouping }, headings };
}
