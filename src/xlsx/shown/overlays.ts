import type { Grid, Overlay, ShownChart } from "../../sheets/shown";
import { parseArea } from "../../values/area";
import type { Area } from "../../values/cell";
import type { Archive } from "../archive";
import { unescapeCodes } from "../escape";
import { onlyPart, relationshipsOf, treeOf, type Relationship } from "../parts";
import type { XmlElement } from "../tree";
import { shownChart } from "./charts";
import { drawingOverlays, legacyOverlays } from "./drawings";

/** Excel's own styles that leave every text readable. */
const PALE_TABLE_STYLE = /^(TableStyle(Light|Medium)\d+)?$/;

/** Reads a list of ranges, such as "A1:B2 D4". It throws on anything else. */
export function areasIn(ranges: string): Area[] {
  return ranges
    .trim()
    .split(/\s+/)
    .map((range) => {
      const area = parseArea(range);
      if (!area) throw new SyntaxError(`${range} is not a range`);
      return area;
    });
}

function over(kind: Overlay["kind"], ranges: string, text?: string): Overlay[] {
  return areasIn(ranges).map((area) => ({ kind, area, text }));
}

function tableOverlays(table: XmlElement): Overlay[] {
  if (table.get("tableType") === "queryTable") return over("filler", table.get("ref"));
  const isPale = table.all("tableStyleInfo").every((style) => PALE_TABLE_STYLE.test(style.get("name")));
  return over(isPale ? "table" : "styledTable", table.get("ref"));
}

function noteOverlays(notes: XmlElement): Overlay[] {
  return notes.all("comment").flatMap((note) => {
    const runs = note.all("t").map(({ text }) => unescapeCodes(text));
    return over("note", note.get("ref"), runs.join(""));
  });
}

function chartIn(archive: Archive, drawing: string, id: string): ShownChart | undefined {
  const part = onlyPart(relationshipsOf(archive, drawing), (each) => each.id === id);
  return part?.kind === "chart" ? shownChart(treeOf(archive, part.path)) : undefined;
}

function overlaysOfPart(archive: Archive, { kind, path }: Relationship, grid: Grid): Overlay[] {
  switch (kind) {
    case "drawing":
      return drawingOverlays(treeOf(archive, path), grid, (id) => chartIn(archive, path, id));
    case "vmlDrawing":
      return legacyOverlays(new TextDecoder().decode(archive.bytesOf(path)), grid);
    case "comments":
      return noteOverlays(treeOf(archive, path));
    case "table":
      return tableOverlays(treeOf(archive, path));
    case "pivotTable":
      return over("filler", treeOf(archive, path).child("location")?.get("ref") ?? "");
    default:
      return [];
  }
}

/** All that lies on a sheet's cells, from the sheet itself and from the parts that it names. */
export function overlaysOf(archive: Archive, path: string, sheet: XmlElement, grid: Grid): Overlay[] {
  const inMargins = sheet.all("legacyDrawingHF").map((drawing) => drawing.get("r:id"));
  const parts = relationshipsOf(archive, path).filter(({ id }) => !inMargins.includes(id));
  const prompts = sheet.all("dataValidation").filter((validation) => validation.get("prompt") !== "");
  return [
    ...parts.flatMap((part) => overlaysOfPart(archive, part, grid)),
    ...sheet.all("hyperlink").flatMap((link) => over("link", link.get("ref"))),
    ...prompts.flatMap((prompt) => over("note", rangesOf(prompt), unescapeCodes(prompt.get("prompt")))),
  ];
}

/** Later versions of Excel give an element's ranges in a child. */
export function rangesOf(element: XmlElement): string {
  return element.get("sqref") || (element.child("sqref")?.text ?? "");
}
