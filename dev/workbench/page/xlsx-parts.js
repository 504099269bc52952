// What exceljs drops, read from and put into the file's own parts: the add-ins, charts, tables, selections and empty results.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { addressOf, areaOf } from "../../host/areas.js";
import { readTables, writeTables } from "./xlsx-tables.js";

const FOLDER = "xl/webextensions/";
const TASK_PANES = `${FOLDER}taskpanes.xml`;
const SCHEMAS = "http://schemas.microsoft.com/office";
const RELATIONSHIPS = `${SCHEMAS}/2011/relationships`;
const STARTS_WITH_WORKBOOK = /<we:backgroundApp state="1"/;

/** What Excel saves for a sideloaded add-in that has asked to start with the workbook. */
const OWN_PARTS = {
  [TASK_PANES]: `<wetp:taskpanes xmlns:wetp="${SCHEMAS}/webextensions/taskpanes/2010/11">
    <wetp:taskpane dockstate="right" visibility="0" width="350" row="0">
    <wetp:webextensionref xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" r:id="rId1"/>
    </wetp:taskpane></wetp:taskpanes>`,
  [`${FOLDER}_rels/taskpanes.xml.rels`]: `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/webextension" Target="webextension1.xml"/></Relationships>`,
  [`${FOLDER}webextension1.xml`]: `<we:webextension xmlns:we="${SCHEMAS}/webextensions/webextension/2010/11"
    id="{5C1F0B52-7A31-4E0B-9C44-2B6D8E1A7F30}">
    <we:reference id="834317e2-c3e8-4218-9897-1fe4cea27ac1" version="1.0.0.0" store="developer" storeType="Registry"/>
    <we:alternateReferences/><we:properties/><we:bindings/><we:extLst>
    <a:ext xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" uri="{0858819E-0033-43BF-8937-05EC82904868}">
    <we:backgroundApp state="1" runtimeId="Taskpane.Url"/></a:ext></we:extLst></we:webextension>`,
};

const SELECTION = /<selection\b[^>]*>/g;
/** exceljs takes this for a formula that has no result. */
const EMPTY_RESULT = /<c\s[^>]*\bt="str"[^>]*><f\b[^<]*(?:<\/f>)?<v(?:\/>|><\/v>)/g;
const attribute = (tag, name) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];
const tagsIn = (xml, name) => xml.match(new RegExp(`<${name}\\s[^>]*>`, "g")) ?? [];

/** The path of each worksheet's part, in the order of the tabs. */
function sheetPaths(parts) {
  const links = tagsIn(strFromU8(parts["xl/_rels/workbook.xml.rels"]), "Relationship");
  return tagsIn(strFromU8(parts["xl/workbook.xml"]), "sheet")
    .map((sheet) => links.find((link) => attribute(link, "Id") === attribute(sheet, "r:id")))
    .filter((link) => link && attribute(link, "Type").endsWith("/worksheet"))
    .map((link) => new URL(attribute(link, "Target"), "file:///xl/").pathname.slice(1));
}

function readSheet(xml, sheet, model) {
  // With frozen panes, the last is that of the pane that scrolls.
  const selected = attribute(xml.match(SELECTION)?.at(-1) ?? "", "sqref");
  if (selected) model.selections.set(sheet.id, selected.split(" ").map(areaOf));
  for (const cell of xml.match(EMPTY_RESULT) ?? []) {
    const { row, column } = areaOf(attribute(cell, "r"));
    sheet.setResult(row, column, "");
  }
}

/** It imports TypeScript, which Node alone can't load, and most workbooks have no chart. */
const loadCharts = () => import("./xlsx-charts.js");

export async function readParts(bytes, model) {
  const parts = unzipSync(new Uint8Array(bytes));
  sheetPaths(parts).forEach((path, index) => {
    readSheet(strFromU8(parts[path]), model.sheets[index], model);
    readTables(parts, path, model.sheets[index]);
  });
  if (Object.keys(parts).some((path) => path.startsWith("xl/charts/")))
    (await loadCharts()).readCharts(bytes, model);
  if (!parts[TASK_PANES]) return;
  const paths = Object.keys(parts).filter((path) => path.startsWith(FOLDER) && !path.endsWith("/"));
  model.addInParts = Object.fromEntries(paths.map((path) => [path, strFromU8(parts[path])]));
  if (Object.values(model.addInParts).some((xml) => STARTS_WITH_WORKBOOK.test(xml)))
    model.startupBehavior = "load";
}

function edit(parts, path, pattern, replacement) {
  parts[path] = strToU8(strFromU8(parts[path]).replace(pattern, replacement));
}

function writeSelection(parts, path, areas) {
  const cell = (row, column) => addressOf({ row, column, rows: 1, columns: 1 });
  const corners = ({ row, column, rows, columns }) =>
    `${cell(row, column)}:${cell(row + rows - 1, column + columns - 1)}`;
  const cells = `activeCell="${cell(areas[0].row, areas[0].column)}" sqref="${areas.map(corners).join(" ")}"`;
  edit(
    parts,
    path,
    /<sheetView\b([^>]*?)(?:\/>|>(<pane\b[^>]*>)?.*?<\/sheetView>)/,
    (_, settings, pane = "") => {
      return `<sheetView${settings}>${pane}<selection ${pane && 'pane="bottomLeft" '}${cells}/></sheetView>`;
    },
  );
}

function writeAddIns(parts, addInParts) {
  for (const [path, xml] of Object.entries(addInParts)) {
    parts[path] = strToU8(xml);
    if (path.endsWith(".rels")) continue;
    const type = `application/vnd.ms-office.webextension${path === TASK_PANES ? "taskpanes" : ""}+xml`;
    edit(parts, "[Content_Types].xml", "</Types>", `<Override PartName="/${path}" ContentType="${type}"/>$&`);
  }
  const link = `<Relationship Id="rIdPanes" Type="${RELATIONSHIPS}/webextensiontaskpanes" Target="${TASK_PANES}"/>`;
  edit(parts, "_rels/.rels", "</Relationships>", `${link}$&`);
}

/** Gives the finished file. */
export async function writeParts(bytes, model) {
  const parts = unzipSync(new Uint8Array(bytes));
  sheetPaths(parts).forEach((path, index) => {
    const areas = model.selections.get(model.sheets[index].id);
    if (areas) writeSelection(parts, path, areas);
    writeTables(parts, path, model.sheets[index], model);
  });
  if (model.sheets.some(({ drawings }) => drawings.some(({ series }) => series))) {
    const { writeCharts } = await loadCharts();
    sheetPaths(parts).forEach((path, index) => writeCharts(parts, path, model.sheets[index]));
  }
  const addInParts = model.addInParts ?? (model.startupBehavior === "load" && OWN_PARTS);
  if (addInParts) writeAddIns(parts, addInParts);
  // The add-in asks for the file after most changes, and compressing it would cost more than all the rest.
  return zipSync(parts, { level: 0 });
}
