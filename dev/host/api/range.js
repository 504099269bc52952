import { format as applyFormat, isDateFormat } from "numfmt";
import { MAX_COLUMNS, MAX_ROWS, boundsOf, isOnSheet, mapArea, overlap } from "../areas.js";
import { ExcelError, invalidArgument, notModelled } from "../errors.js";
import { cellProperties, checkUnprotected, rangeFormat, styleOf } from "./format.js";

const MAX_CELLS_READ = 5_000_000;
const DAYS_FROM_1900_TO_1904 = 1462;

function checkSize(area, rows, columns) {
  if (rows !== area.rows || columns !== area.columns) {
    throw invalidArgument("the number of rows or columns doesn't match the size of the range");
  }
}

function checkGrid(area, grid) {
  if (!Array.isArray(grid) || !grid.every(Array.isArray)) throw notModelled("one value for a whole range");
  checkSize(area, grid.length, grid[0]?.length);
  for (const line of grid) checkSize(area, grid.length, line.length);
}

/** On a filtered sheet, rows meant for hidden rows slide onto the next visible ones (office-js issue 224). */
function writeCells(sheet, area, inputs) {
  checkUnprotected(sheet);
  checkGrid(area, inputs);
  const hiddenRows = sheet.filteredRows();
  if (!hiddenRows) return void sheet.enter(area.row, area.column, inputs, "addin");
  const visibleRows = inputs.map((_, index) => area.row + index).filter((row) => !hiddenRows.has(row));
  visibleRows.forEach((row, index) => sheet.enter(row, area.column, [inputs[index]], "addin"));
}

function writeNumberFormats(sheet, area, formats) {
  checkUnprotected(sheet);
  const isSingle = typeof formats === "string" || (formats.length === 1 && formats[0].length === 1);
  if (isSingle) {
    const numberFormat = [formats].flat(2)[0];
    return numberFormat === null ? undefined : sheet.style(area, { numberFormat });
  }
  checkGrid(area, formats);
  const styles = formats.map((line) => line.map((numberFormat) => numberFormat && { numberFormat }));
  sheet.styleEach(area, styles);
}

function setCellProperties(sheet, area, properties) {
  checkUnprotected(sheet);
  checkGrid(area, properties);
  const styleOfCell = ({ format, ...others }) => {
    if (Object.keys(others).length > 0) throw notModelled(`the cell properties ${Object.keys(others)}`);
    return format && styleOf(format);
  };
  sheet.styleEach(
    area,
    properties.map((line) => line.map(styleOfCell)),
  );
}

function clear(sheet, area, applyTo = "All") {
  checkUnprotected(sheet);
  if (applyTo === "Contents") return sheet.clearCells(area, "addin");
  if (
    !["All", "Formats", "Hyperlinks"].includes(applyTo) ||
    area.rows < MAX_ROWS ||
    area.columns < MAX_COLUMNS
  ) {
    throw notModelled(`clearing "${applyTo}" from part of a sheet`);
  }
  // The model has no hyperlinks.
  if (applyTo === "Formats") sheet.clearStyles();
  if (applyTo === "All") sheet.clearAll();
}

/** Whether a rule may be set over another is unconfirmed, so it may not. */
function dataValidation(model, sheet, area) {
  checkUnprotected(sheet);
  const isHere = (validation) => overlap(validation.area, area);
  const elsewhere = () => sheet.validations.filter((validation) => !isHere(validation));
  const setRule = ({ list }) => {
    const [, name] = /^='(.+)'!\$[A-Z]+\$\d+:\$[A-Z]+\$\d+$/.exec(list?.source) ?? [];
    if (!name) throw notModelled("a validation rule other than a list in a fixed range");
    if (!model.find(name.replaceAll("''", "'"))) throw invalidArgument(`there is no sheet called ${name}`);
    if (sheet.validations.some(isHere)) throw invalidArgument("the cells already have a rule");
    sheet.set("validations", [...elsewhere(), { area, source: list.source, showAlert: true }]);
  };
  const setAlert = ({ showAlert }) =>
    sheet.set("validations", [...elsewhere(), { ...sheet.validations.find(isHere), showAlert }]);
  return {
    type: "DataValidation",
    set: { Rule: setRule, ErrorAlert: setAlert },
    methods: { Clear: () => sheet.set("validations", elsewhere()) },
  };
}

function shiftRows(sheet, area, count) {
  checkUnprotected(sheet);
  if (area.columns < MAX_COLUMNS) throw notModelled("inserting or deleting less than whole rows");
  sheet.shiftRows(area.row, count, "addin");
}

/** Empties one of the sheet's lists. Whether clearing a range does so too is unconfirmed, so it doesn't. */
function removeAll(sheet, area, list) {
  checkUnprotected(sheet);
  if (area.rows < MAX_ROWS || area.columns < MAX_COLUMNS) throw notModelled(`${list} of part of a sheet`);
  if (sheet[list].length > 0) sheet.set(list, []);
}

