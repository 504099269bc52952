import { Zip, ZipDeflate } from "fflate";
import type { SheetLayout } from "../sheets/layout";
import { CELL_CHARACTERS } from "../values/cell";
import { finish, type Work } from "../values/progress";
import type { AddIns } from "./add-ins";
import { joinBytes } from "./bytes";
import { escapeText, MAIN_NAMESPACE, RELATIONSHIPS_NAMESPACE, textXml, XML_DECLARATION } from "./escape";
import { filesOf, type PackagedFile, type Part } from "./package-parts";
import { Numbering, StyleTable } from "./styles";
import { chartXml } from "./write-chart";
import { chartAnchorXml, chartId, drawingXml } from "./write-drawing";
import { absoluteAddress, DRAWING_ID, filterArea, onSheet, sheetXml } from "./write-sheet";
import { tableParts } from "./write-table";

/** Characters of XML gathered before they are compressed. */
const BATCH = 1 << 18;

/** The bytes of an .xlsx file. The same sheets always give the same bytes. */
export function writeWorkbook(sheets: readonly SheetLayout[], addIns?: AddIns): Uint8Array<ArrayBuffer> {
  return finish(writingWorkbook(sheets, addIns));
}

/** The same, for a workbook so large that writing it at one go would hold up Excel. */
export function* writingWorkbook(
  sheets: readonly SheetLayout[],
  addIns?: AddIns,
): Work<Uint8Array<ArrayBuffer>> {
  checkSheetNames(sheets);
  const active = sheets.findIndex((sheet) => !sheet.hidden);
  if (active < 0) throw new RangeError("A workbook needs a visible sheet.");
  const tables = { styles: new StyleTable(), strings: new Numbering() };
  // The generators run in this order, so the tables are full by the time that they are written.
  const parts: Part[] = [
    ...sheets.map((sheet, index) => ({
      path: `xl/worksheets/sheet${index + 1}.xml`,
      kind: "worksheet",
      xml: sheetXml(sheet, index === active, tables),
      parts: [...drawingParts(sheet, index + 1), ...tableParts(sheet, index + 1)],
    })),
    { path: "xl/styles.xml", kind: "styles", xml: tables.styles.xml() },
    { path: "xl/sharedStrings.xml", kind: "sharedStrings", xml: stringsXml(tables.strings) },
  ];
  const workbook = {
    path: "xl/workbook.xml",
    kind: "officeDocument",
    xml: [workbookXml(sheets, active)],
    parts,
  };
  return yield* zipped(filesOf(addIns ? [workbook, taskPanesPart(addIns)] : [workbook]));
}

/** A sheet with charts has one drawing, which holds them all. */
function drawingParts(sheet: SheetLayout, number: number): Part[] {
  const { charts = [] } = sheet;
  if (charts.length === 0) return [];
  const parts = charts.map((chart, index) => ({
    id: chartId(index),
    path: `xl/charts/chart${number}_${index + 1}.xml`,
    kind: "chart",
    xml: [chartXml(sheet, chart)],
  }));
  const xml = [drawingXml(charts.map((chart, index) => chartAnchorXml(chart, index)))];
  return [{ id: DRAWING_ID, path: `xl/drawings/drawing${number}.xml`, kind: "drawing", xml, parts }];
}

function taskPanesPart({ taskPanes, extensions }: AddIns): Part {
  const parts = extensions.map(({ id, xml }, index) => ({
    id,
    path: `xl/webextensions/webextension${index + 1}.xml`,
    kind: "webextension",
    xml: [xml],
  }));
  return { path: "xl/webextensions/taskpanes.xml", kind: "webextensiontaskpanes", xml: [taskPanes], parts };
}

function checkSheetNames(sheets: readonly SheetLayout[]): void {
  const taken = new Set(["history"]);
  for (const { name } of sheets) {
    if (!/^[^\\/?*[\]:]{1,31}$/.test(name) || /^'|'$/.test(name) || taken.has(name.toLowerCase())) {
      throw new RangeError(`Excel would not open a workbook with this sheet name: ${name}`);
    }
    taken.add(name.toLowerCase());
  }
}

function* zipped(files: readonly PackagedFile[]): Work<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  const encoder = new TextEncoder();
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [done, [path, xml]] of files.entries()) {
    const file = new ZipDeflate(path, { level: 2 });
    file.mtime = new Date(2000, 0, 1);
    zip.add(file);
    let batch = "";
    for (const piece of xml) {
      batch += piece;
      if (batch.length < BATCH) continue;
      file.push(encoder.encode(batch));
      batch = "";
      yield { label: "Writing the workbook", done, total: files.length };
    }
    file.push(encoder.encode(batch), true);
  }
  zip.end();
  return joinBytes(chunks);
}

/** Excel keeps a sheet's filter range, print area and repeated rows as built-in names. */
function definedNamesXml(sheet: SheetLayout, index: number): string {
  const define = (attributes: string, address: string): string =>
    `<definedName ${attributes} localSheetId="${index}">${escapeText(onSheet(sheet.name, address))}</definedName>`;
  const { titleRows, isOnScreenOnly } = sheet.print ?? {};
  const emptyCell = { row: 0, column: sheet.columns.length, rows: 1, columns: 1 };
  return [
    sheet.filter ? define('name="_xlnm._FilterDatabase" hidden="1"', absoluteAddress(filterArea(sheet))) : "",
    isOnScreenOnly ? define('name="_xlnm.Print_Area"', absoluteAddress(emptyCell)) : "",
    titleRows ? define('name="_xlnm.Print_Titles"', `$1:$${titleRows}`) : "",
  ].join("");
}

function workbookXml(sheets: readonly SheetLayout[], active: number): string {
  const names = sheets.map(definedNamesXml).join("");
  return [
    `${XML_DECLARATION}<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONSHIPS_NAMESPACE}">`,
    `<workbookPr/><bookViews><workbookView activeTab="${active}"/></bookViews><sheets>`,
    ...sheets.map(
      ({ name, hidden }, index) =>
        `<sheet name="${escapeText(name)}" sheetId="${index + 1}"${hidden ? ' state="hidden"' : ""}` +
        ` r:id="rId${index + 1}"/>`,
    ),
    "</sheets>",
    names && `<definedNames>${names}</definedNames>`,
    "</workbook>",
  ].join("");
}

function* stringsXml(strings: Numbering): Generator<string> {
  yield `${XML_DECLARATION}<sst xmlns="${MAIN_NAMESPACE}">`;
  for (const text of strings.texts()) {
    if (text.length > CELL_CHARACTERS) throw new RangeError("A text is longer than a cell can hold.");
    yield `<si>${textXml("t", text)}</si>`;
  }
  yield "</sst>";
}
