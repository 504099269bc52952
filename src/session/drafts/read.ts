import { DRAFT_FIELDS, type DraftField, type DraftsGrid } from "../../sheets/drafts-sheet";
import { valueOf, type Cell, type Value } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import { toMoney } from "../../values/money";
import { amountReader, type TypedAmount } from "../../values/typed-amount";
import { dayReader, type TypedDay } from "../../values/typed-day";
import { otherCellsOf, type OtherCell } from "../typed-tags";

/** A row of Drafts that holds something. */
export interface DraftRow {
  /** From 0. */
  readonly row: number;
  readonly values: Readonly<Record<DraftField, Value>>;
  /** What it holds in the other columns, which are the dimensions' and the user's own. */
  readonly others: readonly OtherCell[];
  readonly day: TypedDay;
  readonly debit: TypedAmount;
  readonly credit: TypedAmount;
}

/** The rows of one entry. The first has its date and memo. */
export type DraftRows = readonly [DraftRow, ...DraftRow[]];

/** A cell of the sheet, wherever its column has been moved. */
export interface DraftPlace {
  /** From 0. */
  readonly row: number;
  readonly field: DraftField | "dimensions";
  /** Which of the dimensions' columns, when it is known. */
  readonly column?: number;
}

export const textOf = (value: Value): string => String(value).trim();

/** For comparing cells, whose letter case and stray spaces mean nothing. */
export const wordsOf = (value: Value): string => textOf(value).toLowerCase();

const TYPED_FIELDS = DRAFT_FIELDS.filter((field) => field !== "note" && field !== "key");

export function readRows(
  cells: readonly (readonly Cell[])[],
  grid: DraftsGrid,
  dateSystem: DateSystem,
  digits: number,
): DraftRow[] {
  const filled = cells
    .map((rowCells, row) => {
      const values = DRAFT_FIELDS.map((field) => [field, valueOf(rowCells[grid.columns[field]])]);
      return { row, values: Object.fromEntries(values) as DraftRow["values"] };
    })
    .filter(({ row, values }) => row >= grid.firstRow && TYPED_FIELDS.some((field) => textOf(values[field])));
  const dates = filled.map(({ values }) => values.date);
  const amounts = filled.flatMap(({ values }) => [values.debit, values.credit]);
  const [readDay, readAmount] = [dayReader(dates, { dateSystem }), amountReader(amounts, { digits })];
  return filled.map(({ row, values }) => ({
    row,
    values,
    others: otherCellsOf(cells[row] ?? [], grid),
    day: readDay(values.date),
    debit: readAmount(values.debit),
    credit: readAmount(values.credit),
  }));
}

export function netOf({ debit, credit }: DraftRow, digits: number): bigint {
  const money = (amount: TypedAmount): bigint =>
    amount.kind === "amount" ? (toMoney(amount.decimal, digits) ?? 0n) : 0n;
  return money(debit) - money(credit);
}
