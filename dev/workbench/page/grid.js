import { MAX_COLUMNS, MAX_ROWS } from "../../host/areas.js";
import { BASE_STYLE } from "./looks.js";
import {
  coreWords,
  createUniver,
  DateSystem,
  ILayoutService,
  LocaleType,
  mergeLocales,
  mergeWorksheetSnapshotWithDefault,
  RANGE_TYPE,
  UniverSheetsCorePreset,
  UniverSheetsDataValidationPreset,
  validationWords,
} from "./vendor-univer.js";

export const UNIT_ID = "workbook";

/** Univer's sheets have a size, and a formula can't spill past it. */
export const SPARE = { rows: 10_000, columns: 30 };

export function emptySheet({ id, name }) {
  return mergeWorksheetSnapshotWithDefault({
    id,
    name,
    rowCount: SPARE.rows,
    columnCount: SPARE.columns,
    defaultRowHeight: 20,
    defaultColumnWidth: 72,
    defaultStyle: BASE_STYLE,
  });
}

/** Univer's toolbar and menus are off, because the model has no place for most of what they do. */
const CORE = {
  container: "grid",
  toolbar: false,
  contextMenu: false,
  footer: { menus: false },
  disableTextFormatAlert: true,
  disableTextFormatMark: true,
  sheets: {
    disableForceStringAlert: true,
    disableForceStringMark: true,
    clipboardConfig: { hidePasteOptions: true },
  },
};

/** Starts Univer with the model's sheets, empty. */
export async function createGrid(model) {
  const { univer, univerAPI: api } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: mergeLocales(coreWords, validationWords) },
    presets: [UniverSheetsCorePreset(CORE), UniverSheetsDataValidationPreset({ showEditOnDropdown: false })],
  });
  const rendered = new Promise((resolve) => {
    api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => {
      if (stage === api.Enum.LifecycleStages.Rendered) resolve();
    });
  });
  const workbook = api.createWorkbook({
    id: UNIT_ID,
    dateSystem: model.dateSystem === 1904 ? DateSystem.Date1904 : DateSystem.Date1900,
    sheetOrder: model.sheets.map(({ id }) => id),
    sheets: Object.fromEntries(model.sheets.map((sheet) => [sheet.id, emptySheet(sheet)])),
  });
  await rendered;
  keepFocusInPane();
  const service = (name) => univer.__getInjector().get(name);
  return { api, workbook, service, focus: () => service(ILayoutService).focus() };
}

/** Univer takes the keyboard whenever its selection moves. Excel leaves it in the pane until a click. */
function keepFocusInPane() {
  const pane = document.querySelector("iframe");
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.activeElement !== pane) focus.call(this, options);
  };
  const leavePane = () => {
    if (document.activeElement !== pane) return;
    pane.blur();
    window.focus();
  };
  document.getElementById("grid").addEventListener("pointerdown", leavePane, { capture: true });
}

/** An area as a Univer range, cut to the sheet's size. */
export function rangeOf({ row, column, rows, columns }, worksheet) {
  let rangeType = RANGE_TYPE.NORMAL;
  if (rows === MAX_ROWS) rangeType = RANGE_TYPE.COLUMN;
  if (columns === MAX_COLUMNS) rangeType = rows === MAX_ROWS ? RANGE_TYPE.ALL : RANGE_TYPE.ROW;
  return {
    startRow: row,
    startColumn: column,
    endRow: Math.min(row + rows, worksheet.getMaxRows()) - 1,
    endColumn: Math.min(column + columns, worksheet.getMaxColumns()) - 1,
    rangeType,
  };
}

export function areaOfRange({ startRow, startColumn, endRow, endColumn, rangeType }) {
  const isFullHeight = rangeType === RANGE_TYPE.COLUMN || rangeType === RANGE_TYPE.ALL;
  const isFullWidth = rangeType === RANGE_TYPE.ROW || rangeType === RANGE_TYPE.ALL;
  return {
    row: startRow,
    column: startColumn,
    rows: isFullHeight ? MAX_ROWS : endRow - startRow + 1,
    columns: isFullWidth ? MAX_COLUMNS : endColumn - startColumn + 1,
  };
}
