// A sheet's Excel Tables, to and from the parts of a file. exceljs would write their cells too, from data of its own.
import { strFromU8 } from "fflate";
import { addressOf, areaOf } from "../../host/areas.js";
import { bodyOf, headersOf, wholeOf } from "../../host/tables.js";
import { addPart, insert, linksOf, OFFICE } from "./xlsx-package.js";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const attribute = (xml, tag, name) => new RegExp(`<${tag}\\s(?:[^>]*\\s)?${name}="([^"]*)"`).exec(xml)?.[1];

/** The model knows which rows a filter hides, and not by what test, so its criteria are saved as an empty list. */
function tableXml(sheet, table, id) {
  const { name, area, style, showTotals, hiddenRows } = table;
  const columns = headersOf(sheet, table).map(
    (header, index) => `<tableColumn id="${index + 1}" name="${escaped(header)}"/>`,
  );
  const criteria = hiddenRows ? '<filterColumn colId="0"><filters/></filterColumn>' : "";
  return [
    `<table xmlns="${MAIN}" id="${id}" name="${name}" displayName="${name}" ref="${addressOf(wholeOf(table))}"`,
    showTotals ? ' totalsRowCount="1">' : ' totalsRowShown="0">',
    `<autoFilter ref="${addressOf(area)}">${criteria}</autoFilter>`,
    `<tableColumns count="${columns.length}">${columns.join("")}</tableColumns>`,
    `<tableStyleInfo name="${style}" showRowStripes="1"/></table>`,
  ].join("");
}

/** Adds the table to the sheet, whose hidden rows within a filtered one are the filter's. */
function readTable(xml, sheet) {
  const whole = areaOf(attribute(xml, "table", "ref"));
  const showTotals = attribute(xml, "table", "totalsRowCount") === "1";
  const table = {
    id: crypto.randomUUID(),
    name: attribute(xml, "table", "displayName"),
    area: { ...whole, rows: whole.rows - Number(showTotals) },
    style: attribute(xml, "tableStyleInfo", "name") ?? "",
    showTotals,
  };
  if (xml.includes("<filterColumn")) {
    const body = bodyOf(table);
    table.hiddenRows = new Set(
      sheet.hiddenRows.filter((row) => row >= body.row && row < body.row + body.rows),
    );
    sheet.hiddenRows = sheet.hiddenRows.filter((row) => !table.hiddenRows.has(row));
  }
  sheet.tables.push(table);
}

export function readTables(parts, sheetPath, sheet) {
  const links = parts[linksOf(sheetPath)];
  for (const [path] of links ? strFromU8(links).matchAll(/tables\/[^"/]+\.xml/g) : [])
    readTable(strFromU8(parts[`xl/${path}`]), sheet);
}

export function writeTables(parts, sheetPath, sheet, model) {
  if (sheet.tables.length === 0) return;
  const all = model.sheets.flatMap(({ tables }) => tables);
  const links = sheet.tables.map((table) => {
    const number = all.indexOf(table) + 1;
    const [id, type] = [`table${number}`, `${OFFICE}.spreadsheetml.table+xml`];
    addPart(
      parts,
      sheetPath,
      { id, kind: "table", path: `xl/tables/${id}.xml`, type },
      tableXml(sheet, table, number),
    );
    return `<tablePart r:id="${id}"/>`;
  });
  insert(
    parts,
    sheetPath,
    "</worksheet>",
    `<tableParts count="${links.length}">${links.join("")}</tableParts>`,
  );
}
