import { magnitude } from "../kernel/amounts";
import { sum } from "../kernel/balance";
import { quotientNumber } from "../reports/quotient";
import {
  amountOf,
  isAmount,
  isQuotient,
  totalAcross,
  type Report,
  type ReportCell,
  type Total,
} from "../reports/report";
import { cellAddress, type OutputCell } from "../values/cell";
import { formatMoney, toNumber } from "../values/money";

/** Excel's limits on a function's arguments and on a formula's characters. */
const MOST_ARGUMENTS = 255;
const MOST_CHARACTERS = 8192;
/** A cell's number keeps 15 digits. */
const TOO_LONG_FOR_A_NUMBER = 10n ** 15n;
/** Below this, the error of adding floats stays far from half of the smallest unit. */
export const TOO_LARGE_TO_ADD = 10n ** 14n;

/** A row or a column of the report, along which a total is taken. */
interface Axis {
  readonly cellAt: (index: number) => ReportCell | undefined;
  readonly addressOf: (index: number) => string;
}

/** A range runs on over empty cells, but never over something that isn't part of the total. */
function rangesOf(indexes: readonly number[], { cellAt, addressOf }: Axis): string[] {
  const isEmptyBetween = (first: number, last: number): boolean => {
    for (let index = first + 1; index < last; index++) if (cellAt(index) !== "") return false;
    return first < last;
  };
  const runs: { first: number; last: number }[] = [];
  for (const index of indexes) {
    const run = runs.at(-1);
    if (run && isEmptyBetween(run.last, index)) run.last = index;
    else runs.push({ first: index, last: index });
  }
  return runs.map(({ first, last }) => addressOf(first) + (first === last ? "" : `:${addressOf(last)}`));
}

function termsOf(ranges: readonly string[]): string[] {
  if (ranges.length === 1 && !ranges[0]?.includes(":")) return [...ranges];
  return Array.from({ length: Math.ceil(ranges.length / MOST_ARGUMENTS) }, (_, part) => {
    return `SUM(${ranges.slice(part * MOST_ARGUMENTS, (part + 1) * MOST_ARGUMENTS).join(",")})`;
  });
}

/** Undefined when there is nothing to add, or Excel couldn't hold the formula or get it exactly right. */
function formulaOf({ add, subtract = [] }: Total, axis: Axis, digits: number): string | undefined {
  const parts = [...add, ...subtract].map((index) => magnitude(amountOf(axis.cellAt(index))));
  if (parts.length === 0 || sum(parts) >= TOO_LARGE_TO_ADD) return undefined;
  const added = termsOf(rangesOf(add, axis)).join("+");
  const expression = [added, ...termsOf(rangesOf(subtract, axis))].join("-");
  // Unrounded, amounts that cancel can leave a trace that shows as (0.00).
  const formula = `=ROUND(${expression},${digits})`;
  return formula.length <= MOST_CHARACTERS ? formula : undefined;
}

/** The report's rows as cells, for a sheet on which they start at `firstRow`. Totals become formulas. */
export function reportCells({ columns, rows }: Report, digits: number, firstRow: number): OutputCell[][] {
  const formulaAt = (row: number, column: number): string | undefined => {
    const down = columns[column]?.skipsTotals ? undefined : rows[row]?.total;
    if (down) {
      const cellAt = (index: number): ReportCell | undefined => rows[index]?.cells[column];
      return formulaOf(down, { cellAt, addressOf: (index) => cellAddress(firstRow + index, column) }, digits);
    }
    const across = totalAcross(columns[column], rows[row]);
    const cellAt = (index: number): ReportCell | undefined => rows[row]?.cells[index];
    return (
      across &&
      formulaOf(across, { cellAt, addressOf: (index) => cellAddress(firstRow + row, index) }, digits)
    );
  };

  return rows.map(({ cells }, row) =>
    cells.map((cell, column): OutputCell => {
      if (isQuotient(cell)) return quotientNumber(cell);
      if (!isAmount(cell)) return cell;
      if (magnitude(cell.amount) >= TOO_LONG_FOR_A_NUMBER) return formatMoney(cell.amount, digits);
      const value = toNumber(cell.amount, digits);
      const formula = formulaAt(row, column);
      return formula ? { formula, value } : value;
    }),
  );
}
