import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { parseArea } from "../../../../src/values/area";
import { cellAddress } from "../../../../src/values/cell";
import { escapeXml } from "../../../../src/xlsx/escape";

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const OFFICE = "application/vnd.openxmlformats-officedocument";
const CONTENT_TYPES = {
  worksheet: `${OFFICE}.spreadsheetml.worksheet+xml`,
  comments: `${OFFICE}.spreadsheetml.comments+xml`,
  table: `${OFFICE}.spreadsheetml.table+xml`,
  drawing: `${OFFICE}.drawing+xml`,
  vmlDrawing: `${OFFICE}.vmlDrawing`,
  theme: `${OFFICE}.theme+xml`,
  image: "image/png",
  vbaProject: "application/vnd.ms-office.vbaProject",
};
/** A worksheet's elements after its cells, in the order that the format requires. */
const AFTER_CELLS =
  `sheetProtection autoFilter mergeCells conditionalFormatting dataValidations hyperlinks pageMargins
  drawing legacyDrawing picture tableParts extLst`.split(/\s+/);

const quoted = (name) => escapeXml(`'${name.replaceAll("'", "''")}'!`);
const withAttributes = (tag, attributes) =>
  Object.entries(attributes).reduce(
    (result, [name, value]) =>
      result
        .replace(new RegExp(` ${name}="[^"]*"`), "")
        .replace(/\/?>$/, (end) => ` ${name}="${value}"${end}`),
    tag,
  );

function contentXml(value) {
  if (typeof value === "number") return `><v>${value}</v>`;
  if (typeof value === "string")
    return ` t="inlineStr"><is><t xml:space="preserve">${escapeXml(value)}</t></is>`;
  return value.xml;
}

/** One sheet of an `Editor`. Every change gives the sheet back, so that changes can be chained. */
class SheetEditor {
  constructor(book, path) {
    Object.assign(this, { book, path });
  }

  get xml() {
    return this.book.text(this.path);
  }

  replace(pattern, replacement) {
    this.book.replace(this.path, pattern, replacement);
    return this;
  }

  row(number, attributes = {}) {
    if (!this.xml.includes(`<row r="${number}"`)) {
      const later = [...this.xml.matchAll(/<row r="(\d+)"/g)].find(([, at]) => Number(at) > number);
      this.replace(later?.[0] ?? "</sheetData>", (next) => `<row r="${number}"></row>${next}`);
    }
    return this.replace(new RegExp(`<row r="${number}"[^>]*>`), (tag) => withAttributes(tag, attributes));
  }

  /** Columns count from 1. */
  column(number, attributes) {
    return this.replace(new RegExp(`<col min="${number}"[^>]*>`), (tag) => withAttributes(tag, attributes));
  }

  tag(name, attributes) {
    return this.replace(new RegExp(`<${name}\\b[^>]*>`), (tag) => withAttributes(tag, attributes));
  }

  cellXml(address) {
    return new RegExp(`<c r="${address}"[^>]*?(/>|>.*?</c>)`).exec(this.xml)?.[0];
  }

  formatOf(address) {
    return Number(/ s="(\d+)"/.exec(this.cellXml(address) ?? "")?.[1] ?? 0);
  }

  /** A number, a text, or `{ xml }` with all that follows the cell's format. */
  type(address, value) {
    const cell = `<c r="${address}" s="${this.formatOf(address)}"${contentXml(value)}</c>`;
    if (this.cellXml(address)) return this.replace(this.cellXml(address), () => cell);
    const { row, column } = parseArea(address);
    return this.row(row + 1).replace(new RegExp(`<row r="${row + 1}".*?</row>`), (xml) => {
      const later = [...xml.matchAll(/<c r="(\w+)"/g)].find(([, at]) => parseArea(at).column > column);
      return xml.replace(later?.[0] ?? "</row>", (next) => cell + next);
    });
  }

  /** Types the rows' values from a top left cell. */
  paste(corner, rows) {
    const { row, column } = parseArea(corner);
    rows.forEach((cells, down) =>
      cells.forEach(
        (cell, across) => cell !== "" && this.type(cellAddress(row + down, column + across), cell),
      ),
    );
    return this;
  }

  /** Replaces all of its cells by plain values. */
  retype(rows) {
    return this.replace(/<sheetData>.*<\/sheetData>/s, "<sheetData></sheetData>").paste("A1", rows);
  }

  clear(address) {
    return this.replace(this.cellXml(address), "");
  }

  style(address, changes) {
    const format = this.book.formatLike(this.formatOf(address), changes);
    return this.replace(new RegExp(`<c r="${address}"[^>]*>`), (tag) => withAttributes(tag, { s: format }));
  }

  /** Puts an element after the cells, where the format wants it. */
  add(xml) {
    const later = AFTER_CELLS.slice(AFTER_CELLS.indexOf(/\w+/.exec(xml)[0]) + 1);
    return this.replace(new RegExp(`<(${later.join("|")}|/worksheet)\\b`), (next) => xml + next);
  }

  /** `element` is the sheet's own element that names the part, with "ID" for the attribute that does. */
  attach(kind, content, element) {
    const id = this.book.addPart(this.path, kind, content);
    return element ? this.add(element.replace("ID", `xmlns:r="${RELATIONSHIPS}" r:id="${id}"`)) : this;
  }

  conditional(
    range,
    change,
    rule = '<cfRule type="expression" dxfId="DXF" priority="1"><formula>TRUE</formula></cfRule>',
  ) {
    const ruled = rule.replace("DXF", this.book.addStyle("dxfs", `<dxf>${change}</dxf>`));
    return this.add(`<conditionalFormatting sqref="${range}">${ruled}</conditionalFormatting>`);
  }
}

