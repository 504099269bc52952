import { ExcelError } from "../errors.js";
import { EVENT_TYPES } from "../events.js";
import { dateSerial } from "../typing.js";
import { range } from "./range.js";
import { workbookTables } from "./tables.js";
import { protectionMethods, worksheet } from "./worksheet.js";

function worksheets(api) {
  const { model, watched } = api;
  const registrations = Object.keys(EVENT_TYPES).flatMap((name) => [
    [`_Register${name}Event`, () => void watched.add(name)],
    [`_Unregister${name}Event`, () => void watched.delete(name)],
  ]);
  return {
    type: "WorksheetCollection",
    items: () => model.sheets.map(api.worksheet),
    methods: {
      ...Object.fromEntries(registrations),
      GetItem: (key) => api.worksheet(model.sheet(key)),
      GetItemOrNullObject: (key) => (model.find(key) ? api.worksheet(model.sheet(key)) : null),
      Add: (name) => api.worksheet(model.addSheet(name)),
    },
  };
}

function protection(model) {
  const { protect, unprotect } = protectionMethods(
    () => model.protection,
    (value) => model.setProtection(value),
  );
  return {
    type: "WorkbookProtection",
    get: { Protected: () => model.protection !== undefined },
    methods: { Protect: (password) => protect({ password }), Unprotect: unprotect },
  };
}

/** An object that Office.js may name again in a later batch. */
function kept(api, object) {
  const referenceId = `object${api.referencesMade++}`;
  const methods = { ...object.methods, _KeepReference() {} };
  api.references.set(referenceId, { ...object, methods, identity: { _ReferenceId: referenceId } });
  return api.references.get(referenceId);
}

function worksheetFunctions(api) {
  const date = (year, month, day) => {
    const serial = dateSerial(year, month, day, api.model.dateSystem);
    return kept(api, { type: "FunctionResult", get: { Value: () => serial } });
  };
  return { type: "Functions", methods: { Date: date } };
}

const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

function application(api) {
  const createWorkbook = (base64) => {
    const file = bytesOf(base64);
    return kept(api, { type: "WorkbookCreated", methods: { Open: () => api.shell.openWorkbook(file) } });
  };
  const { conditions } = api;
  return {
    type: "Application",
    get: { CalculationMode: () => (conditions.manualCalculation ? "Manual" : "Automatic") },
    set: { CalculationMode: (mode) => void (conditions.manualCalculation = mode === "Manual") },
    methods: { CreateWorkbook: createWorkbook },
  };
}

function selectedRange(api) {
  const { selection, activeSheetId } = api.model;
  if (selection.length !== 1) throw new ExcelError("InvalidSelection", "The selection is not one range.");
  return range(api, api.model.sheet(activeSheetId), selection[0]);
}

function services({ model, shell, functions }) {
  const setStartState = (state) => void (model.startupBehavior = state === "Inactive" ? "none" : "load");
  return {
    "Microsoft.ExcelServices.CustomFunctions": functions.service,
    "Microsoft.InternalService.AddinInternalService": {
      type: "AddinInternalService",
      methods: { NotifyActionHandlerReady() {} },
    },
    "Microsoft.AppRuntime.AppRuntimePersistenceService": {
      type: "AppRuntimePersistenceService",
      methods: {
        SetAppRuntimeStartState: setStartState,
        GetAppRuntimeStartState: () => (model.startupBehavior === "load" ? "Background" : "Inactive"),
      },
    },
    "Microsoft.AppRuntime.AppRuntimeService": {
      type: "AppRuntimeService",
      methods: { SetAppRuntimeState: (state) => shell.showPane(state === "Visible") },
    },
  };
}

/** The objects that Office.js's requests act on. */
export function createApi(parts) {
  const api = { ...parts, type: "Office", references: new Map(), referencesMade: 0, watched: new Set() };
  api.worksheet = (sheet) => worksheet(api, sheet);
  api.services = services(api);
  api.root = {
    type: "Workbook",
    get: { ReadOnly: () => api.conditions.readOnly },
    methods: {
      // What `Excel.createWorkbook` sends on the web.
      CreateAndOpenWorkbook: (base64) => api.shell.openWorkbook(bytesOf(base64)),
      GetSelectedRange: () => selectedRange(api),
      _RemoveReference: (id) => void api.references.delete(id),
      _RemoveAllReferences: () => api.references.clear(),
    },
    children: {
      Worksheets: () => worksheets(api),
      Tables: () => workbookTables(api),
      Protection: () => protection(api.model),
      Functions: () => worksheetFunctions(api),
      Application: () => application(api),
      CustomFunctions: () => api.functions.service,
    },
  };
  return api;
}
