import type { Headed } from "../../journal/locate";
import { parseArea } from "../../values/area";
import { isFormula, valueOf } from "../../values/cell";
import { sameIgnoringCase } from "../../values/text";
import type { Spot } from "./findings";

const REFERENCE = /(?:'((?:[^']|'')+)'!|([\p{L}\p{N}_.]+)!)?(\$?[A-Z]{1,3}\$?\d+)\b(?!\()/gu;

/**
 * The text that a cell will show. A formula that draws on one cell of text is taken to repeat it, whatever result
 * the file has stored, since Excel works it out again on opening.
 */
export function textAt(sheet: Headed, { row, column }: Spot, sheets: readonly Headed[]): string {
  const cell = sheet.rows[row]?.[column];
  const [only, other] = isFormula(cell) ? cell.formula.matchAll(REFERENCE) : [];
  if (!only || other) return String(valueOf(cell));
  const [, quoted, bare, address = ""] = only;
  const tab = quoted?.replaceAll("''", "'") ?? bare;
  const source = tab === undefined ? sheet : sheets.find(({ name }) => sameIgnoringCase(name, tab));
  const area = parseArea(address);
  const repeated = area && valueOf(source?.rows[area.row]?.[area.column]);
  return typeof repeated === "string" && repeated !== "" ? repeated : String(valueOf(cell));
}
