import { ownChartName } from "../sheets/own-charts";
import type { SheetChart } from "../sheets/layout";
import { escapeText, RELATIONSHIPS_NAMESPACE, XML_DECLARATION } from "./escape";

const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006";
export const DRAWING_NAMESPACES = `xmlns:a="${DRAWING}/main" xmlns:c="${DRAWING}/chart" xmlns:r="${RELATIONSHIPS_NAMESPACE}"`;

/** What a drawing knows its chart by. */
export const chartId = (index: number): string => `chart${index + 1}`;

function cornerXml(name: "from" | "to", row: number, column: number): string {
  const across = `<xdr:col>${column}</xdr:col><xdr:colOff>0</xdr:colOff>`;
  const down = `<xdr:row>${row}</xdr:row><xdr:rowOff>0</xdr:rowOff>`;
  return `<xdr:${name}>${across}${down}</xdr:${name}>`;
}

/** One chart's place on its sheet. */
export function chartAnchorXml(
  { area, title }: SheetChart,
  index: number,
  name = ownChartName(index),
): string {
  return [
    "<xdr:twoCellAnchor>",
    cornerXml("from", area.row, area.column),
    cornerXml("to", area.row + area.rows, area.column + area.columns),
    '<xdr:graphicFrame macro=""><xdr:nvGraphicFramePr>',
    `<xdr:cNvPr id="${index + 2}" name="${escapeText(name)}" descr="${escapeText(title)}"/>`,
    "<xdr:cNvGraphicFramePr/></xdr:nvGraphicFramePr>",
    '<xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm>',
    `<a:graphic><a:graphicData uri="${DRAWING}/chart"><c:chart ${DRAWING_NAMESPACES} r:id="${chartId(index)}"/>`,
    "</a:graphicData></a:graphic></xdr:graphicFrame><xdr:clientData/></xdr:twoCellAnchor>",
  ].join("");
}

export function drawingXml(anchors: readonly string[]): string {
  const namespaces = `xmlns:xdr="${DRAWING}/spreadsheetDrawing" xmlns:a="${DRAWING}/main"`;
  return `${XML_DECLARATION}<xdr:wsDr ${namespaces}>${anchors.join("")}</xdr:wsDr>`;
}
