// A table is { id, name, area, style, totals, showTotals, hiddenRows, sortFields }. Its `area` is the headers and
// the body, so its columns are named by the cells of the area's first row. `totals` are the cells of its totals
// row, which it remembers while that is off. `hiddenRows` is a Set while it is filtered.
import { isOnSheet, overlap } from "./areas.js";
import { ExcelError, invalidArgument, notModelled } from "./errors.js";

const valueOf = (cell) => cell?.value ?? cell;

export const bodyOf = ({ area }) => ({ ...area, row: area.row + 1, rows: area.rows - 1 });
export const wholeOf = ({ area, showTotals }) => ({ ...area, rows: area.rows + Number(Boolean(showTotals)) });
export const headersOf = (sheet, { area }) => sheet.read({ ...area, rows: 1 })[0].map(String);
const totalsAreaOf = ({ area }) => ({ ...area, row: area.row + area.rows, rows: 1 });

/** Excel's order: numbers, text, Booleans, and blanks last in either direction. */
export function compareCells(a, b, direction) {
  if (a === "" || b === "") return Number(a === "") - Number(b === "");
  const rank = (value) => ["number", "string", "boolean"].indexOf(typeof value);
  return direction * (rank(a) - rank(b) || (typeof a === "string" ? a.localeCompare(b) : a - b));
}

export function changeTable(sheet, table, changes) {
  Object.assign(table, changes);
  sheet.set("tables", sheet.tables);
}

function checkArea(sheet, area, own) {
  if (!isOnSheet(area) || area.rows < 2) throw invalidArgument("a table needs headers and a row");
  if (sheet.tables.some((other) => other !== own && overlap(wholeOf(other), area)))
    throw new ExcelError("InvalidOperation", "A table can't overlap another table.");
}

/** Excel names a column whose header is empty. It would renumber a repeated one, unasked. */
function nameColumns(sheet, table, origin) {
  const headers = headersOf(sheet, table).map((header, index) => header || `Column${index + 1}`);
  if (new Set(headers.map((header) => header.toLowerCase())).size < headers.length)
    throw notModelled("a table with two columns of one name");
  sheet.put(table.area.row, table.area.column, [headers], origin);
}

const tablesIn = (model) => model.sheets.flatMap(({ tables }) => tables);

export function freeTableName(model, stem) {
  const taken = new Set(tablesIn(model).map(({ name }) => name.toLowerCase()));
  let number = 1;
  while (taken.has(`${stem}${number}`.toLowerCase())) number++;
  return stem + number;
}

export function addTable(model, sheet, area, origin) {
  checkArea(sheet, area);
  const table = {
    id: crypto.randomUUID(),
    name: freeTableName(model, "Table"),
    area,
    style: "TableStyleMedium2",
  };
  nameColumns(sheet, table, origin);
  sheet.set("tables", [...sheet.tables, table]);
  return table;
}

export function renameTable(model, sheet, table, name) {
  if (!/^[\p{L}_\\][\p{L}\d_.]*$/u.test(name) || /^([A-Z]{1,3}\d+|[RC])$/i.test(name))
    throw invalidArgument(`a table can't be called "${name}"`);
  if (tablesIn(model).some((other) => other !== table && other.name.toLowerCase() === name.toLowerCase()))
    throw new ExcelError("ItemAlreadyExists", "A resource with the same name already exists.");
  changeTable(sheet, table, { name });
}

/**
 * It moves no cell: the table takes in what it comes to cover, and leaves behind what it no longer does. That it
 * fills a calculated column down is unconfirmed, so it doesn't.
 */
export function resizeTable(sheet, table, area, origin) {
  if (table.showTotals || table.hiddenRows) throw notModelled("resizing a table that has totals or a filter");
  if (area.row !== table.area.row || !overlap(area, table.area))
    throw invalidArgument("the headers must stay in their row, and the new range overlap the old");
  checkArea(sheet, area, table);
  changeTable(sheet, table, { area });
  nameColumns(sheet, table, origin);
}

export function showTotals(sheet, table, isShown, origin) {
  if (Boolean(table.showTotals) === isShown) return;
  const area = totalsAreaOf(table);
  const [cells] = sheet.read(area);
  if (isShown && cells.some((cell) => cell !== "")) throw notModelled("totals that push cells down");
  if (isShown) sheet.put(area.row, area.column, [table.totals ?? ["Total"]], origin);
  else sheet.clearCells(area, origin);
  changeTable(sheet, table, isShown ? { showTotals: true } : { showTotals: false, totals: cells });
}

/** `fields` are { key, ascending }, with the key counted from the table's first column. */
export function sortTable(sheet, table, fields) {
  const [{ key, ascending }] = fields;
  const body = bodyOf(table);
  const rows = sheet.read(body);
  rows.sort((a, b) => compareCells(valueOf(a[key]), valueOf(b[key]), ascending ? 1 : -1));
  sheet.put(body.row, body.column, rows, "sort");
  changeTable(sheet, table, { sortFields: fields });
}

export function filterTable(sheet, table, key, keep) {
  const body = bodyOf(table);
  const hidden = sheet
    .read(body)
    .flatMap((cells, index) => (keep(valueOf(cells[key])) ? [] : body.row + index));
  changeTable(sheet, table, { hiddenRows: new Set(hidden) });
}

/** Follows whole rows or columns that are inserted at `index`, or deleted there when `count` is negative. */
export function shiftTables(sheet, [start, size], index, count) {
  const moved = (edge) => (edge < index ? edge : Math.max(edge + count, index));
  for (const table of sheet.tables) {
    const { [start]: first, [size]: length } = table.area;
    const end = index < first + length ? moved(first + length) : first + length;
    table.area = { ...table.area, [start]: moved(first), [size]: end - moved(first) };
  }
}
