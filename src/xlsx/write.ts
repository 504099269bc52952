import { Zip, ZipDeflate } from "fflate";
import type { SheetLayout } from "../sheets/layout";
import { CELL_CHARACTERS } from "../values/cell";
import { finish, type Work } from "../values/progress";
import type { AddIns } from "./add-ins";
import { joinBytes } from "./bytes";
import { escapeText, MAIN_NAMESPACE, textXml, XML_DECLARATION } from "./escape";
import { Numbering, StyleTable } from "./styles";
import { absoluteAddress, filterArea, onSheet, sheetXml } from "./write-sheet";

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const ADD_IN_RELATIONSHIPS = "http://schemas.microsoft.com/office/2011/relationships";
const CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** Characters of XML gathered before they are compressed. */
const BATCH = 1 << 18;

interface Part {
  readonly path: string;
  readonly kind: string;
  readonly xml: Iterable<string>;
  /** The id that its source already knows it by. */
  readonly id?: string;
}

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
      path: `worksheets/sheet${index + 1}.xml`,
      kind: "worksheet",
      xml: sheetXml(sheet, index === active, tables),
    })),
    { path: "styles.xml", kind: "styles", xml: tables.styles.xml() },
    { path: "sharedStrings.xml", kind: "sharedStrings", xml: stringsXml(tables.strings) },
  ];
  const [taskPanes, ...extensions] = addIns ? addInParts(addIns) : [];
  const allParts = taskPanes ? [...parts, taskPanes, ...extensions] : parts;
  const topParts = [{ path: "workbook.xml", kind: "officeDocument" }, ...(taskPanes ? [taskPanes] : [])];
  return yield* zipped([
    ["[Content_Types].xml", [contentTypesXml(allParts)]],
    ["_rels/.rels", [relationshipsXml(topParts, "xl/")]],
    ["xl/workbook.xml", [workbookXml(sheets, active)]],
    ["xl/_rels/workbook.xml.rels", [relationshipsXml(parts)]],
    ...allParts.map(({ path, xml }) => [`xl/${path}`, xml] as const),
    ...(taskPanes
      ? [["xl/webextensions/_rels/taskpanes.xml.rels", [relationshipsXml(extensions, "/xl/")]] as const]
      : []),
  ]);
}

/** The list of task panes, and then each add-in. */
function addInParts({ taskPanes, extensions }: AddIns): Part[] {
  return [
    { path: "webextensions/taskpanes.xml", kind: "webextensiontaskpanes", xml: [taskPanes] },
    ...extensions.map(({ id, xml }, index) => ({
      id,
      path: `webextensions/webextension${index + 1}.xml`,
      kind: "webextension",
      xml: [xml],
    })),
  ];
}

const isOfAddIn = (kind: string): boolean => kind.startsWith("webextension");

function contentTypeOf(kind: string): string {
  return `${isOfAddIn(kind) ? "application/vnd.ms-office" : CONTENT_TYPE}.${kind}+xml`;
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

function* zipped(files: readonly (readonly [string, Iterable<string>])[]): Work<Uint8Array<ArrayBuffer>> {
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

function contentTypesXml(parts: readonly Part[]): string {
  return [
    `${XML_DECLARATION}<Types xmlns="${PACKAGE}/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...[{ path: "workbook.xml", kind: "sheet.main" }, ...parts].map(
      ({ path, kind }) => `<Override PartName="/xl/${path}" ContentType="${contentTypeOf(kind)}"/>`,
    ),
    "</Types>",
  ].join("");
}

/** `folder` leads from the source of the relationships to where the parts' paths start. */
function relationshipsXml(parts: readonly Omit<Part, "xml">[], folder = ""): string {
  const items = parts.map(({ id, path, kind }, index) => {
    const type = `${isOfAddIn(kind) ? ADD_IN_RELATIONSHIPS : RELATIONSHIPS}/${kind}`;
    return `<Relationship Id="${escapeText(id ?? `rId${index + 1}`)}" Type="${type}" Target="${folder}${path}"/>`;
  });
  return `${XML_DECLARATION}<Relationships xmlns="${PACKAGE}/relationships">${items.join("")}</Relationships>`;
}

/** Excel keeps a sheet's filter range, print area and repeated rows as built-in names. */
function definedNamesXml(sheet: SheetLayout, index: number): string {
  const define = (attributes: string, address: string): string =>
    `<definedName ${attributes} localSheetId="${index}">${escapeText(onSheet(sheet.name, address))}</definedName>`;
  const { titleRows, columns } = sheet.print ?? {};
  return [
    sheet.filter ? define('name="_xlnm._FilterDatabase" hidden="1"', absoluteAddress(filterArea(sheet))) : "",
    columns ? define('name="_xlnm.Print_Area"', absoluteAddress({ ...filterArea(sheet), columns })) : "",
    titleRows ? define('name="_xlnm.Print_Titles"', `$1:$${titleRows}`) : "",
  ].join("");
}

function workbookXml(sheets: readonly SheetLayout[], active: number): string {
  const names = sheets.map(definedNamesXml).join("");
  return [
    `${XML_DECLARATION}<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">`,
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
