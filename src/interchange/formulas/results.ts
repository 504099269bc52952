import {
  isFormula,
  valueOf,
  type Cell,
  type Formula,
  type SheetCells,
  type WorkbookCells,
} from "../../values/cell";
import { Calculator, isSubtotal, mayBeUncalculated } from "./calculator";
import { noResultOf } from "./unusable";

/** Less than any currency's smallest coin. Excel gives 0 for the floats' noise that is left of a difference. */
const NOISE = 1e-6;

function someCell(sheets: readonly SheetCells[], test: (cell: Cell, sheet: SheetCells) => boolean): boolean {
  return sheets.some((sheet) => sheet.rows.some((row) => row.some((cell) => test(cell, sheet))));
}

/**
 * Whether the figures that formulas store follow from what the other cells store. LibreOffice and Google Sheets
 * write no calculation chain, so this is the only sign that they calculated. A stored text is no such sign.
 */
function doFiguresAgree(sheets: readonly SheetCells[]): boolean {
  const stored = sheets.map((sheet) => ({ ...sheet, rows: sheet.rows.map((row) => row.map(valueOf)) }));
  const calculator = new Calculator(stored);
  const gaps = sheets.flatMap((sheet, at) =>
    sheet.rows.flat().flatMap((cell) => {
      // A subtotal depends on which rows are filtered out.
      if (!isFormula(cell) || typeof cell.value !== "number" || cell.value === 0 || isSubtotal(cell))
        return [];
      const result = calculator.resultOf(cell, stored[at] ?? sheet);
      return typeof result === "number"
        ? [Math.abs(result - cell.value) / Math.max(1, Math.abs(result))]
        : [];
    }),
  );
  return gaps.length > 0 && gaps.every((gap) => gap <= NOISE);
}

/**
 * The workbook with a true result in each formula, or else one that `isUnusable`. QuickBooks Online and
 * Xero write amounts as formulas and store 0 for each, which Excel replaces only once editing is enabled.
 */
export function withResults(workbook: WorkbookCells): WorkbookCells {
  const { sheets, hasCalculationChain = false } = workbook;
  if (!someCell(sheets, mayBeUncalculated)) return workbook;
  const calculator = new Calculator(sheets);

  const isContradicted = (cell: Cell, sheet: SheetCells): boolean => {
    if (!mayBeUncalculated(cell) || cell.hasNoResult) return false;
    // Excel's own subtotal is rightly 0 when a filter hides its rows.
    if (hasCalculationChain && isSubtotal(cell)) return false;
    const result = calculator.resultOf(cell, sheet) ?? 0;
    return typeof result === "number" ? Math.abs(result) > NOISE : result !== "" && result !== cell.value;
  };
  const wasCalculated = !someCell(sheets, isContradicted) && (hasCalculationChain || doFiguresAgree(sheets));

  const settled = (cell: Formula, sheet: SheetCells): Formula => {
    if (wasCalculated && !cell.hasNoResult) return cell;
    return { formula: cell.formula, value: calculator.resultOf(cell, sheet) ?? noResultOf(cell.formula) };
  };
  return {
    ...workbook,
    sheets: sheets.map((sheet) => ({
      ...sheet,
      rows: sheet.rows.map((row) =>
        row.map((cell) => (mayBeUncalculated(cell) ? settled(cell, sheet) : cell)),
      ),
    })),
  };
}
