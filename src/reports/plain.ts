import type { Day } from "../values/day";
import { toDecimal, type Money } from "../values/money";
import { quotientDecimal, type Quotient } from "./quotient";
import { isAmount, isQuotient, type Report, type ReportCell, type ReportRow } from "./report";

/** How one kind of output writes each kind of cell. */
export interface Spelling<Plain> {
  readonly text: (text: string) => Plain;
  readonly count: (count: number) => Plain;
  readonly day: (day: Day) => Plain;
  readonly money: (amount: Money) => Plain;
  readonly quotient: (quotient: Quotient) => Plain;
  /** What stands before a label for each level of its depth. Nothing, if left out. */
  readonly indent?: string;
}

/** Days as YYYY-MM-DD and money as "-1234.50", for programs to read. */
export function exactSpelling(digits: number): Spelling<string | number> {
  return {
    text: (text) => text,
    count: (count) => count,
    day: (day) => day,
    money: (amount) => toDecimal(amount, digits),
    quotient: quotientDecimal,
  };
}

export function plainCells<Plain>({ cells, depth }: ReportRow, spelling: Spelling<Plain>): Plain[] {
  const indent = spelling.indent?.repeat(depth) ?? "";
  return cells.map((cell: ReportCell, column) => {
    if (typeof cell === "string") return spelling.text(column === 0 ? indent + cell : cell);
    if (typeof cell === "number") return spelling.count(cell);
    if (isQuotient(cell)) return spelling.quotient(cell);
    return isAmount(cell) ? spelling.money(cell.amount) : spelling.day(cell.day);
  });
}

/** Whether a spill, CSV and JSON have the row. */
export const isPlainRow = ({ role, isAdvice }: ReportRow): boolean => role !== "gap" && !isAdvice;

/** A rectangle of values: the columns' headers, then every row but the gaps and advice. */
export function plainRows<Plain>({ columns, rows }: Report, spelling: Spelling<Plain>): Plain[][] {
  return [
    columns.map(({ header }) => spelling.text(header)),
    ...rows.filter(isPlainRow).map((row) => plainCells(row, spelling)),
  ];
}
