import type { DropDown, PrintSetup, SheetLayout } from "../sheets/layout";
import { areaAddress, cellAddress, type Area } from "../values/cell";
import { escapeText, MAIN_NAMESPACE, RELATIONSHIPS_NAMESPACE, XML_DECLARATION } from "./escape";
import { listXml } from "./styles";
import { columnStyles, rowsXml, type Tables } from "./write-cells";
import { TABLE_PARTS_XML } from "./write-table";

/** In this element "1" forbids and "0" allows. */
const PROTECTION =
  '<sheetProtection sheet="1" objects="1" scenarios="1" formatCells="0" formatColumns="0" formatRows="0"' +
  ' autoFilter="0"/>';

/** Excel takes a footer of 255 characters, with its codes. */
const FOOTER_ROOM = 215;

/** Excel's widths include five pixels of padding, at seven pixels a character. */
const COLUMN_PADDING = 0.7109375;

/** So many fit in a laptop's window. */
const ROWS_ABOVE_SELECTION = 18;

/** What a sheet knows its drawing by. */
export const DRAWING_ID = "drawing";

export function onSheet(sheet: string, address: string): string {
  return `'${sheet.replaceAll("'", "''")}'!${address}`;
}

export function absoluteAddress(area: Area): string {
  return areaAddress(area).replace(/[A-Z]+|\d+/g, "$$$&");
}

export function filterArea({ rows, columns }: SheetLayout): Area {
  return { row: 0, column: 0, rows: Math.max(rows.length, 1), columns: Math.max(columns.length, 1) };
}

function dimensionXml(sheet: SheetLayout): string {
  const area = filterArea(sheet);
  const columns = sheet.rows.reduce((widest, row) => Math.max(widest, row.length), area.columns);
  return `<dimension ref="${areaAddress({ ...area, columns })}"/>`;
}

function paneXml({ frozenRows, opensAt }: SheetLayout): string {
  if (!frozenRows) return "";
  const top = cellAddress(Math.max(frozenRows, (opensAt?.row ?? 0) - ROWS_ABOVE_SELECTION), 0);
  const selected = opensAt
    ? ` activeCell="${cellAddress(opensAt.row, opensAt.column)}" sqref="${areaAddress(opensAt)}"`
    : "";
  return (
    `<pane ySplit="${frozenRows}" topLeftCell="${top}" activePane="bottomLeft" state="frozen"/>` +
    `<selection pane="bottomLeft"${selected}/>`
  );
}

function viewXml(sheet: SheetLayout, active: boolean): string {
  const attributes = `${sheet.hideGridlines ? ' showGridLines="0"' : ""}${active ? ' tabSelected="1"' : ""}`;
  return `<sheetViews><sheetView${attributes} workbookViewId="0">${paneXml(sheet)}</sheetView></sheetViews>`;
}

function columnsXml(sheet: SheetLayout, tables: Tables): string {
  const styles = columnStyles(sheet, tables.styles);
  const columns = sheet.columns.map(
    ({ width }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width + COLUMN_PADDING}"` +
      ` style="${styles[index]}" customWidth="1"/>`,
  );
  return columns.length === 0 ? "" : `<cols>${columns.join("")}</cols>`;
}

/** With no showErrorMessage, Excel offers the list and still takes other text. */
function dropDownXml({ area, choices }: DropDown): string {
  const source = escapeText(onSheet(choices.sheet, absoluteAddress(choices.area)));
  return (
    `<dataValidation type="list" allowBlank="1" sqref="${areaAddress(area)}">` +
    `<formula1>${source}</formula1></dataValidation>`
  );
}

function footerText(footer: string): string {
  let text = "";
  for (const character of footer) {
    if (text.length >= FOOTER_ROOM) return `${text}…`;
    text += character === "&" ? "&&" : character;
  }
  return text;
}

function printXml({ landscape, footer, pagesTall = 0 }: PrintSetup): string {
  // The size comes before the font, or a footer that starts with a digit would run into it.
  const codes = `&L&8&"-,Regular"${footerText(footer)}&R&8Page &P of &N`;
  return (
    '<pageMargins left="0.7" right="0.7" top="0.75" bottom="0.75" header="0.3" footer="0.3"/>' +
    `<pageSetup fitToWidth="1" fitToHeight="${pagesTall}" orientation="${landscape ? "landscape" : "portrait"}"/>` +
    `<headerFooter><oddFooter>${escapeText(codes)}</oddFooter></headerFooter>`
  );
}

/** The elements come in the order of CT_Worksheet (ECMA-376 part 1, 18.3.1.99). Excel rejects any other. */
export function* sheetXml(sheet: SheetLayout, active: boolean, tables: Tables): Generator<string> {
  yield `${XML_DECLARATION}<worksheet xmlns="${MAIN_NAMESPACE}">`;
  if (sheet.print) yield '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>';
  yield dimensionXml(sheet);
  yield viewXml(sheet, active);
  yield '<sheetFormatPr defaultRowHeight="15"/>';
  yield columnsXml(sheet, tables);
  yield "<sheetData>";
  yield* rowsXml(sheet, tables);
  yield "</sheetData>";
  if (sheet.protect) yield PROTECTION;
  if (sheet.filter) yield `<autoFilter ref="${areaAddress(filterArea(sheet))}"/>`;
  yield listXml("dataValidations", (sheet.dropDowns ?? []).map(dropDownXml));
  if (sheet.print) yield printXml(sheet.print);
  if (sheet.charts?.length) yield `<drawing xmlns:r="${RELATIONSHIPS_NAMESPACE}" r:id="${DRAWING_ID}"/>`;
  if (sheet.table) yield TABLE_PARTS_XML;
  yield "</worksheet>";
}
