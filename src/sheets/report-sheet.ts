import type { Books } from "../books/books";
import { Refused } from "../books/refusal";
import type { Tip } from "../journal/tip";
import { findReport } from "../reports/catalog";
import { frameOf, layoutOf } from "../reports/layouts";
import type { Reshaped } from "../reports/presentation/reshape";
import { tidied } from "../reports/presentation/tidy";
import { currencyLine } from "../reports/presentation/wording";
import type { DatedReport, Report } from "../reports/report";
import { SHEET_ROWS } from "../values/cell";
import { countOf } from "../values/text";
import type { SheetLayout } from "./layout";
import { reportCells } from "./report-cells";
import { reportCharts } from "./report-charts";
import { FOOT_HEIGHT, framed, HEADING_HEIGHT, type Stamper } from "./report-frame";
import { pageSetup } from "./report-page";
import { stampLines } from "./report-stamp";
import { bodyStyles, headerStyles, linesOnPage } from "./report-styles";
import { tabName } from "./report-tab";
import { columnWidths, pageWidths } from "./report-widths";

const HEADER_ROW = HEADING_HEIGHT + 1;
/** Where the report's own rows start, from 0. */
export const FIRST_BODY_ROW = HEADER_ROW + 1;

/** A report as its sheet shows it, row for row, and that sheet. */
export interface Statement {
  readonly report: DatedReport;
  readonly layout: SheetLayout;
  /** By its label, the row that shows the amounts of a subtotal which the sheet leaves out. */
  readonly standIns: ReadonlyMap<string, number>;
}

/** The rows and columns that a sheet shows of the report. */
export function onSheet(report: Report, books: Books): Reshaped {
  return frameOf(books) === 1 ? { report, rowOf: (row) => row } : tidied(report);
}

export function fitsOnSheet({ rows }: Report): boolean {
  return FIRST_BODY_ROW + rows.length + FOOT_HEIGHT <= SHEET_ROWS;
}

/** Every row and column of the report, between its heading and its stamp. */
export function titledSheet(
  report: Report,
  books: Books,
  stamper: Stamper,
  legend?: string,
): Omit<SheetLayout, "name"> {
  const { company } = books;
  const { title, subtitle: period, columns } = report;
  const widths = (frameOf(books) === 1 ? columnWidths : pageWidths)(report, company.digits);
  const body = {
    rows: [[], columns.map(({ header }) => header), ...reportCells(report, company.digits, FIRST_BODY_ROW)],
    styles: [
      ...headerStyles(report, widths, HEADER_ROW),
      ...bodyStyles(report, company, widths, FIRST_BODY_ROW),
    ],
  };
  const heading = { title, period, currency: currencyLine(report, company.currency), legend };
  const lines = FIRST_BODY_ROW + linesOnPage(report, widths) + FOOT_HEIGHT;
  return {
    ...framed(books, heading, body, stamper),
    columns: widths.map((width) => ({ width })),
    charts: reportCharts(report, widths, FIRST_BODY_ROW),
    frozenRows: FIRST_BODY_ROW,
    hideGridlines: true,
    print: pageSetup(widths, lines, { titleRows: FIRST_BODY_ROW, footer: `${company.name} · ${title}` }),
  };
}

function standInsOf({ rows }: Report, { report, rowOf }: Reshaped): Statement["standIns"] {
  return new Map(
    rows.flatMap(({ role, cells: [label] }, row) =>
      role === "subtotal" && report.rows[rowOf(row)]?.cells[0] !== label ? [[String(label), rowOf(row)]] : [],
    ),
  );
}

export function statementOf(built: DatedReport, { books, checkpoint }: Tip): Statement {
  const { request } = built;
  const shown = onSheet(built, books);
  const { report } = shown;
  if (!fitsOnSheet(report)) {
    const message = `This report has ${countOf(report.rows.length, "row")}, more than a sheet holds. Choose a shorter period.`;
    throw new Refused("report-too-long", message);
  }
  const { earlierLayouts = [], statement } = findReport(request.name) ?? {};
  const drawn = { layout: layoutOf(books, earlierLayouts), frame: frameOf(books) };
  const stamper: Stamper = (lastRow) => stampLines({ request, checkpoint, ...drawn, lastRow });
  const sheet = titledSheet(report, books, stamper, statement && "Unaudited");
  return {
    report: { ...report, request },
    layout: { name: tabName(built), ...sheet },
    standIns: standInsOf(built, shown),
  };
}

/** A report as a statement that stands alone: values and native formulas, with no need of the add-in. */
export function reportSheet(report: DatedReport, tip: Tip): SheetLayout {
  return statementOf(report, tip).layout;
}
