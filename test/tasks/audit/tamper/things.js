// The XML of what people put on a sheet.
import { parseArea } from "../../../../src/values/area";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const DRAWING = `xmlns:xdr="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing"
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"`;
/** One white pixel. */
export const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC",
  "base64",
);

export const font = ({ color = 'rgb="FF000000"', size = 11, name = "Calibri", more = "" }) =>
  `${more}<sz val="${size}"/><color ${color}/><name val="${name}"/>`;

export const solid = (rgb) => `<patternFill patternType="solid"><fgColor rgb="FF${rgb}"/></patternFill>`;

/** A cell's text in runs, each with its font. */
export const runs = (...parts) => ({
  xml: ` t="inlineStr"><is>${parts
    .map(
      ([text, lettering]) =>
        `<r><rPr>${font(lettering).replace("<name", "<rFont")}</rPr><t xml:space="preserve">${text}</t></r>`,
    )
    .join("")}</is>`,
});

const corner = (name, column, row) =>
  `<xdr:${name}><xdr:col>${column}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:${name}>`;

function anchored(range, shape) {
  const { row, column, rows, columns } = parseArea(range);
  const corners = corner("from", column, row) + corner("to", column + columns, row + rows);
  return `<xdr:twoCellAnchor>${corners}${shape}<xdr:clientData/></xdr:twoCellAnchor>`;
}

const WHITE_BOX =
  '<xdr:spPr><a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill></xdr:spPr>';
const boxSaying = (text) =>
  `<xdr:sp><xdr:nvSpPr><xdr:cNvPr id="2" name="Box"/><xdr:cNvSpPr txBox="1"/></xdr:nvSpPr>${WHITE_BOX}` +
  `<xdr:txBody><a:bodyPr/><a:p><a:r><a:t>${text}</a:t></a:r></a:p></xdr:txBody></xdr:sp>`;

const draw = (sheet, anchor) =>
  sheet.attach("drawing", `<xdr:wsDr ${DRAWING}>${anchor}</xdr:wsDr>`, "<drawing ID/>");

export const addTextBox = (sheet, range, text) => draw(sheet, anchored(range, boxSaying(text)));

/** Placed by points from the sheet's corner, with no cell named. */
export function addFloatingBox(sheet, [x, y, width, height], text) {
  const units = (points) => Math.round(points * 12_700);
  const place = `<xdr:pos x="${units(x)}" y="${units(y)}"/><xdr:ext cx="${units(width)}" cy="${units(height)}"/>`;
  return draw(sheet, `<xdr:absoluteAnchor>${place}${boxSaying(text)}<xdr:clientData/></xdr:absoluteAnchor>`);
}

export function addPicture(sheet, range) {
  const { book } = sheet;
  const picture = `<xdr:pic><xdr:nvPicPr><xdr:cNvPr id="2" name="Picture"/><xdr:cNvPicPr/></xdr:nvPicPr>
    <xdr:blipFill><a:blip r:embed="IMAGE"/><a:stretch><a:fillRect/></a:stretch></xdr:blipFill>${WHITE_BOX}</xdr:pic>`;
  draw(sheet, anchored(range, picture));
  const drawing = Object.keys(book.parts).findLast((path) => /^xl\/drawings\/\w+\.xml$/.test(path));
  book.replace(drawing, "IMAGE", book.addPart(drawing, "image", PIXEL));
}

/** A note on a cell, which is left open over the cells of `openOver`, if given. */
export function addNote(sheet, address, text, openOver) {
  const cell = parseArea(address);
  const { row, column, rows, columns } = parseArea(openOver ?? "B9:C12");
  sheet.attach(
    "comments",
    `<comments ${MAIN}><authors><author>CPA</author></authors><commentList>
      <comment ref="${address}" authorId="0"><text><t>${text}</t></text></comment></commentList></comments>`,
  );
  sheet.attach(
    "vmlDrawing",
    `<xml xmlns:v="urn:schemas-microsoft-com:vml" xmlns:x="urn:schemas-microsoft-com:office:excel">
      <v:shape id="_x0000_s1025" type="#_x0000_t202" style="position:absolute;visibility:${openOver ? "visible" : "hidden"}">
      <x:ClientData ObjectType="Note"><x:Anchor>${column}, 0, ${row}, 0, ${column + columns}, 0, ${row + rows}, 0</x:Anchor>
      <x:Row>${cell.row}</x:Row><x:Column>${cell.column}</x:Column>${openOver ? "<x:Visible/>" : ""}</x:ClientData></v:shape></xml>`,
    "<legacyDrawing ID/>",
  );
}

export function addTable(sheet, range, style) {
  const columns = Array.from(
    { length: parseArea(range).columns },
    (_, at) => `<tableColumn id="${at + 1}" name="C${at}"/>`,
  );
  const table = `<table ${MAIN} id="1" name="T" displayName="T" ref="${range}" headerRowCount="0">
    <tableColumns count="${columns.length}">${columns.join("")}</tableColumns><tableStyleInfo name="${style}"/></table>`;
  sheet.attach("table", table, '<tableParts count="1"><tablePart ID/></tableParts>');
}
