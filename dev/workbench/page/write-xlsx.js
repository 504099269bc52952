import { WHOLE_SHEET, addressOf, forEachStored } from "../../host/areas.js";
import { isUncalculated } from "../../host/sheet.js";
import { isSpilled } from "./looks.js";
import { COLUMN_PADDING, DEFAULT_FONT, PERMISSIONS, VISIBILITY, storedFormula } from "./xlsx-names.js";
import { writeOverlays } from "./xlsx-overlays.js";
import { writeParts } from "./xlsx-parts.js";

const ERROR_VALUE = /^#(NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A)$/;

/** A spill is calculated again when the workbench opens a file, and saved values would be in its way. */
export async function writeXlsx(model, namespace, { keepsSpills = false } = {}) {
  const valueOf = (cell) => {
    if (isSpilled(cell)) return keepsSpills ? fileValue(cell.value) : null;
    return fileValue(cell, namespace);
  };
  const { Workbook } = (await import("./vendor-exceljs.js")).default;
  const workbook = new Workbook();
  workbook.properties.date1904 = model.dateSystem === 1904;
  workbook.views = [{ activeTab: model.sheets.findIndex(({ id }) => id === model.activeSheetId) }];
  for (const sheet of model.sheets) {
    const worksheet = workbook.addWorksheet(sheet.name, settingsOf(sheet));
    writeGrid(worksheet, sheet, valueOf);
    writeOverlays(worksheet, sheet);
    writeRules(worksheet, sheet);
  }
  // It is unzipped again at once, so it isn't compressed.
  return writeParts(await workbook.xlsx.writeBuffer({ zip: { compression: "STORE" } }), model);
}

function settingsOf({ visibility, frozenRows, showGridlines, print }) {
  const { orientation, zoom, titleRows, leftFooter, rightFooter } = print;
  const footer = (leftFooter ? `&L${leftFooter}` : "") + (rightFooter ? `&R${rightFooter}` : "");
  return {
    state: VISIBILITY[visibility],
    views: [{ showGridLines: showGridlines, ...(frozenRows > 0 && { state: "frozen", ySplit: frozenRows }) }],
    pageSetup: {
      orientation: orientation?.toLowerCase(),
      ...(zoom?.horizontalFitToPages && { fitToPage: true, fitToWidth: 1, fitToHeight: 0 }),
      ...(titleRows && { printTitlesRow: `1:${titleRows}` }),
    },
    headerFooter: footer ? { oddFooter: footer } : undefined,
  };
}

function writeGrid(worksheet, sheet, valueOf) {
  const styles = new Map();
  const shared = (style) => {
    const key = JSON.stringify(style);
    if (!styles.has(key)) styles.set(key, fileStyle(style));
    return styles.get(key);
  };
  sheet.columnStyles.forEach(
    (style, column) => (worksheet.getColumn(column + 1).style = shared(style ?? {})),
  );
  sheet.columnWidths.forEach((width, column) => {
    if (width !== undefined) worksheet.getColumn(column + 1).width = width + COLUMN_PADDING;
  });
  const writeCell = (row, column) => {
    const cell = worksheet.getCell(row + 1, column + 1);
    cell.value = valueOf(sheet.cellAt(row, column));
    cell.style = shared(sheet.styleAt(row, column));
  };
  forEachStored(sheet.cells, WHOLE_SHEET, writeCell);
  forEachStored(sheet.cellStyles, WHOLE_SHEET, writeCell);
}

function fileValue(cell, namespace) {
  if (cell === "") return null;
  // A reader would take "_x000D_" for a character's code, and exceljs doesn't escape it.
  if (typeof cell === "string") return cell.replace(/_(?=x[0-9a-f]{4}_)/gi, "_x005F_");
  if (!cell.formula) return cell;
  const result = ERROR_VALUE.test(cell.value) ? { error: cell.value } : cell.value;
  return { formula: storedFormula(cell.formula, namespace), ...(!isUncalculated(cell) && { result }) };
}

function fileStyle(style) {
  const { bold, italic, size, color, fill, align, indent, wrap, numberFormat, ruleAbove, ruleBelow } = style;
  const colorOf = (hex) => hex && { argb: `FF${hex.slice(1)}` };
  const edge = (rule) => rule && { style: rule === "double" ? "double" : "thin" };
  return {
    font: { ...DEFAULT_FONT, ...(size && { size }), bold, italic, color: colorOf(color) },
    fill: fill && { type: "pattern", pattern: "solid", fgColor: colorOf(fill) },
    alignment: { horizontal: align, indent, wrapText: wrap },
    border: { top: edge(ruleAbove), bottom: edge(ruleBelow) },
    numFmt: numberFormat,
  };
}

function writeRules(worksheet, { protection, filter, validations }) {
  if (protection) {
    const permissions = PERMISSIONS.map(([option, name]) => [name, protection.options[option]]);
    worksheet.sheetProtection = { sheet: true, ...Object.fromEntries(permissions) };
  }
  if (filter) worksheet.autoFilter = addressOf(filter.area);
  for (const { area, source, showAlert } of validations) {
    const rule = { type: "list", allowBlank: true, showErrorMessage: showAlert, formulae: [source.slice(1)] };
    worksheet.dataValidations.add(addressOf(area), rule);
  }
}
