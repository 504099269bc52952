import { ExcelError, invalidArgument, notModelled } from "../errors.js";
import {
  addTable,
  bodyOf,
  changeTable,
  headersOf,
  renameTable,
  resizeTable,
  showTotals,
  sortTable,
} from "../tables.js";
import { checkUnprotected } from "./format.js";
import { range } from "./range.js";

/** Gives a function that changes the sheet only while that is unprotected. */
const changing =
  (sheet, change) =>
  (...given) => {
    checkUnprotected(sheet);
    return change(...given);
  };

function column(sheet, table, index) {
  if (!(index in headersOf(sheet, table))) throw invalidArgument("the table has no such column");
  const rename = (name) => {
    const others = headersOf(sheet, table).toSpliced(index, 1);
    if (others.some((other) => other.toLowerCase() === name.toLowerCase()))
      throw invalidArgument("another column has that name");
    sheet.put(table.area.row, table.area.column + index, [[name]], "addin");
  };
  return {
    type: "TableColumn",
    identity: { Id: index + 1 },
    get: { Name: () => headersOf(sheet, table)[index] },
    set: { Name: changing(sheet, rename) },
  };
}

function columns(sheet, table) {
  return {
    type: "TableColumnCollection",
    items: () => headersOf(sheet, table).map((_, index) => column(sheet, table, index)),
    methods: { GetItemAt: (index) => column(sheet, table, index) },
  };
}

function sort(sheet, table) {
  const reapply = () => {
    if (!table.sortFields) throw notModelled("reapplying the sort of a table that has none");
    sortTable(sheet, table, table.sortFields);
  };
  return {
    type: "TableSort",
    get: { Fields: () => table.sortFields ?? [] },
    methods: {
      Apply: changing(sheet, (fields) => sortTable(sheet, table, fields)),
      Reapply: changing(sheet, reapply),
    },
  };
}

function tableObject(api, sheet, table) {
  const remove = () => {
    showTotals(sheet, table, false, "addin");
    sheet.clearCells(table.area, "addin");
    sheet.set("tables", sheet.tables.toSpliced(sheet.tables.indexOf(table), 1));
  };
  return {
    type: "Table",
    identity: { Id: table.id },
    get: {
      Id: () => table.id,
      Name: () => table.name,
      ShowHeaders: () => true,
      ShowTotals: () => Boolean(table.showTotals),
    },
    set: {
      Name: changing(sheet, (name) => renameTable(api.model, sheet, table, name)),
      Style: changing(sheet, (style) => changeTable(sheet, table, { style })),
      ShowTotals: changing(sheet, (isShown) => showTotals(sheet, table, isShown, "addin")),
    },
    methods: {
      GetDataBodyRange: () => range(api, sheet, bodyOf(table)),
      Resize: changing(sheet, ({ area }) => resizeTable(sheet, table, area, "addin")),
      ClearFilters: changing(sheet, () => changeTable(sheet, table, { hiddenRows: undefined })),
      Delete: changing(sheet, remove),
    },
    children: {
      Columns: () => columns(sheet, table),
      Sort: () => sort(sheet, table),
      AutoFilter: () => ({
        type: "AutoFilter",
        get: { IsDataFiltered: () => table.hiddenRows !== undefined },
      }),
    },
  };
}

/** Office.js names a table that it has once been given by its id in the workbook's collection. */
export function workbookTables(api) {
  const byId = (id) => {
    const owner = api.model.sheets.find((sheet) => sheet.tables.some((table) => table.id === id));
    if (!owner) throw new ExcelError("ItemNotFound", `The requested resource doesn't exist: ${id}.`);
    return tables(api, owner).methods.GetItem(id);
  };
  return { type: "TableCollection", methods: { GetItem: byId } };
}

export function tables(api, sheet) {
  const byKey = (key) => {
    const table = sheet.tables.find(({ id, name }) => id === key || name.toLowerCase() === key.toLowerCase());
    if (!table) throw new ExcelError("ItemNotFound", `The requested resource doesn't exist: ${key}.`);
    return tableObject(api, sheet, table);
  };
  const add = ({ area }, hasHeaders) => {
    if (!area || !hasHeaders) throw notModelled("a table other than of a Range with headers");
    return tableObject(api, sheet, addTable(api.model, sheet, area, "addin"));
  };
  return {
    type: "TableCollection",
    items: () => sheet.tables.map((table) => tableObject(api, sheet, table)),
    methods: { GetItem: byKey, Add: changing(sheet, add) },
  };
}
