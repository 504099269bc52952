import { areaOf, boundsOf } from "../../host/areas.js";
import { createModel } from "../../host/model.js";
import { uncalculatedCell } from "../../host/sheet.js";
import { dateSerial } from "../../host/typing.js";
import { COLUMN_PADDING, DEFAULT_FONT, PERMISSIONS, VISIBILITY, typedFormula } from "./xlsx-names.js";
import { overlaysOf } from "./xlsx-overlays.js";
import { readParts } from "./xlsx-parts.js";

const MS_PER_DAY = 86_400_000;

export async function readXlsx(bytes, namespace) {
  const { Workbook } = (await import("./vendor-exceljs.js")).default;
  const { worksheets, properties, views } = await new Workbook().xlsx.load(bytes);
  if (worksheets.length === 0) throw new Error("It has no sheets.");
  const dateSystem = properties.date1904 ? 1904 : 1900;
  const model = createModel({ dateSystem, sheets: worksheets.map(({ name }) => ({ name })) });
  worksheets.forEach((worksheet, index) => {
    Object.assign(
      model.sheets[index],
      gridOf(worksheet, dateSystem, namespace),
      settingsOf(worksheet),
      overlaysOf(worksheet),
    );
  });
  await readParts(bytes, model);
  const active = [model.sheets[views?.[0]?.activeTab], ...model.sheets];
  model.activate(active.find((sheet) => sheet?.visibility === "Visible"));
  return model;
}

function gridOf(worksheet, dateSystem, namespace) {
  const columns = worksheet.columns ?? [];
  const columnStyles = columns.map(({ style }) => styleOf(style));
  // A cell in a file has only its own style, where the model lays it over its column's.
  const resets = columnStyles.map((style) => Object.fromEntries(Object.keys(style).map((key) => [key])));
  const [cells, cellStyles] = [[], []];
  worksheet.eachRow({ includeEmpty: true }, (line, rowNumber) => {
    for (let column = 0; column < line.cellCount; column++) {
      const cell = line.findCell(column + 1);
      if (!cell) continue;
      (cells[rowNumber - 1] ??= [])[column] = cellOf(cell, dateSystem, namespace);
      (cellStyles[rowNumber - 1] ??= [])[column] = { ...resets[column], ...styleOf(cell.style) };
    }
  });
  const columnWidths = columns.map(({ isCustomWidth, width }) => {
    return isCustomWidth ? Math.max(0, width - COLUMN_PADDING) : undefined;
  });
  return { cells, cellStyles, columnStyles, columnWidths };
}

function cellOf(cell, dateSystem, namespace) {
  if (cell.master !== cell) return "";
  if (!cell.formula) return valueOf(cell.value, dateSystem);
  const formula = typedFormula(cell.formula, namespace);
  if (cell.result === undefined) return uncalculatedCell(formula);
  return { formula, value: valueOf(cell.result, dateSystem) };
}

function valueOf(value, dateSystem) {
  if (value instanceof Date) return value.getTime() / MS_PER_DAY + dateSerial(1970, 1, 1, dateSystem);
  if (value === null || typeof value !== "object") return value ?? "";
  return value.richText?.map(({ text }) => text).join("") ?? value.error ?? valueOf(value.text, dateSystem);
}

function styleOf({ font, fill, alignment, border, numFmt }) {
  const colorOf = (color) => color?.argb && `#${color.argb.slice(-6)}`;
  const ruleOf = (edge) => edge?.style && (edge.style === "double" ? "double" : "single");
  const style = {
    bold: font?.bold,
    italic: font?.italic,
    size: font?.size !== DEFAULT_FONT.size && font?.size,
    color: colorOf(font?.color),
    fill: fill?.pattern === "solid" && colorOf(fill.fgColor),
    align: alignment?.horizontal,
    indent: alignment?.indent,
    wrap: alignment?.wrapText,
    numberFormat: numFmt,
    ruleAbove: ruleOf(border?.top),
    ruleBelow: ruleOf(border?.bottom),
  };
  return Object.fromEntries(Object.entries(style).filter(([, value]) => value));
}

function settingsOf(worksheet) {
  const { state, views, sheetProtection, autoFilter, pageSetup, headerFooter } = worksheet;
  const view = views?.[0] ?? {};
  const permissions = PERMISSIONS.filter(([, name]) => sheetProtection?.[name]);
  const [, leftFooter, rightFooter] = /^(?:&L(.*?))?(?:&R(.*))?$/s.exec(headerFooter?.oddFooter ?? "") ?? [];
  return {
    visibility: Object.keys(VISIBILITY).find((name) => VISIBILITY[name] === state) ?? "Visible",
    frozenRows: view.state === "frozen" ? (view.ySplit ?? 0) : 0,
    showGridlines: view.showGridLines !== false,
    protection: sheetProtection?.sheet
      ? { options: Object.fromEntries(permissions.map(([option]) => [option, true])) }
      : undefined,
    filter: autoFilter ? { area: areaOf(autoFilter) } : undefined,
    validations: dropDownsOf(worksheet),
    print: {
      orientation: pageSetup.orientation === "landscape" ? "Landscape" : "Portrait",
      zoom: pageSetup.fitToPage ? { horizontalFitToPages: pageSetup.fitToWidth } : undefined,
      titleRows: pageSetup.printTitlesRow && areaOf(pageSetup.printTitlesRow).rows,
      leftFooter,
      rightFooter,
    },
  };
}

/** exceljs lists a rule once for each cell that it covers. */
function dropDownsOf(worksheet) {
  const areas = new Map();
  for (const [address, rule] of Object.entries(worksheet.dataValidations.model)) {
    const area = areaOf(address);
    if (rule.type === "list") areas.set(rule, boundsOf(areas.get(rule) ?? area, area));
  }
  return [...areas].map(([rule, area]) => ({
    area,
    source: `=${rule.formulae[0]}`,
    showAlert: Boolean(rule.showErrorMessage),
  }));
}
