import { DRAFT_FIELDS, type DraftField, type DraftsGrid } from "../../sheets/drafts-sheet";
import { valueOf, type Cell, type Value } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import { toMoney } from "../../values/money";
import { amountReader, type TypedAmount } from "../../values/typed-amount";
import { dayReader, type TypedDay } from "../../values/typed-day";

/** A row of Drafts that holds something. */
export interface DraftRow {
  /** From 0. */
  readonly row: number;
  readonly values: Readonly<Record<DraftField, Value>>;
  readonly day: TypedDay;
  readonly debit: TypedAmount;
  readonly credit: TypedAmount;
}

/** The rows of one entry. The first has its date and memo. */
export type DraftRows = readonly [DraftRow, ...DraftRow[]];

export const textOf = (value: Value): string => String(value).trim();

const TYPED_FIELDS = DRAFT_FIELDS.filter((field) => field !== "status" && field !== "key");

function readRows(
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
    day: readDay(values.date),
    debit: readAmount(values.debit),
    credit: readAmount(values.credit),
  }));
}

/** An entry that is being gathered, with its running debits less credits. */
interface EntrySoFar {
  readonly rows: [DraftRow, ...DraftRow[]];
  last: DraftRow;
  net: bigint;
}

export function netOf({ debit, credit }: DraftRow, digits: number): bigint {
  const money = (amount: TypedAmount): bigint =>
    amount.kind === "amount" ? (toMoney(amount.decimal, digits) ?? 0n) : 0n;
  return money(debit) - money(credit);
}

/** People put the date on an entry's first line only, or on every line, with or without an empty row between. */
function continues({ rows, last, net }: EntrySoFar, next: DraftRow): boolean {
  if (next.row !== last.row + 1) return false;
  const [first] = rows;
  const differs = (field: DraftField): boolean =>
    textOf(next.values[field]) !== "" && next.values[field] !== first.values[field];
  const isBalanced = rows.length >= 2 && net === 0n;
  if (differs("key")) return false;
  if (next.day.kind === "blank") return !(isBalanced && differs("memo"));
  if (last.day.kind === "blank" || differs("date") || differs("memo") || differs("ref")) return false;
  const leansOnFirstMemo = textOf(next.values.memo) === "" && textOf(first.values.memo) !== "";
  return !isBalanced || leansOnFirstMemo;
}

/** The sheet's rows, gathered into entries. */
export function readDrafts(
  cells: readonly (readonly Cell[])[],
  grid: DraftsGrid,
  dateSystem: DateSystem,
  digits: number,
): DraftRows[] {
  const entries: EntrySoFar[] = [];
  for (const row of readRows(cells, grid, dateSystem, digits)) {
    const entry = entries.at(-1);
    if (entry && continues(entry, row)) {
      entry.rows.push(row);
      entry.last = row;
      entry.net += netOf(row, digits);
    } else {
      entries.push({ rows: [row], last: row, net: netOf(row, digits) });
    }
  }
  return entries.map(({ rows }) => rows);
}
