// How the model's terms are spelled in an .xlsx file, for the reader and the writer alike.

/** The model's protection options, with exceljs's name for each. */
export const PERMISSIONS = Object.entries({
  allowAutoFilter: "autoFilter",
  allowFormatCells: "formatCells",
  allowFormatColumns: "formatColumns",
  allowFormatRows: "formatRows",
  allowSort: "sort",
});

export const DEFAULT_FONT = { name: "Calibri", size: 11 };

export const VISIBILITY = { Visible: "visible", Hidden: "hidden", VeryHidden: "veryHidden" };

/** A file's column widths include five pixels of padding, at seven pixels a character. */
export const COLUMN_PADDING = 0.7109375;

const replaceOutsideQuotes = (formula, pattern, replacement) =>
  formula.replace(new RegExp(`("[^"]*"|'[^']*')|${pattern}`, "gi"), (_, quoted) => quoted ?? replacement);

/** Excel saves WB.BALANCE as _xldudf_WB_BALANCE. */
export function storedFormula(formula, namespace) {
  return replaceOutsideQuotes(formula.slice(1), `\\b${namespace}\\.(?=\\w+\\()`, `_xldudf_${namespace}_`);
}

export function typedFormula(stored, namespace) {
  return `=${replaceOutsideQuotes(stored, `_xldudf_${namespace}_`, `${namespace}.`)}`;
}