function unhide(sheet, area, list, isHidden) {
  if (isHidden) throw notModelled("hiding rows or columns");
  removeAll(sheet, area, list);
}

function sortRows(sheet, area, [{ key, ascending }]) {
  checkUnprotected(sheet);
  const rows = sheet.read(area);
  if (rows.some((row) => typeof row[key] !== "number")) throw notModelled("sorting by anything but numbers");
  rows.sort((a, b) => (ascending ? a[key] - b[key] : b[key] - a[key]));
  sheet.put(area.row, area.column, rows, "sort");
}

/** True when all of the rows are hidden, false when none is, and otherwise null. */
function areRowsHidden(sheet, { row, rows }) {
  const hidden = new Set([...sheet.hiddenRows, ...(sheet.filteredRows() ?? [])]);
  const count = [...hidden].filter((each) => each >= row && each < row + rows).length;
  return count > 0 && count < rows ? null : count > 0;
}

const valueAt = (sheet, row, column) => sheet.cellAt(row, column).value ?? sheet.cellAt(row, column);

function valueType(value) {
  return value === "" ? "Empty" : { number: "Double", string: "String", boolean: "Boolean" }[typeof value];
}

function shownText(value, numberFormat, dateSystem) {
  const isShifted = dateSystem === 1904 && typeof value === "number" && isDateFormat(numberFormat);
  return applyFormat(numberFormat, isShifted ? value + DAYS_FROM_1900_TO_1904 : value);
}

export function range(api, sheet, area) {
  if (!isOnSheet(area)) throw invalidArgument("the range is not on the sheet");
  const live = () => api.model.sheet(sheet.id);
  const read = (at) => (area.rows * area.columns > MAX_CELLS_READ ? null : mapArea(area, at));
  const readCells = (part) =>
    read((row, column) => sheet.cellAt(row, column)[part] ?? sheet.cellAt(row, column));
  const referenceId = `range${api.referencesMade++}`;
  const object = {
    type: "Range",
    area,
    identity: { _ReferenceId: referenceId },
    get: {
      RowIndex: () => area.row,
      ColumnIndex: () => area.column,
      RowCount: () => area.rows,
      ColumnCount: () => area.columns,
      Values() {
        api.stats.cellsRead += area.rows * area.columns;
        return readCells("value");
      },
      Formulas: () => readCells("formula"),
      NumberFormat: () => read((row, column) => sheet.numberFormatAt(row, column)),
      ValueTypes: () => read((row, column) => valueType(valueAt(sheet, row, column))),
      Text: () =>
        read((row, column) =>
          shownText(valueAt(sheet, row, column), sheet.numberFormatAt(row, column), api.model.dateSystem),
        ),
      RowHidden: () => areRowsHidden(sheet, area),
    },
    set: {
      Values: (inputs) => writeCells(live(), area, inputs),
      Formulas: (inputs) => writeCells(live(), area, inputs),
      RowHidden: (isHidden) => unhide(live(), area, "hiddenRows", isHidden),
      ColumnHidden: (isHidden) => unhide(live(), area, "hiddenColumns", isHidden),
      NumberFormat: (formats) => writeNumberFormats(live(), area, formats),
    },
    methods: {
      _KeepReference() {},
      _ValidateArraySize: (rows, columns) => checkSize(area, rows, columns),
      GetRow: (index) => range(api, sheet, { ...area, row: area.row + index, rows: 1 }),
      GetBoundingRect: (other) => range(api, sheet, boundsOf(area, other.area)),
      GetCellProperties: (wanted) =>
        read((row, column) => cellProperties(sheet.styleAt(row, column), wanted)),
      SetCellProperties: (properties) => setCellProperties(live(), area, properties),
      Clear: (applyTo) => clear(live(), area, applyTo),
      Unmerge: () => removeAll(live(), area, "merges"),
      Insert() {
        shiftRows(live(), area, area.rows);
        return range(api, sheet, area);
      },
      Delete: () => shiftRows(live(), area, -area.rows),
      Select() {
        if (api.model.activeSheetId !== sheet.id)
          throw new ExcelError("InvalidOperation", "The sheet isn't active.");
        api.model.select(live(), [area]);
      },
    },
    children: {
      Format: () => rangeFormat(live(), area),
      ConditionalFormats: () => ({
        type: "ConditionalFormatCollection",
        methods: { ClearAll: () => removeAll(live(), area, "conditionalFormats") },
      }),
      DataValidation: () => dataValidation(api.model, live(), area),
      Sort: () => ({ type: "RangeSort", methods: { Apply: (fields) => sortRows(live(), area, fields) } }),
      Worksheet: () => api.worksheet(live()),
    },
  };
  api.references.set(referenceId, object);
  return object;
}
