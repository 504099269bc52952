import { Decimal } from "decimal.js";
import { isFormula, valueOf, type Cell, type Formula, type SheetCells, type Value } from "../../values/cell";
import { stepsOf, type Operation, type Reference } from "./parse";
import { isUnusable } from "./unusable";

const Exact = Decimal.clone({ precision: 50, rounding: Decimal.ROUND_HALF_UP });
const ZERO = new Exact(0);

/** How often ranges may visit each cell of the workbook, over a first allowance, so that time stays linear. */
const VISITS_PER_CELL = 20;
const FREE_VISITS = 2_000_000;
/** SUBTOTAL's two codes for a sum. */
const SUM_CODES = [9, 109];

/** A formula, with the sheet that it stands on. */
interface Placed {
  readonly cell: Formula;
  readonly sheet: SheetCells;
}

/** Undefined is a result that can't be worked out. */
type Result = Value | undefined;
type Operand = Decimal | string | Reference;
/** Work that yields each formula whose result it needs first. */
type Working<Outcome> = Generator<Placed, Outcome, void>;

/** By name and number of operands. */
const ARITHMETIC: Partial<Record<string, (a: Decimal, b: Decimal) => Decimal>> = {
  "+ 2": (a, b) => a.plus(b),
  "- 2": (a, b) => a.minus(b),
  "* 2": (a, b) => a.times(b),
  "/ 2": (a, b) => a.dividedBy(b),
  "- 1": (a) => a.negated(),
  "% 1": (a) => a.dividedBy(100),
  "ABS 1": (a) => a.abs(),
  "ROUND 2": (a, places) => a.toSignificantDigits(15).toNearest(Exact.pow(10, places.trunc().negated())),
};

/** Whether a formula's stored result is what programs write when they don't calculate. */
export function mayBeUncalculated(cell: Cell | undefined): cell is Formula {
  return isFormula(cell) && (cell.value === 0 || cell.value === "0" || cell.value === "");
}

