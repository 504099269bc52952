import type { ColumnLayout, DropDown, PrintSetup, SheetLayout, StyledArea } from "../sheets/layout";
import { areaAddress } from "../values/cell";
import type { OnProgress } from "../values/progress";
import type { Call } from "./calls";
import { loadOwnCharts } from "./drawings";
import { setUpColumn } from "./columns";
import { pagesOf } from "./pages";
import {
  type Allowances,
  USUAL_ALLOWANCES,
  keepingProtection,
  protect,
  unprotect,
  withStructureOpen,
} from "./protection";
import { rangeOf, sheetOf } from "./ranges";
import { onNewSheet, setHidden } from "./sheets";
import { applyStyles, styleRange } from "./styles";
import type { Block } from "./workbook";
import { writePages } from "./write";

/** A footer holds 255 characters, with the page numbers and Excel's own codes. */
const MAX_FOOTER = 220;
/** As many pages tall as it takes. */
const MAX_PAGES_TALL = 9999;

/** Doubles each "&", which would start a code, and never cuts such a pair in two. */
function footerText(text: string): string {
  const escaped = text.replaceAll("&", "&&");
  return escaped.length <= MAX_FOOTER ? escaped : escaped.slice(0, MAX_FOOTER).replace(/&+$/, "");
}

function setUpPrinting(
  { pageLayout }: Excel.Worksheet,
  { landscape, titleRows, footer, pagesTall }: PrintSetup,
): void {
  pageLayout.orientation = landscape ? "Landscape" : "Portrait";
  pageLayout.zoom = { horizontalFitToPages: 1, verticalFitToPages: pagesTall ?? MAX_PAGES_TALL };
  if (titleRows > 0) pageLayout.setPrintTitleRows(`$1:$${titleRows}`);
  pageLayout.headersFooters.defaultForAllPages.leftFooter = footerText(footer);
  pageLayout.headersFooters.defaultForAllPages.rightFooter = "Page &P of &N";
}

export function queueColumnStyles(
  call: Call,
  sheetId: string,
  layout: ColumnLayout,
  { area, style }: StyledArea,
): void {
  for (let across = 0; across < area.columns; across++) {
    setUpColumn(sheetOf(call, sheetId), area.column + across, layout);
  }
  styleRange(rangeOf(call, { sheetId, area }), style);
}

function setUpSheet(sheet: Excel.Worksheet, layout: SheetLayout): void {
  layout.columns.forEach((column, index) => setUpColumn(sheet, index, column));
  sheet.showGridlines = !layout.hideGridlines;
  if (layout.frozenRows) sheet.freezePanes.freezeRows(layout.frozenRows);
  if (layout.print) setUpPrinting(sheet, layout.print);
}

export function queueDropDown(call: Call, sheetId: string, { area, choices }: DropDown): void {
  const fixed = areaAddress(choices.area).replace(/[A-Z]+|\d+/g, "$$$&");
  const { dataValidation } = rangeOf(call, { sheetId, area });
  dataValidation.clear();
  dataValidation.rule = {
    list: { inCellDropDown: true, source: `='${choices.sheet.replaceAll("'", "''")}'!${fixed}` },
  };
  dataValidation.errorAlert = { showAlert: false, style: "Information", title: "", message: "" };
}

/** The layout's cells as one rectangle, in pages. */
function cellPages(sheetId: string, { rows }: SheetLayout): Block[][] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const cells = rows.map((row) =>
    row.length === width ? row : [...row, ...Array<string>(width - row.length).fill("")],
  );
  return pagesOf([{ sheetId, row: 0, column: 0, cells }]);
}

interface Drawing {
  readonly sheetId: string;
  readonly layout: SheetLayout;
  readonly pages: readonly Block[][];
  /** Undefined leaves the sheet unprotected. */
  readonly allowances: Allowances | undefined;
  readonly onProgress: OnProgress | undefined;
}

/** Styles go first, or Excel would guess a number format for each formula. */
async function fill(call: Call, { sheetId, layout, pages, allowances, onProgress }: Drawing): Promise<void> {
  const label = `Drawing ${layout.name}`;
  onProgress?.({ label, done: 0, total: pages.length });
  setUpSheet(sheetOf(call, sheetId), layout);
  await applyStyles(call, sheetId, layout.styles);
  await writePages(call, pages, (progress) => onProgress?.({ ...progress, label }));
  if (layout.table) await (await import("./tables")).addTable(call, sheetId, layout.table);
  if (layout.charts?.length) await (await import("./charts")).addCharts(call, sheetId, layout.charts);
  for (const dropDown of layout.dropDowns ?? []) queueDropDown(call, sheetId, dropDown);
  if (layout.filter) {
    const area = { row: 0, column: 0, rows: layout.rows.length, columns: layout.columns.length };
    sheetOf(call, sheetId).autoFilter.apply(rangeOf(call, { sheetId, area }));
  }
  if (allowances) protect(call, sheetId, allowances);
  await call.sync();
}

export function drawNew(call: Call, layout: SheetLayout, onProgress?: OnProgress): Promise<string> {
  return withStructureOpen(call, () =>
    onNewSheet(call, layout.name, async (sheetId) => {
      const allowances = layout.protect ? USUAL_ALLOWANCES : undefined;
      await fill(call, { sheetId, layout, pages: cellPages(sheetId, layout), allowances, onProgress });
      if (layout.hidden) await setHidden(call, sheetId, true);
      return sheetId;
    }),
  );
}

/** Whatever hid or covered a cell of the old statement would hide a figure of the new one. */
function wipe(sheet: Excel.Worksheet): void {
  const everything = sheet.getRange();
  everything.unmerge();
  everything.conditionalFormats.clearAll();
  // Clearing "All" would take the user's comments and pop-up notes too.
  everything.clear("Hyperlinks");
  everything.clear("Contents");
  everything.clear("Formats");
  everything.dataValidation.clear();
  everything.rowHidden = false;
  everything.columnHidden = false;
  everything.format.autofitRows();
}

/** A sheet that was protected stays so, and one that the user has hidden stays hidden. */
export async function drawOver(
  call: Call,
  sheetId: string,
  layout: SheetLayout,
  onProgress?: OnProgress,
): Promise<string> {
  const pages = cellPages(sheetId, layout);
  const sheet = sheetOf(call, sheetId).load("visibility");
  const protection = sheet.protection.load(["protected", "options"]);
  const filter = sheet.autoFilter.load("enabled");
  const deleteOwnCharts = loadOwnCharts(sheet);
  await call.sync();

  const usual = layout.protect ? USUAL_ALLOWANCES : undefined;
  const allowances = protection.protected ? protection.options : usual;
  await keepingProtection(call, new Map(allowances ? [[sheetId, allowances]] : []), () => {
    if (protection.protected) unprotect(call, sheetId);
    if (filter.enabled) filter.remove();
    sheet.freezePanes.unfreeze();
    deleteOwnCharts();
    wipe(sheet);
    return fill(call, { sheetId, layout, pages, allowances, onProgress });
  });
  if (layout.hidden && sheet.visibility === Excel.SheetVisibility.visible)
    await setHidden(call, sheetId, true);
  return sheetId;
}
