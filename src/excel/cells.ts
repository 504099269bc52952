import { type Cell, type OutputCell, type Value, isDateCell, isFormula } from "../values/cell";
import { type DateSystem, toSerial } from "../values/day";
import type { Call } from "./calls";

/** Excel's limits, less one character for the apostrophe. */
const MAX_TEXT = 32_766;
const MAX_LINE_FEEDS = 253;
const MAX_FORMULA = 8_192;

/** What to load of a range for `cellsOf`. */
export const CONTENTS = ["values", "formulas"];

/**
 * `formulas` gives a constant just as `values` does, so text that starts with "=" is the same in both, and a
 * formula differs from its result. Undefined when Excel sent null, as it may for a range that is too large.
 */
export function cellsOf(range: Excel.Range): Cell[][] | undefined {
  const values: Value[][] | null = range.values;
  const formulas: Value[][] | null = range.formulas;
  if (!values || !formulas) return undefined;
  return values.map((line, row) =>
    line.map((value, column) => {
      const formula = formulas[row]?.[column];
      return typeof formula === "string" && formula.startsWith("=") && formula !== value
        ? { formula, value }
        : value;
    }),
  );
}

/** Queues a question whose answer tells the date system. Office.js sends it as a write, so it goes with one. */
export function askDateSystem(call: Call): () => DateSystem {
  const serial = call.workbook.functions.date(2000, 1, 1).load("value");
  return () => {
    const system = ([1900, 1904] as const).find((year) => toSerial("2000-01-01", year) === serial.value);
    if (system === undefined)
      throw new Error(`January 1, 2000 has the unknown serial number ${serial.value}`);
    return system;
  };
}

export function withSerial(cell: OutputCell, dateSystem: DateSystem): Cell {
  return isDateCell(cell) ? toSerial(cell.day, dateSystem) : cell;
}

/** What to assign to `formulas`. Excel parses all text as if typed, so all text gets an apostrophe. */
export function inputOf(cell: Cell): Value {
  if (isFormula(cell)) return cell.formula;
  return typeof cell === "string" && cell !== "" ? `'${cell}` : cell;
}

/** Why no cell can hold this, if none can. */
export function unwritable(cell: OutputCell): string | undefined {
  if (typeof cell === "number" && !Number.isFinite(cell)) return "it is not a number";
  if (isFormula(cell) && cell.formula.length > MAX_FORMULA) return "its formula is longer than Excel allows";
  if (typeof cell !== "string") return undefined;
  if (cell.length > MAX_TEXT) return "its text is longer than a cell holds";
  return cell.split("\n").length - 1 > MAX_LINE_FEEDS
    ? "its text has more lines than a cell holds"
    : undefined;
}

/** Excel keeps 15 digits. That may trim the tail of a ratio, but must never change an amount. */
function isSameNumber(a: number, b: number): boolean {
  return a.toPrecision(15) === b.toPrecision(15) && Math.abs(a - b) < 1e-6;
}

/** Excel respells a formula's letter case, spaces and quotes around sheet names. */
function plainFormula(formula: string): string {
  return formula.replace(/[\s']/g, "").toUpperCase();
}

/** A formula's result is Excel's to calculate, and may still be on its way, so only its text is compared. */
export function isSameCell(written: Cell, read: Cell | undefined): boolean {
  if (isFormula(written))
    return isFormula(read) && plainFormula(written.formula) === plainFormula(read.formula);
  if (typeof written === "number" && typeof read === "number") return isSameNumber(written, read);
  return written === read;
}
