import type { Chart } from "../../../books/chart/model";
import { cleanText } from "../../../values/text";

/** One level of an account's path. */
export interface Segment {
  readonly code?: string;
  readonly name: string;
}

const DOTTED = /^(\S+) · (.+)$/;
const NUMBERED = /^(\d{3,}(?:[.-]\d+)*)\s+(?:[-–]\s+)?(\D.*)$/;

function partsOf(spelling: string): string[] {
  const parts = cleanText(spelling).normalize().replace(/\s+/g, " ").split(":");
  const filled = parts.map((part) => part.trim()).filter(Boolean);
  return filled.length > 0 ? filled : [spelling];
}

/**
 * Splits a source's accounts into levels, and each level into code and name. "1000 Checking" has a code only
 * where most accounts are numbered and no other name shares the number, for "1099 Contractors" has none.
 */
export function accountSplitter(spellings: readonly string[], chart: Chart): (spelling: string) => Segment[] {
  const leaves = spellings.map((spelling) => partsOf(spelling).at(-1) ?? "");
  const isNumbered = leaves.filter((leaf) => NUMBERED.test(leaf)).length * 2 >= leaves.length;
  const names = new Map<string, Set<string>>();
  for (const part of spellings.flatMap(partsOf)) {
    const [, code, name] = NUMBERED.exec(part) ?? [];
    if (code && name && !DOTTED.test(part)) names.set(code, (names.get(code) ?? new Set<string>()).add(name));
  }
  const split = (part: string): Segment => {
    const dotted = DOTTED.exec(part);
    const [, code, name] = dotted ?? NUMBERED.exec(part) ?? [];
    if (!code || !name || chart.has(part)) return { name: part };
    const isCode = isNumbered ? names.get(code)?.size === 1 : chart.get(code)?.name === name;
    return dotted || isCode ? { code, name } : { name: part };
  };
  return (spelling) => partsOf(spelling).map(split);
}
