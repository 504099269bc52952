import { MAX_COLUMNS, MAX_ROWS, addressOf } from "./areas.js";

/** Office.js's own numbers for the events, by the name that it registers them under. */
export const EVENT_TYPES = {
  DataChanged: 10,
  Activated: 11,
  Added: 13,
  SelectionChanged: 14,
  Deleted: 15,
  FormatChanged: 18,
  RowSorted: 19,
  RowHiddenChanged: 22,
  ProtectionChanged: 24,
};

const rowsOf = ({ row, count }) => ({ row, column: 0, rows: count, columns: MAX_COLUMNS });
const columnsOf = ({ column, count }) => ({ row: 0, column, rows: MAX_ROWS, columns: count });

function dataChanged(changeType, area, origin) {
  const triggerSource = origin === "addin" ? "ThisLocalAddin" : "Unknown";
  return ["DataChanged", { changeType, address: addressOf(area), triggerSource, shiftDirection: "None" }];
}

/** Whether sorting or undoing fires onChanged is unconfirmed, so neither does. */
function cellsChanged({ area, origin }) {
  if (origin === "sort") return ["RowSorted", { address: addressOf({ ...area, columns: MAX_COLUMNS }) }];
  return ["addin", "user", "coauthor"].includes(origin)
    ? dataChanged("RangeEdited", area, origin)
    : undefined;
}

const EVENTS = {
  cells: cellsChanged,
  cleared: () => dataChanged("RangeEdited", rowsOf({ row: 0, count: MAX_ROWS }), "addin"),
  rowsInserted: (change) => dataChanged("RowInserted", rowsOf(change), change.origin),
  rowsDeleted: (change) => dataChanged("RowDeleted", rowsOf(change), change.origin),
  columnsInserted: (change) => dataChanged("ColumnInserted", columnsOf(change), change.origin),
  columnsDeleted: (change) => dataChanged("ColumnDeleted", columnsOf(change), change.origin),
  // Excel documents no event for hiding a column, for sizes, merges, conditional formats or drawings.
  styles: ({ area }) => ["FormatChanged", { address: addressOf(area) }],
  hiddenRows: ({ value }) => ["RowHiddenChanged", { changeType: value.length > 0 ? "Hidden" : "Unhidden" }],
  protection: ({ value }) => ["ProtectionChanged", { isProtected: value !== undefined }],
  activeSheet: () => ["Activated", {}],
  sheetAdded: () => ["Added", {}],
  sheetDeleted: () => ["Deleted", {}],
  selection: ({ areas }) => ["SelectionChanged", { address: areas.map(addressOf).join(",") }],
};

/** The event, if any, that Excel raises for a change to the model. */
export function eventFor(change) {
  const [name, details] = EVENTS[change.type]?.(change) ?? [];
  const source = change.origin === "coauthor" ? "Remote" : "Local";
  return name && { name, message: { ...details, source, worksheetId: change.sheetId } };
}
