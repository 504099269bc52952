import { plainCells, type Spelling } from "../reports/plain";
import { formatQuotient } from "../reports/quotient";
import { isQuotient, labelRunsOn, type Report, type ReportColumn, type ReportRow } from "../reports/report";
import { formatMoney } from "../values/money";
import type { Style, StyledArea } from "./layout";
import { COLORS, DATE_FORMAT, moneyFormat, QUIET, QUOTIENT_FORMATS } from "./look";

/** Widths are in characters. The narrowest sheet still holds the checkpoint's line. */
const NARROWEST_SHEET = 86;
const NARROWEST: Record<ReportColumn["holds"], number> = {
  text: 6,
  count: 8,
  date: 12,
  money: 12,
  quotient: 9,
};
const WIDEST_LABEL = 70;
const WIDEST_TEXT = 48;
/** Room for bold type, and between columns. */
const PADDING = 3;
/** The most that Excel's own Increase Indent gives. */
const DEEPEST = 15;

/** One step of Excel's indent is too slight to show a hierarchy. Two are about three characters. */
const INDENT = { steps: 2, text: "   " };

export function columnWidths({ columns, rows }: Report, digits: number): number[] {
  const lengths: Spelling<number> = {
    text: (text) => text.length,
    count: (count) => String(count).length,
    day: () => 0,
    money: (amount) => formatMoney(amount, digits).length + 1,
    quotient: (quotient) => formatQuotient(quotient).length + 1,
    indent: INDENT.text,
  };
  const longest = columns.map(({ header }) => header.length);
  for (const row of rows) {
    plainCells(row, lengths).forEach((length, column) => {
      if (column > 0 || !labelRunsOn(row)) longest[column] = Math.max(longest[column] ?? 0, length);
    });
  }
  const widths = columns.map(({ holds }, column) => {
    const wanted = Math.max(NARROWEST[holds], (longest[column] ?? 0) + PADDING);
    return holds === "text" ? Math.min(wanted, column === 0 ? WIDEST_LABEL : WIDEST_TEXT) : wanted;
  });
  const spare = Math.max(0, NARROWEST_SHEET - widths.reduce((total, width) => total + width, 0));
  const lastText = columns.findLastIndex(({ holds }) => holds === "text");
  return widths.map((width, column) => (column === lastText ? width + spare : width));
}

const holdsFigures = ({ holds }: ReportColumn): boolean => holds === "money" || holds === "quotient";

export function alignmentOf(column: ReportColumn, before?: ReportColumn): Style {
  const { holds } = column;
  // Text would touch the right-aligned amount before it.
  if (holds === "text" && before && holdsFigures(before)) return { align: "left", indent: 1 };
  if (holdsFigures(column)) return { align: "right" };
  return { align: holds === "count" ? "center" : "left" };
}

/** Text wraps rather than being cut off by its neighbour. */
function columnStyle(column: ReportColumn, before: ReportColumn | undefined, digits: number): Style {
  const alignment = alignmentOf(column, before);
  if (holdsFigures(column)) return { ...alignment, numberFormat: moneyFormat(digits) };
  if (column.holds === "date") return { ...alignment, numberFormat: DATE_FORMAT };
  return column.holds === "text" && before ? { ...alignment, wrap: true } : alignment;
}

function rowStyle({ role, depth }: ReportRow): Style | undefined {
  if (role === "heading")
    return depth === 0
      ? { bold: true, color: COLORS.ink, fill: COLORS.wash }
      : { color: COLORS.ink, bold: true };
  if (role === "note") return { ...QUIET, italic: true };
  return role === "total" || role === "subtotal" ? { bold: true } : undefined;
}

const RULES: Partial<Record<ReportRow["role"], Style>> = {
  subtotal: { ruleAbove: "single" },
  total: { ruleAbove: "single", ruleBelow: "double" },
};

function isTooLongForItsColumn(row: ReportRow): boolean {
  const [label] = row.cells;
  const room = WIDEST_LABEL - PADDING - row.depth * INDENT.text.length;
  return typeof label === "string" && label.length > room && !labelRunsOn(row);
}

/** One area for each run of cells down a column that are of one kind, since Excel is asked for each area in turn. */
function runsDown<Kind>(
  kinds: readonly (Kind | undefined)[],
  { row: firstRow, column }: { row: number; column: number },
  styleOf: (kind: Kind) => Style,
): StyledArea[] {
  const runs: { row: number; rows: number; kind?: Kind }[] = [];
  kinds.forEach((kind, row) => {
    const run = runs.at(-1);
    if (run && run.kind === kind) run.rows++;
    else runs.push({ row: firstRow + row, rows: 1, kind });
  });
  return runs.flatMap(({ kind, ...run }) =>
    kind === undefined ? [] : [{ area: { ...run, column, columns: 1 }, style: styleOf(kind) }],
  );
}

function indents(rows: readonly ReportRow[], row: number): StyledArea[] {
  const depths = rows.map(({ depth }) => depth || undefined);
  return runsDown(depths, { row, column: 0 }, (depth) => ({
    align: "left",
    indent: Math.min(depth * INDENT.steps, DEEPEST),
  }));
}

/** By the cell, since one column may hold percents, ratios and amounts. */
function quotientStyles(rows: readonly ReportRow[], row: number, column: number): StyledArea[] {
  const kinds = rows.map(({ cells: { [column]: cell } }) => (isQuotient(cell) ? cell.as : undefined));
  return runsDown(kinds, { row, column }, (kind) => ({
    align: "right",
    numberFormat: QUOTIENT_FORMATS[kind],
  }));
}

/** The styles of the report's rows, for a sheet on which they start at `firstRow`. */
export function bodyStyles({ columns, rows }: Report, digits: number, firstRow: number): StyledArea[] {
  if (rows.length === 0) return [];
  const firstMoney = Math.max(0, columns.findIndex(holdsFigures));
  const across = (row: number, column: number, style: Style | undefined): StyledArea[] =>
    style
      ? [{ area: { row: firstRow + row, column, rows: 1, columns: columns.length - column }, style }]
      : [];
  return [
    ...columns.map((column, index) => ({
      area: { row: firstRow, column: index, rows: rows.length, columns: 1 },
      style: columnStyle(column, columns[index - 1], digits),
    })),
    ...columns.flatMap((_, column) => quotientStyles(rows, firstRow, column)),
    ...indents(rows, firstRow),
    ...rows.flatMap((row, index) => [
      ...across(index, 0, isTooLongForItsColumn(row) ? { ...rowStyle(row), wrap: true } : rowStyle(row)),
      ...across(index, firstMoney, RULES[row.role]),
    ]),
  ];
}