/** Changes a workbook of ours in its XML, as someone could in Excel or with an editor of texts. */
export class Editor {
  constructor(file) {
    this.parts = unzipSync(file);
    this.replace("xl/styles.xml", "</styleSheet>", '<dxfs count="0"></dxfs></styleSheet>');
  }

  text(path) {
    return strFromU8(this.parts[path]);
  }

  /** It throws when there is nothing to replace, so that no test passes by changing nothing. */
  replace(path, pattern, replacement) {
    const text = this.text(path);
    if (typeof pattern === "string" ? !text.includes(pattern) : text.search(pattern) < 0)
      throw new Error(`${path} has no ${pattern}`);
    this.parts[path] = strToU8(text.replace(pattern, replacement));
    return this;
  }

  tabOf(name) {
    return this.text("xl/workbook.xml")
      .match(/<sheet [^>]*>/g)
      .find((tag) => tag.includes(`name="${escapeXml(name)}"`));
  }

  sheet(name) {
    const [, id] = /r:id="(\w+)"/.exec(this.tabOf(name));
    const [, target] = new RegExp(`Id="${id}"[^>]*Target="/?(?:xl/)?([^"]+)"`).exec(
      this.text("xl/_rels/workbook.xml.rels"),
    );
    return new SheetEditor(this, `xl/${target}`);
  }

  hide(name, state = "hidden") {
    return this.replace("xl/workbook.xml", this.tabOf(name), (tag) => withAttributes(tag, { state }));
  }

  /** As Excel does it: the formulas that name the sheet follow. */
  rename(name, newName) {
    this.replace("xl/workbook.xml", this.tabOf(name), (tag) =>
      withAttributes(tag, { name: escapeXml(newName) }),
    );
    const reference = new RegExp(`(?<![#\\w])('${name}'|${name})!`, "g");
    for (const path of Object.keys(this.parts).filter((each) =>
      /workbook\.xml$|worksheets\/\w+\.xml/.test(each),
    ))
      this.parts[path] = strToU8(this.text(path).replace(reference, () => quoted(newName)));
    return this;
  }

  delete(...names) {
    for (const name of names) this.replace("xl/workbook.xml", this.tabOf(name), "");
    // The names are kept by the sheets' positions.
    return this.replace("xl/workbook.xml", /<definedNames>.*<\/definedNames>|$/, "");
  }

  addSheet(
    name,
    xml = '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData></sheetData></worksheet>',
  ) {
    const id = this.addPart("xl/workbook.xml", "worksheet", xml.replace(' tabSelected="1"', ""));
    const number = Object.keys(this.parts).length;
    this.replace(
      "xl/workbook.xml",
      "</sheets>",
      `<sheet name="${escapeXml(name)}" sheetId="${number}" r:id="${id}"/>$&`,
    );
    return this.sheet(name);
  }

  copy(name, newName) {
    return this.addSheet(newName, this.sheet(name).xml);
  }

  setPrintArea(name, range) {
    const position = this.text("xl/workbook.xml")
      .match(/<sheet [^>]*>/g)
      .indexOf(this.tabOf(name));
    const defined = `<definedName name="_xlnm.Print_Area" localSheetId="${position}">${quoted(name)}${range}</definedName>`;
    return this.replace("xl/workbook.xml", "</definedNames>", (end) => defined + end);
  }

  /** Gives the id by which `owner` refers to the new part. */
  addPart(owner, kind, content) {
    const id = `part${Object.keys(this.parts).length}`;
    const path = `xl/${kind}s/${id}.${{ image: "png", vmlDrawing: "vml" }[kind] ?? "xml"}`;
    const list = owner.replace(/[^/]*$/, "_rels/$&.rels");
    this.parts[path] = typeof content === "string" ? strToU8(content) : content;
    this.parts[list] ??= strToU8(
      '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"></Relationships>',
    );
    this.replace(
      list,
      "</Relationships>",
      `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="/${path}"/>$&`,
    );
    this.replace(
      "[Content_Types].xml",
      "</Types>",
      `<Override PartName="/${path}" ContentType="${CONTENT_TYPES[kind]}"/>$&`,
    );
    return id;
  }

  /** Gives the new item's position in its list. */
  addStyle(list, xml) {
    const count = Number(new RegExp(`<${list} count="(\\d+)"`).exec(this.text("xl/styles.xml"))[1]);
    this.replace("xl/styles.xml", `<${list} count="${count}"`, `<${list} count="${count + 1}"`);
    this.replace("xl/styles.xml", `</${list}>`, (end) => xml + end);
    return count;
  }

  /** A new cell format, which differs from another by a `numberFormat`, or the XML of a `font`, `fill` or `alignment`. */
  formatLike(number, { numberFormat, font, fill, alignment }) {
    const formats = /<cellXfs.*<\/cellXfs>/.exec(this.text("xl/styles.xml"))[0].match(/<xf .*?<\/xf>/g);
    const changes = {};
    if (typeof numberFormat === "number") changes.numFmtId = numberFormat;
    else if (numberFormat) {
      changes.numFmtId = 200 + formats.length;
      this.addStyle(
        "numFmts",
        `<numFmt numFmtId="${changes.numFmtId}" formatCode="${escapeXml(numberFormat)}"/>`,
      );
    }
    if (font) changes.fontId = this.addStyle("fonts", `<font>${font}</font>`);
    if (fill) changes.fillId = this.addStyle("fills", `<fill>${fill}</fill>`);
    const format = formats[number].replace(/<xf [^>]*>/, (tag) => withAttributes(tag, changes));
    return this.addStyle(
      "cellXfs",
      alignment ? format.replace(/(<alignment[^>]*>)?<\/xf>/, `<alignment ${alignment}/></xf>`) : format,
    );
  }

  get bytes() {
    return zipSync(this.parts, { level: 0 });
  }
}
