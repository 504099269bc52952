import { sameIgnoringCase } from "../../values/text";
import type { Books } from "../books";
import { refusal, type Refusal } from "../refusal";
import { isKeptByJavaScript } from "./field";
import { findDimension, findValue } from "./lookup";
import { PARTY, PROJECT, UNTAGGED, type Dimension } from "./model";

/** Why no dimension can have the name, in a sentence. */
function whyUnfitName(name: string): string | undefined {
  const builtIn = [PROJECT, PARTY].find((each) => sameIgnoringCase(each, name));
  if (builtIn) return `Every line has a ${builtIn.toLowerCase()} already, which filters and reports can use.`;
  if (/[=;]/.test(name)) return "A filter is written with = and ;, so a dimension's name can have neither.";
  return isKeptByJavaScript(name) ? `“${name}” can't be the name of a dimension.` : undefined;
}

/** Why no dimension can have the value, in a sentence. */
function whyUnfitValue(value: string): string | undefined {
  return sameIgnoringCase(value, UNTAGGED) ? `Reports say “${UNTAGGED}” for lines with no value.` : undefined;
}

function unfit(reason: string | undefined, at: string): Refusal[] {
  return reason === undefined ? [] : [refusal("bad-field", `${reason} Choose another name.`, at)];
}

/** A former name is never reused, since formulas, sheets and other programs may still say it. */
function taken(name: string, holder: string, what: string, at: string): Refusal {
  const problem = sameIgnoringCase(name, holder)
    ? `There is already ${what} named “${holder}”.`
    : `“${name}” is a former name of ${holder}, and formulas that say it still mean ${holder}.`;
  return refusal("duplicate", `${problem} Choose another name.`, at);
}

/** Whether the name is free for a new dimension, or for `own`. */
export function checkDimensionName(books: Books, name: string, own?: Dimension): Refusal[] {
  const holder = findDimension(books, name);
  if (holder && holder !== own) return [taken(name, holder.name, "a dimension", "name")];
  return unfit(whyUnfitName(name), "name");
}

/** Whether the name is free for a new value, or for `own`. */
export function checkValueName(dimension: Dimension, name: string, at: string, own?: string): Refusal[] {
  const holder = findValue(dimension, name);
  if (holder !== undefined && holder !== own)
    return [taken(name, holder, `a value of ${dimension.name}`, at)];
  return unfit(whyUnfitValue(name), at);
}
