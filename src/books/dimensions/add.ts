import { Map, Set } from "immutable";
import * as v from "valibot";
import { gather } from "../../values/lists";
import { countOf, sameIgnoringCase } from "../../values/text";
import * as field from "../fields";
import { refusal, type Refusal } from "../refusal";
import { defineRule, NOTHING_DUE } from "../rule";
import { findValue, isRetired, spellingKey } from "./lookup";
import type { Dimension } from "./model";
import { checkDimensionName, checkValueName } from "./names";
import * as say from "./wording";

const MOST_DIMENSIONS = 20;
const MOST_VALUES = 10_000;

function newDimension(name: string): Dimension {
  const spellings = Set([spellingKey(name)]);
  return { name, spellings, values: [], places: Map(), retired: Set(), active: true, requiredOn: Set() };
}

/** Of values that differ only in letter case, the first counts. One that was retired comes back. */
function withValues(dimension: Dimension, given: readonly string[]): Dimension {
  const values = [...dimension.values];
  let { places, retired } = dimension;
  for (const value of given) {
    const place = places.get(spellingKey(value)) ?? values.push(value) - 1;
    places = places.set(spellingKey(value), place);
    retired = retired.remove(place);
  }
  return { ...dimension, values, places, retired, active: true };
}

function checkValue(dimension: Dimension, value: string, index: number): Refusal[] {
  const isKnown = sameIgnoringCase(findValue(dimension, value) ?? "", value);
  return isKnown ? [] : checkValueName(dimension, value, `values.${index}`);
}

function tooMany(what: string, advice: string, at: string): Refusal {
  return refusal("too-many-dimensions", `There can be at most ${what}. ${advice}`, at);
}

export const addDimension = defineRule(
  "addDimension",
  { name: field.name, values: v.optional(v.array(field.name), []) },
  (books, { name, values }) => {
    const known = books.dimensions.find((each) => sameIgnoringCase(each.name, name));
    if (!known && books.dimensions.size >= MOST_DIMENSIONS) {
      return [tooMany(countOf(MOST_DIMENSIONS, "dimension"), "Rename one that isn't used.", "name")];
    }
    const before = known ?? newDimension(name);
    const after = withValues(before, values.slice(0, MOST_VALUES + 1));
    if (Math.max(values.length, after.values.length) > MOST_VALUES) {
      return [tooMany(`${countOf(MOST_VALUES, "value")} of a dimension`, "Group some of them.", "values")];
    }
    const refusals = [
      ...checkDimensionName(books, name, known),
      ...gather(values, (value, index) => checkValue(before, value, index)),
    ];
    if (refusals.length > 0) return refusals;

    const isAdded = (value: string, place: number): boolean =>
      place >= before.values.length || (before.retired.has(place) && !isRetired(after, value));
    const added = after.values.filter(isAdded);
    if (known?.active && added.length === 0) return NOTHING_DUE;
    return {
      sentence: say.added(books, { name: after.name, values: added, isNew: !known?.active }),
      apply: (now) => ({ ...now, dimensions: now.dimensions.set(after.name, after) }),
    };
  },
  { since: 2 },
);
