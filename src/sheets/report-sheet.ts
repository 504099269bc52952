import type { Company } from "../books/company/model";
import { Refused } from "../books/refusal";
import type { Tip } from "../journal/tip";
import { findReport } from "../reports/catalog";
import { layoutOf } from "../reports/layouts";
import type { DatedReport, Report } from "../reports/report";
import { cleanText, countOf, shorten } from "../values/text";
import { SHEET_ROWS, valueOf, type Cell } from "../values/cell";
import type { SheetLayout, Style, StyledArea } from "./layout";
import { COLORS, HEADER, QUIET, TITLE } from "./look";
import { reportCells } from "./report-cells";
import { reportCharts } from "./report-charts";
import { stampLines } from "./report-stamp";
import { alignmentOf, bodyStyles, columnWidths } from "./report-styles";

const SMALL_PRINT: Style = { ...QUIET, size: 8 };
/** The company, the title, the period, the currency, and the stamp's two lines. */
export const TITLE_BLOCK: readonly Style[] = [
  TITLE,
  { bold: true, size: 12, color: COLORS.ink },
  {},
  QUIET,
  SMALL_PRINT,
  SMALL_PRINT,
];
const HEADER_ROW = TITLE_BLOCK.length + 1;
/** Where the report's own rows start, from 0. */
export const FIRST_BODY_ROW = HEADER_ROW + 1;

const CURRENCY_LINE = "Amounts in ";
const LONGEST_TAB = 31;
/** In characters. Anything wider would shrink too far on an upright page. */
const WIDEST_PORTRAIT = 135;

/** Such as "Balance sheet 2026-12-31", in the characters and the length that Excel allows. */
function tabName({ title, request: { name, to, of } }: DatedReport): string {
  const definition = findReport(name);
  const words = [definition?.tab ?? definition?.title ?? title, of ?? to ?? ""].join(" ");
  return shorten(
    cleanText(words)
      .replace(/[\\/?*[\]:'\s]+/g, " ")
      .trim(),
    LONGEST_TAB,
  );
}

function headStyles({ columns }: Report): StyledArea[] {
  const cell = (row: number, column: number): StyledArea["area"] => ({ row, column, rows: 1, columns: 1 });
  return [
    ...TITLE_BLOCK.map((style, row) => ({ area: cell(row, 0), style })),
    ...columns.map((column, index) => ({
      area: cell(HEADER_ROW, index),
      style: { ...HEADER, ...alignmentOf(column, columns[index - 1]) },
    })),
  ];
}

/** The report under its title block, which ends with the stamp's two lines. */
export function titledSheet(
  report: Report,
  { name, currency, digits }: Company,
  stamp: readonly string[],
): Omit<SheetLayout, "name"> {
  const titles = [name, report.title, report.subtitle, CURRENCY_LINE + currency, ...stamp];
  const widths = columnWidths(report, digits);
  return {
    columns: widths.map((width) => ({ width })),
    rows: [
      ...titles.map((title) => [title]),
      [],
      report.columns.map(({ header }) => header),
      ...reportCells(report, digits, FIRST_BODY_ROW),
    ],
    styles: [...headStyles(report), ...bodyStyles(report, digits, FIRST_BODY_ROW)],
    charts: reportCharts(report, widths, FIRST_BODY_ROW),
    frozenRows: FIRST_BODY_ROW,
    hideGridlines: true,
    print: {
      landscape: widths.reduce((total, width) => total + width, 0) > WIDEST_PORTRAIT,
      titleRows: FIRST_BODY_ROW,
      footer: `${name} · ${report.title}`,
    },
  };
}

/** Whether a sheet is headed as a report is, whatever became of its stamp. */
export function hasTitleBlock(corner: readonly (readonly Cell[])[]): boolean {
  return corner.some(([first]) => String(valueOf(first)).startsWith(CURRENCY_LINE));
}

/** A report as a statement that stands alone: values and native formulas, with no need of the add-in. */
export function reportSheet(report: DatedReport, { books, checkpoint }: Tip): SheetLayout {
  const lastRow = FIRST_BODY_ROW + report.rows.length;
  if (lastRow > SHEET_ROWS) {
    const message = `This report has ${countOf(report.rows.length, "row")}, more than a sheet holds. Choose a shorter period.`;
    throw new Refused("report-too-long", message);
  }
  const layout = layoutOf(books, findReport(report.request.name)?.earlierLayouts ?? []);
  const stamp = stampLines({ request: report.request, checkpoint, layout, lastRow });
  return { name: tabName(report), ...titledSheet(report, books.company, stamp) };
}
