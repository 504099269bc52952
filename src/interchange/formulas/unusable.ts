import type { Value } from "../../values/cell";
import { shorten } from "../../values/text";

const NO_RESULT = "#NO RESULT! ";
const ERROR_VALUE = /^#(N\/A|NAME\?|(DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|UNKNOWN)!)$/;
const LONGEST_QUOTED = 60;

/** What stands for a formula's result where none can be trusted. No reader can take it for an amount or a blank. */
export function noResultOf(formula: string): string {
  return NO_RESULT + formula;
}

/** Whether a cell holds an error value, or a formula that could not be worked out. */
export function isUnusable(value: Value | undefined): boolean {
  return typeof value === "string" && (value.startsWith(NO_RESULT) || ERROR_VALUE.test(value));
}

/** The refusal of an unusable value, for the reader that needs its cell. */
export function whyUnusable(unusable: Value): string {
  const value = String(unusable);
  if (!value.startsWith(NO_RESULT)) {
    return `This cell shows the error ${value}. Mend its formula, or type the value in.`;
  }
  const quoted = shorten(value.slice(NO_RESULT.length), LONGEST_QUOTED);
  return `The formula ${quoted} was saved without its result. Open the file in Excel, press Enable Editing, save it, and choose it again.`;
}
