import { PARTY } from "../../../books/dimensions/model";
import { CSV_HEADINGS } from "../../export/csv-headings";
import { dimensionNamed } from "../../tracking";
import { fullWordsOf, rolesOfHeadings } from "../headings";
import type { Shape } from "../layout";
import { looksLikeAmount, most } from "./contents";
import type { Header } from "./header";
import type { Sample } from "./sample";

const ELEMENT = /^(assets?|liabilit(y|ies)|equity|revenues?|income|expenses?)$/i;
const OTHER_NAME = /^(customer|vendor|supplier|employee|payee)( full)?( name)?$/;

/** Our own export has a column for each dimension after its fixed ones, whatever else their names suggest. */
export function withOwnDimensions(header: Header): Header {
  const { headings } = header;
  if (CSV_HEADINGS.some((heading, column) => headings[column] !== heading)) return header;
  const added = headings.slice(CSV_HEADINGS.length).map((heading) => {
    if (heading === PARTY) return "name";
    return heading === "" ? undefined : "dimension";
  });
  return { headings, roles: [...rolesOfHeadings(CSV_HEADINGS), ...added] };
}

/** Xero's journals head their tracking categories with the user's own names, between the tax code and the reference. */
function xeroCategories(words: readonly string[]): number[] {
  const [first, last] = [words.indexOf("tax code"), words.indexOf("reference")];
  if (!words.includes("journal number") || first < 0) return [];
  return words.flatMap((_, column) => (first < column && column < last ? column : []));
}

/** A Class may be the account's, and a Grant or a Store may head amounts. */
function holdsValues(sample: Sample, column: number): boolean {
  const isMoney = (text: string): boolean => looksLikeAmount(text) && /[.,]\d\d\b/.test(text);
  return !most(sample.texts(column), (text) => ELEMENT.test(text) || isMoney(text));
}

/** Gives roles to the columns of dimensions and of further names, from among those that nothing else has taken. */
export function findTrackingRoles(sample: Sample, shape: Shape, known: readonly string[]): void {
  if (!["journal", "cashbook", "trialBalance"].includes(shape)) return;
  const words = sample.headings.map((heading) => fullWordsOf(heading).join(" "));
  const ofXero = xeroCategories(words);
  // A journal has no use for a category but as a dimension.
  const spare = shape === "journal" && sample.has("category") ? [sample.column("category")] : [];
  for (const column of [...sample.free(), ...spare]) {
    const [heading = "", plain = ""] = [sample.headings[column], words[column]];
    const isTracking = ofXero.includes(column) || dimensionNamed(heading, known) !== undefined;
    if (/^tracking name ?\d?$/.test(plain)) sample.give(column, "dimensionName");
    else if (isTracking && holdsValues(sample, column)) sample.give(column, "dimension");
    else if (shape !== "trialBalance" && OTHER_NAME.test(plain)) sample.give(column, "otherName");
  }
}
