import type { Company } from "../books/company/model";
import {
  holdsFigures,
  isAmount,
  isQuotient,
  labelRunsOn,
  type Report,
  type ReportColumn,
  type ReportRow,
} from "../reports/report";
import type { Style, StyledArea } from "./layout";
import { COLORS, currencySign, DATE_FORMAT, HEADER, moneyFormat, QUIET, QUOTIENT_FORMATS } from "./look";
import { INDENT } from "./report-widths";
import { linesInColumn } from "./text-room";

/** The most that Excel's own Increase Indent gives. */
const DEEPEST = 15;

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

/** About how many lines a cell's text takes in a column so wide. */
function linesIn(row: ReportRow, column: number, width: number): number {
  const text = row.cells[column];
  if (typeof text !== "string" || (column === 0 && labelRunsOn(row))) return 1;
  return linesInColumn(text, width - (column === 0 ? row.depth * INDENT.text.length : 0));
}

/** How many lines the report's rows take, with their text wrapped. */
export function linesOnPage({ rows }: Report, widths: readonly number[]): number {
  const linesOf = (row: ReportRow): number =>
    Math.max(...widths.map((width, column) => linesIn(row, column, width)));
  return rows.reduce((lines, row) => lines + linesOf(row), 0);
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

/** The rows with the currency's sign: the totals, the first amounts, and the first after a total and a gap. */
function signedRows(rows: readonly ReportRow[]): number[] {
  // A list that adds nothing up, such as a checklist, goes without.
  if (!rows.some(({ total }) => total)) return [];
  let [isFirst, isAfterTotal] = [true, false];
  return rows.flatMap(({ role, cells }, row) => {
    if (role === "gap" && isAfterTotal) [isFirst, isAfterTotal] = [true, false];
    if (!cells.some(isAmount)) return [];
    const hasSign = isFirst || role === "total";
    isFirst = false;
    isAfterTotal ||= role === "total";
    return hasSign ? [row] : [];
  });
}

function signStyles(rows: readonly ReportRow[], firstRow: number, style: Style): StyledArea[] {
  return signedRows(rows).flatMap((row) => {
    const runs: { column: number; columns: number }[] = [];
    rows[row]?.cells.forEach((cell, column) => {
      if (!isAmount(cell)) return;
      const run = runs.at(-1);
      if (run && run.column + run.columns === column) run.columns++;
      else runs.push({ column, columns: 1 });
    });
    return runs.map((run) => ({ area: { ...run, row: firstRow + row, rows: 1 }, style }));
  });
}

export function headerStyles({ columns }: Report, widths: readonly number[], row: number): StyledArea[] {
  return columns.map((column, index) => {
    // Headers that fill their columns would run into one another.
    const isTight = holdsFigures(column) && column.header.length >= (widths[index] ?? 0);
    return {
      area: { row, column: index, rows: 1, columns: 1 },
      style: {
        ...HEADER,
        ...alignmentOf(column, columns[index - 1]),
        ...(isTight && { indent: 1 }),
        wrap: true,
      },
    };
  });
}

/** The styles of the report's rows, for a sheet with these widths on which they start at `firstRow`. */
export function bodyStyles(
  { columns, rows, isWhole }: Report,
  company: Company,
  [labelWidth = 0]: readonly number[],
  firstRow: number,
): StyledArea[] {
  if (rows.length === 0) return [];
  const [digits, sign] = [isWhole ? 0 : company.digits, currencySign(company.currency)];
  const firstFigure = Math.max(0, columns.findIndex(holdsFigures));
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
    ...(sign ? signStyles(rows, firstRow, { numberFormat: moneyFormat(digits, sign) }) : []),
    ...indents(rows, firstRow),
    ...rows.flatMap((row, index) => [
      ...across(index, 0, linesIn(row, 0, labelWidth) > 1 ? { ...rowStyle(row), wrap: true } : rowStyle(row)),
      ...across(index, firstFigure, RULES[row.role]),
    ]),
  ];
}
