import * as v from "valibot";
import { isFields } from "../../values/json";
import { toFraction } from "../../values/money";
import * as field from "../fields";
import type { Dimensions } from "./model";

const MOST_PARTS = 100;

/** Listed, and not asked of `Object.prototype`, so that every browser and version refuses the same names. */
const KEPT_BY_JAVASCRIPT = new Set([
  "__defineGetter__",
  "__defineSetter__",
  "__lookupGetter__",
  "__lookupSetter__",
  "__proto__",
  "constructor",
  "hasOwnProperty",
  "isPrototypeOf",
  "propertyIsEnumerable",
  "prototype",
  "toLocaleString",
  "toString",
  "valueOf",
]);

/** A line's tags are an object's fields, and JavaScript keeps these names for itself. */
export function isKeptByJavaScript(name: string): boolean {
  return KEPT_BY_JAVASCRIPT.has(name);
}

type GivenTags = Readonly<Record<string, string | null | undefined>>;

/** By name. A value that is blank or null reads as null. */
export const givenTags: v.GenericSchema<GivenTags, Record<string, string | null>> = v.pipe(
  v.custom<GivenTags>(isFields, 'must be a set of names and values, such as {"Location": "North"}.'),
  // Valibot would pass over such a name in silence.
  v.check((tags) => !Object.keys(tags).some(isKeptByJavaScript), "has a name that no dimension can have."),
  v.record(
    field.name,
    v.pipe(
      v.nullable(field.optionalName),
      v.transform((value) => value ?? null),
    ),
  ),
);

/** Undefined when none has a value. */
export function withoutBlanks(tags: GivenTags): Dimensions | undefined {
  const filled = Object.entries(tags).filter((tag): tag is [string, string] => Boolean(tag[1]));
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

/** For the `dimensions` of any command or line. No tags at all are recorded as the field left out. */
export const dimensionsField = v.optional(
  field.since(
    2,
    v.pipe(
      givenTags,
      v.transform((tags) => withoutBlanks(tags)),
    ),
  ),
);

export const splitParts = v.pipe(
  v.array(
    v.strictObject({
      weight: v.pipe(
        field.decimal,
        v.check((weight) => toFraction(weight).numerator > 0n, "must be above zero."),
      ),
      dimensions: dimensionsField,
    }),
  ),
  v.minLength(2, "must be at least two. Add another, or tag the whole line."),
  v.maxLength(MOST_PARTS, `can be at most ${MOST_PARTS}. Post the amount on several lines.`),
);

/** For the `split` of an entry's line. */
export const splitField = v.optional(field.since(2, splitParts));
