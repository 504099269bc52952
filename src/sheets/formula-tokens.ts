import { parseArea } from "../values/area";
import type { Area } from "../values/cell";

/** Cells that a formula names. */
export interface Reference {
  /** Without one, they are on the formula's own sheet. */
  readonly sheet?: string;
  /** As it is written, such as "$B2:C9". */
  readonly address: string;
  readonly area: Area;
  /** It ends in "#", and so means all that its cell spills. */
  readonly isSpill: boolean;
}

export interface Token {
  readonly text: string;
  readonly reference?: Reference;
}

const CELL = String.raw`\$?[A-Z]{1,3}\$?\d{1,7}`;
const COLUMN = String.raw`\$?[A-Z]{1,3}`;
const ROW = String.raw`\$?\d{1,7}`;
const WORD = String.raw`[\p{L}\p{N}_.]`;
const ADDRESS = `${CELL}(?::${CELL})?|${COLUMN}:${COLUMN}|${ROW}:${ROW}`;
const TOKEN = new RegExp(
  [
    `"(?:[^"]|"")*"`,
    String.raw`\[[^[\]]*\]`,
    `(?:(?<sheet>'(?:[^']|'')+'|${WORD}+)!)?(?<address>${ADDRESS})(?!${WORD}|[(![])(?<spill>#)?`,
    String.raw`${WORD}+\(?`,
    "[^]",
  ].join("|"),
  "giu",
);

/** A formula in US English as texts in quotes, references, words with any bracket that they open, and single characters. */
export function tokensOf(formula: string): Token[] {
  return [...formula.matchAll(TOKEN)].map(({ 0: text, groups: { sheet, address = "", spill } = {} }) => {
    const area = parseArea(address);
    const name = sheet?.replace(/^'|'$/g, "").replaceAll("''", "'");
    return { text, reference: area && { sheet: name, address, area, isSpill: spill !== undefined } };
  });
}