export function isSubtotal(cell: Cell): boolean {
  return isFormula(cell) && /\bSUBTOTAL\(/i.test(cell.formula);
}

function isReference(operand: Operand | undefined): operand is Reference {
  return typeof operand === "object" && "top" in operand;
}

/** Works out arithmetic, references and sums in decimals. Any other stored result is taken as it stands. */
export class Calculator {
  private readonly sheets: ReadonlyMap<string, SheetCells>;
  private readonly results = new Map<Formula, Result>();
  /** The last sum from each top row, which a running total such as SUM(E$2:E9) only has to extend. */
  private readonly sums = new Map<string, { readonly bottom: number; readonly sum: Decimal }>();
  private visitsLeft = FREE_VISITS;

  constructor(sheets: readonly SheetCells[]) {
    this.sheets = new Map(sheets.map((sheet) => [sheet.name.toLowerCase(), sheet]));
    for (const { rows } of sheets) for (const row of rows) this.visitsLeft += VISITS_PER_CELL * row.length;
  }

  /** It keeps its own stack, since a running balance is a chain as long as the sheet. */
  resultOf(cell: Formula, sheet: SheetCells): Result {
    const stack: { cell: Formula; work: Working<Result> }[] = [];
    const begin = (placed: Placed): void => {
      if (this.results.has(placed.cell)) return;
      // Until it is done it has no result, which is what a circular reference then finds.
      this.results.set(placed.cell, undefined);
      stack.push({ cell: placed.cell, work: this.evaluate(placed) });
    };
    begin({ cell, sheet });
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const step = top.work.next();
      if (step.done) {
        this.results.set(top.cell, step.value);
        stack.pop();
      } else begin(step.value);
    }
    return this.results.get(cell);
  }

  private *evaluate({ cell, sheet }: Placed): Working<Result> {
    const operands: Operand[] = [];
    for (const step of stepsOf(cell.formula) ?? []) {
      if ("number" in step) operands.push(new Exact(step.number));
      else if ("text" in step) operands.push(step.text);
      else if ("top" in step) operands.push(step);
      else {
        const outcome = yield* this.apply(step, operands.splice(-step.count), sheet);
        if (outcome === undefined) return undefined;
        operands.push(outcome);
      }
    }
    const [last] = operands;
    if (isReference(last)) return yield* this.valueAt(last, sheet);
    if (typeof last !== "object") return last;
    const number = last.toNumber();
    return Number.isFinite(number) ? number + 0 : undefined;
  }

  private *apply(
    { name, count }: Operation,
    operands: Operand[],
    home: SheetCells,
  ): Working<Operand | undefined> {
    if (name === "") return count === 1 ? operands[0] : undefined;
    if (name === "SUM") return yield* this.sum(operands, home, false);
    const first = yield* this.numberOf(operands[0], home);
    if (name === "SUBTOTAL") {
      const isSum = first && SUM_CODES.includes(first.toNumber());
      return isSum ? yield* this.sum(operands.slice(1), home, true) : undefined;
    }
    const second = count > 1 ? yield* this.numberOf(operands[1], home) : ZERO;
    const outcome = first && second && ARITHMETIC[`${name} ${count}`]?.(first, second);
    return outcome?.isFinite() ? outcome : undefined;
  }

  private sheetOf({ sheet }: Reference, home: SheetCells): SheetCells | undefined {
    return sheet === undefined ? home : this.sheets.get(sheet.toLowerCase());
  }

  /** An empty cell gives 0, as in Excel. */
  private *valueAt(reference: Reference, home: SheetCells): Working<Result> {
    const { top, left, bottom, right } = reference;
    const sheet = this.sheetOf(reference, home);
    if (!sheet || top !== bottom || left !== right) return undefined;
    const cell = sheet.rows[top]?.[left] ?? "";
    if (!mayBeUncalculated(cell)) return cell === "" ? 0 : valueOf(cell);
    yield { cell, sheet };
    return this.results.get(cell);
  }

  /** Text is no number here, since Excel would read "1,234" by the user's own settings. */
  private *numberOf(operand: Operand | undefined, home: SheetCells): Working<Decimal | undefined> {
    if (!isReference(operand)) return typeof operand === "object" ? operand : undefined;
    const value = yield* this.valueAt(operand, home);
    return typeof value === "number" ? new Exact(value) : undefined;
  }

  private *sum(
    operands: readonly Operand[],
    home: SheetCells,
    skipsSubtotals: boolean,
  ): Working<Decimal | undefined> {
    let sum = ZERO;
    for (const operand of operands) {
      const part = isReference(operand) ? yield* this.sumOfRange(operand, home, skipsSubtotals) : operand;
      if (typeof part !== "object") return undefined;
      sum = sum.plus(part);
    }
    return sum;
  }

  /** Texts count for nothing, and a subtotal passes over other subtotals. */
  private *sumOfRange(
    range: Reference,
    home: SheetCells,
    skipsSubtotals: boolean,
  ): Working<Decimal | undefined> {
    const sheet = this.sheetOf(range, home);
    if (!sheet) return undefined;
    const { top, left, right } = range;
    const bottom = Math.min(range.bottom, sheet.rows.length - 1);
    const key = [top, left, right, skipsSubtotals, sheet.name].join();
    const last = this.sums.get(key);
    const start = last && last.bottom <= bottom ? last : { bottom: top - 1, sum: ZERO };
    let { sum } = start;
    for (let row = start.bottom + 1; row <= bottom; row++) {
      const cells = sheet.rows[row]?.slice(left, right + 1) ?? [];
      this.visitsLeft -= Math.max(cells.length, 1);
      if (this.visitsLeft < 0) return undefined;
      for (const cell of cells) {
        if (skipsSubtotals && isSubtotal(cell)) continue;
        if (mayBeUncalculated(cell)) yield { cell, sheet };
        const value = mayBeUncalculated(cell) ? this.results.get(cell) : valueOf(cell);
        if (value === undefined || isUnusable(value)) return undefined;
        if (typeof value === "number") sum = sum.plus(value);
      }
    }
    if (top <= bottom) this.sums.set(key, { bottom, sum });
    return sum;
  }
}
