import type { Value } from "../../../values/cell";
import type { Roles } from "../headings";
import { HEADER_SEARCH_ROWS, type Layout, type Rows, textOf } from "../layout";
import { correctCashbookRoles } from "./cashbook-roles";
import { withDateColumn } from "./entry-rows";
import { guessGrouping } from "./grouping";
import { guessHeaderRow, headerAt } from "./header";
import { correctRoles } from "./roles";
import { Sample } from "./sample";
import { guessShape } from "./shape";
import { sideTableGap } from "./side-table";
import { findTrackingRoles, withOwnDimensions } from "./tracking-roles";

export interface Guess {
  readonly layout: Layout;
  readonly headings: readonly string[];
  /** The rows that the layout describes, to which columns may have been added. */
  readonly rows: Rows;
  /** The empty column beyond which another table was cut off. */
  readonly gap?: number;
}

const DITTO = /^\s*(["〃”]|''|-do-|do\.|ditto)\s*$/i;
const TITLE_ROWS = 4;
const IIF: Layout = { shape: "iif", headerRow: -1, roles: [], grouping: "entry" };

function isIif(rows: Rows): boolean {
  return rows.slice(0, HEADER_SEARCH_ROWS).some((row) => /^!(TRNS|ACCNT|HDR)$/i.test(textOf(row[0])));
}

/** A ditto mark stands for the value above it. */
function withoutDittos(rows: Rows): Rows {
  const isDitto = (value: Value): boolean => typeof value === "string" && DITTO.test(value);
  const above: Value[] = [];
  return rows.map((cells) => {
    const whole = cells.some(isDitto)
      ? cells.map((value, at) => (isDitto(value) ? (above[at] ?? "") : value))
      : cells;
    for (const [at, value] of whole.entries()) if (value !== "") above[at] = value;
    return whole;
  });
}

/** Xero's older Journal Report heads its first entry above the headings. The two rows change places. */
function withHeadingsFirst(rows: Rows): Rows {
  const at = rows.slice(0, HEADER_SEARCH_ROWS).findIndex((cells) => /^ID \d/.test(textOf(cells[0])));
  const [entry, next] = [rows[at], rows[at + 1]];
  return entry && next && guessHeaderRow(rows) === at + 1 ? rows.with(at, next).with(at + 1, entry) : rows;
}

/** The rows without a table that stands beside theirs, unless the user has chosen one of its columns. */
function withoutSideTable(rows: Rows, headerRow: number, chosen: Roles = []): Pick<Guess, "rows" | "gap"> {
  const gap = sideTableGap(headerAt(rows, headerRow).headings, rows.slice(headerRow + 1));
  if (gap === undefined || chosen.slice(gap).some(Boolean)) return { rows };
  return { rows: rows.map((cells) => cells.slice(0, gap)), gap };
}

/** How to read a sheet, keeping whatever the user has chosen. `dimensions` are those of the books, by name. */
export function guessLayout(
  name: string,
  given: Rows,
  chosen: Partial<Layout> = {},
  dimensions: readonly string[] = [],
): Guess {
  if (isIif(given)) return { layout: IIF, headings: [], rows: given };
  const whole = withHeadingsFirst(withoutDittos(given));
  const headerRow = chosen.headerRow ?? guessHeaderRow(whole);
  const { rows: own, gap } = withoutSideTable(whole, headerRow, chosen.roles);
  const rows = withDateColumn(own, headerRow, headerAt(own, headerRow)) ?? own;
  const { headings, roles: named } = withOwnDimensions(headerAt(rows, headerRow));
  const sample = new Sample({ headings, roles: chosen.roles ?? named }, rows.slice(headerRow + 1));
  const titles = [name, ...rows.slice(0, headerRow < 0 ? TITLE_ROWS : headerRow).flat()].join(" ");
  const mayCorrect = !chosen.roles && headerRow >= 0;
  if (mayCorrect) correctRoles(sample, titles);

  const shape = chosen.shape ?? guessShape(sample, titles);
  if (shape === "cashbook" && mayCorrect) correctCashbookRoles(sample);
  const grouping = chosen.grouping ?? (shape === "journal" ? guessGrouping(sample) : "balance");
  if (mayCorrect) findTrackingRoles(sample, shape, dimensions);
  return { layout: { shape, headerRow, roles: sample.roles, grouping }, headings, rows, gap };
}
