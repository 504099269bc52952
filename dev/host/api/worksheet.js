import { WHOLE_SHEET, areaOf } from "../areas.js";
import { ExcelError, accessDenied, invalidArgument, notModelled } from "../errors.js";
import { comments } from "./comments.js";
import { drawings } from "./drawings.js";
import { checkUnprotected } from "./format.js";
import { range } from "./range.js";
import { tables } from "./tables.js";

/** Protecting twice is documented to fail. Unprotecting twice is unconfirmed, so it fails too. */
export function protectionMethods(current, update) {
  return {
    protect(protection) {
      if (current()) throw new ExcelError("InvalidOperation", "It is already protected.");
      update(protection);
    },
    unprotect(password) {
      if (!current()) throw new ExcelError("InvalidOperation", "It is not protected.");
      if (current().password !== password) throw invalidArgument("the password is wrong");
      update(undefined);
    },
  };
}

function protection(api, sheet) {
  const { protect, unprotect } = protectionMethods(
    () => sheet.protection,
    (value) => sheet.set("protection", value),
  );
  return {
    type: "WorksheetProtection",
    get: { Protected: () => sheet.protection !== undefined, Options: () => sheet.protection?.options ?? {} },
    methods: {
      Protect: (options = {}, password = undefined) => protect({ options, password }),
      Unprotect(password) {
        if (api.faults.takeUnprotectFailure()) throw accessDenied("the sheet");
        unprotect(password);
      },
    },
  };
}

function autoFilter(sheet) {
  const existing = () => {
    checkUnprotected(sheet);
    if (!sheet.filter) throw new ExcelError("InvalidOperation", "The sheet has no filter.");
    return sheet.filter;
  };
  const rowsFailing = (area, column, { filterOn, values }) => {
    if (filterOn !== "Values") throw notModelled(`filtering on ${filterOn}`);
    const rows = Array.from({ length: area.rows - 1 }, (_, index) => area.row + 1 + index);
    return new Set(rows.filter((row) => !values.includes(String(sheet.cellAt(row, area.column + column)))));
  };
  return {
    type: "AutoFilter",
    get: {
      Enabled: () => sheet.filter !== undefined,
      IsDataFiltered: () => sheet.filter?.hiddenRows !== undefined,
    },
    methods: {
      Apply({ area }, column, criteria) {
        checkUnprotected(sheet);
        if (!sheet.usedArea()) throw new ExcelError("InvalidOperation", "There is nothing to filter.");
        sheet.set("filter", { area, hiddenRows: criteria && rowsFailing(area, column, criteria) });
      },
      ClearCriteria: () => sheet.set("filter", { area: existing().area }),
      Remove: () => existing() && sheet.set("filter", undefined),
    },
  };
}

function pageLayout(sheet) {
  const setter = (name) => (value) => {
    checkUnprotected(sheet);
    const print = { ...sheet.print, [name]: value };
    if (`${print.leftFooter ?? ""}${print.rightFooter ?? ""}`.length > 250)
      throw invalidArgument("a long footer");
    sheet.set("print", print);
  };
  const footer = {
    type: "HeaderFooter",
    set: { LeftFooter: setter("leftFooter"), RightFooter: setter("rightFooter") },
  };
  return {
    type: "PageLayout",
    set: { Orientation: setter("orientation"), Zoom: setter("zoom") },
    methods: { SetPrintTitleRows: (address) => setter("titleRows")(areaOf(address).rows) },
    children: {
      HeadersFooters: () => ({ type: "HeaderFooterGroup", children: { DefaultForAllPages: () => footer } }),
    },
  };
}

function freezePanes(sheet) {
  return {
    type: "WorksheetFreezePanes",
    methods: {
      FreezeRows: (count) => sheet.set("frozenRows", count),
      Unfreeze: () => sheet.set("frozenRows", 0),
    },
  };
}

export function worksheet(api, sheet) {
  const { model } = api;
  return {
    type: "Worksheet",
    identity: { Id: sheet.id },
    get: { Id: () => sheet.id, Name: () => sheet.name, Visibility: () => sheet.visibility },
    set: {
      Name: (name) => model.renameSheet(sheet, name),
      Visibility: (visibility) => model.setVisibility(sheet, visibility),
      Gridlines: (show) => sheet.set("showGridlines", show),
    },
    methods: {
      GetRange: (address) => range(api, sheet, areaOf(address ?? WHOLE_SHEET)),
      GetRangeByIndexes: (row, column, rows, columns) => range(api, sheet, { row, column, rows, columns }),
      GetUsedRangeOrNullObject(valuesOnly) {
        if (!valuesOnly) throw notModelled("a used range that counts formats");
        const area = sheet.usedArea();
        return area ? range(api, sheet, area) : null;
      },
      Activate: () => model.activate(sheet),
      Delete: () => model.deleteSheet(sheet),
    },
    children: {
      Protection: () => protection(api, sheet),
      AutoFilter: () => autoFilter(sheet),
      FreezePanes: () => freezePanes(sheet),
      PageLayout: () => pageLayout(sheet),
      Tables: () => tables(api, sheet),
      Comments: () => comments(api, sheet),
      Shapes: () => drawings(sheet, "picture"),
      Charts: () => drawings(sheet, "chart"),
    },
  };
}
