import { plainCells, type Spelling } from "../../src/reports/plain";
import { shownMoney } from "../../src/reports/presentation/wording";
import { formatQuotient } from "../../src/reports/quotient";
import { isQuotient, type Report, type ReportCell, type ReportRow } from "../../src/reports/report";
import { shortDay } from "../../src/values/day";
import { button, element, styled } from "../dom";
import type { Table, Topic } from "./drill";

/** A part of a report, by index. */
export interface Extent {
  readonly firstRow: number;
  readonly rows: number;
  readonly columns: readonly number[];
}

export interface GridOptions {
  readonly digits: number;
  /** Without it, as on paper, no cell opens anything. */
  readonly open?: (topic: Topic) => void;
}

function spellingOf(report: Report, digits: number): Spelling<string> {
  return {
    text: (text) => text,
    count: String,
    day: shortDay,
    money: shownMoney(report, digits),
    quotient: formatQuotient,
  };
}

/** Such as a reference or a status, which is never broken over two lines. */
const LONGEST_TERM = 12;

function textKindOf(cell: ReportCell | undefined): string {
  return String(cell).length <= LONGEST_TERM ? "term" : "text";
}

/** By what the cell holds, since a column of amounts may have words or counts further down. */
function kindOf(cell: ReportCell | undefined, { columns }: Report, column: number): string {
  if (isQuotient(cell)) return formatQuotient(cell).startsWith("(") ? "money negative" : "money";
  if (typeof cell === "object") return "day" in cell ? "date" : `money${cell.amount < 0n ? " negative" : ""}`;
  const holds = columns[column]?.holds;
  if (holds === "quotient") return "money words";
  return holds === "money" || holds === "count" ? `${holds} words` : textKindOf(cell);
}

/** How many of the columns the row's label takes, running on over the empty cells beside it. */
function labelSpan({ role, cells }: ReportRow, columns: readonly number[]): number {
  if (role === "line") return 1;
  const next = columns.findIndex((column) => column > 0 && cells[column] !== "");
  return next < 0 ? columns.length : next;
}

function rowView(
  { report, behind }: Table,
  index: number,
  row: ReportRow,
  columns: readonly number[],
  { digits, open }: GridOptions,
): HTMLElement {
  const texts = plainCells(row, spellingOf(report, digits));
  const cellView = (column: number): HTMLTableCellElement => {
    const text = texts[column] ?? "";
    const topic = open && behind(index, column);
    const content = topic ? button(text, () => open(topic), "opens") : text;
    const tag = column === 0 && text !== "" && row.role !== "note" && row.role !== "paragraph" ? "th" : "td";
    return styled(kindOf(row.cells[column], report, column), tag, content);
  };
  const span = labelSpan(row, columns);
  const label = Object.assign(cellView(0), { colSpan: span });
  if (label.tagName === "TH") label.scope = "row";
  label.style.setProperty("--depth", String(row.depth));
  const level = row.depth === 0 ? "outer" : "inner";
  return styled(`${row.role} ${level}`, "tr", label, ...columns.slice(span).map(cellView));
}

/** A page that starts part of the way through a section, such as a ledger's account, says which. */
function continuedHeading({ rows }: Report, firstRow: number): ReportRow | undefined {
  for (let index = firstRow; index >= 0; index--) {
    const row = rows[index];
    if (!row || row.role === "gap") break;
    if (row.role !== "heading" || row.depth > 0) continue;
    return index < firstRow ? { ...row, cells: row.cells.with(0, `${row.cells[0]} (continued)`) } : undefined;
  }
  return undefined;
}

function headerRow({ columns: all }: Report, columns: readonly number[]): HTMLElement {
  const headers = columns.map((column) => {
    const { header = "", holds = "text" } = all[column] ?? {};
    const kind = holds === "quotient" ? "money" : holds;
    return header === "" ? element("td") : Object.assign(styled(kind, "th", header), { scope: "col" });
  });
  return element("tr", ...headers);
}

export function gridOf(
  table: Table,
  { firstRow, rows, columns }: Extent,
  options: GridOptions,
): HTMLTableElement {
  const { report } = table;
  const body = element("tbody");
  const heading = continuedHeading(report, firstRow);
  if (heading) body.append(rowView(table, -1, heading, columns, options));
  report.rows.slice(firstRow, firstRow + rows).forEach((row, offset) => {
    body.append(rowView(table, firstRow + offset, row, columns, options));
  });
  return element("table", element("thead", headerRow(report, columns)), body);
}
