import type { Company } from "../books/company/model";
import { asInertText, csvLine } from "../interchange/export/csv-text";
import { checkpointText } from "../journal/checkpoint";
import type { Tip } from "../journal/tip";
import { exactSpelling, isPlainRow, plainCells, plainRows, type Spelling } from "../reports/plain";
import { currencyLine, shownMoney } from "../reports/presentation/wording";
import { formatQuotient } from "../reports/quotient";
import { labelRunsOn, type DatedReport, type Report, type ReportRow } from "../reports/report";
import type { Fields } from "../values/json";
import { toDecimal } from "../values/money";
import { printable } from "../values/text";

export function reportJson(report: DatedReport, { books: { company }, checkpoint }: Tip): Fields {
  const spelling = exactSpelling(company.digits);
  const figures = [...report.figures].map(([key, figure]) => [
    key,
    typeof figure === "bigint" ? toDecimal(figure, company.digits) : String(figure),
  ]);
  return {
    ...report.request,
    title: report.title,
    subtitle: report.subtitle,
    company: company.name,
    currency: company.currency,
    checkpoint: checkpointText(checkpoint),
    columns: report.columns.map(({ header }) => header),
    rows: report.rows
      .filter(isPlainRow)
      .map((row) => ({ role: row.role, depth: row.depth, cells: plainCells(row, spelling) })),
    figures: Object.fromEntries(figures),
  };
}

export function reportCsv(report: Report, digits: number): string[] {
  return plainRows(report, { ...exactSpelling(digits), text: asInertText }).map(csvLine);
}

interface TextRow {
  readonly row: ReportRow;
  readonly cells: readonly string[];
}

const RULES: Partial<Record<ReportRow["role"], { above: string; below?: string }>> = {
  subtotal: { above: "-" },
  total: { above: "-", below: "=" },
};

/** How many columns a row's label may run across: its own, and the empty ones after it. */
function labelSpan(cells: readonly string[]): number {
  const next = cells.findIndex((cell, column) => column > 0 && cell !== "");
  return next < 0 ? cells.length : next;
}

function widthsOf(headers: readonly string[], body: readonly TextRow[]): number[] {
  const lengthOf = ({ row, cells }: TextRow, column: number): number =>
    column === 0 && labelRunsOn(row) ? 0 : (cells[column]?.length ?? 0);
  return headers.map((header, column) =>
    body.reduce((widest, row) => Math.max(widest, lengthOf(row, column)), header.length),
  );
}

/** Leaves room for the parenthesis that a negative ends with. */
const linedUp = (figure: string): string => (figure.endsWith(")") ? figure : `${figure} `);

/** The report in aligned columns, for a terminal. */
export function reportText(report: Report, company: Company): string[] {
  const money = shownMoney(report, company.digits);
  const spelling: Spelling<string> = {
    text: printable,
    count: String,
    day: (day) => day,
    money: (amount) => linedUp(money(amount)),
    quotient: (quotient) => linedUp(formatQuotient(quotient)),
    indent: "  ",
  };
  const isFigure = report.columns.map(({ holds }) => holds === "money" || holds === "quotient");
  const headers = report.columns.map(({ header }, column) => (isFigure[column] ? `${header} ` : header));
  const body = report.rows.map((row) => ({ row, cells: plainCells(row, spelling) }));
  const widths = widthsOf(headers, body);

  const lineOf = (cells: readonly string[]): string => {
    const padded = widths.map((width, column) => {
      const cell = column === 0 ? "" : (cells[column] ?? "");
      return isFigure[column] || report.columns[column]?.holds === "count"
        ? cell.padStart(width)
        : cell.padEnd(width);
    });
    const span = labelSpan(cells);
    const label = (cells[0] ?? "").padEnd(padded.slice(0, span).join("  ").length);
    return [label, ...padded.slice(span)].join("  ").trimEnd();
  };
  const ruleOf = (mark: string | undefined): string[] =>
    mark ? [lineOf(widths.map((width, column) => (isFigure[column] ? mark.repeat(width) : "")))] : [];

  return [
    company.name,
    report.title,
    report.subtitle,
    currencyLine(report, company.currency),
    "",
    lineOf(headers),
    ...body.flatMap(({ row: { role }, cells }) => [
      ...ruleOf(RULES[role]?.above),
      lineOf(cells),
      ...ruleOf(RULES[role]?.below),
    ]),
  ];
}
