import { shorten } from "../../values/text";
import type { Books } from "../books";
import { ancestorsOf } from "../chart/model";
import type { Dimension, Dimensions } from "./model";

/** Names are the same whatever their letter case and the space around them. */
export function spellingKey(name: string): string {
  return name.trim().toLowerCase();
}

/** By its name, or one that it had before. */
export function findDimension({ dimensions }: Books, name: string): Dimension | undefined {
  return dimensions.get(name) ?? dimensions.find(({ spellings }) => spellings.has(spellingKey(name)));
}

/** The value as it is spelled today, from its name or one that it had before. */
export function findValue({ values, places }: Dimension, name: string): string | undefined {
  return values[places.get(spellingKey(name)) ?? -1];
}

export function isRetired({ active, places, retired }: Dimension, value: string): boolean {
  return !active || retired.has(places.get(spellingKey(value)) ?? -1);
}

/** The values that a new line may take. */
export function activeValuesOf(dimension: Dimension): string[] {
  return dimension.values.filter((value) => !isRetired(dimension, value));
}

/** The names of the dimensions that the account's lines need, by its own requirement or a parent's. */
export function requiredOf({ chart, dimensions }: Books, code: string): string[] {
  const account = chart.get(code);
  const codes = account ? [account, ...ancestorsOf(chart, account)].map((each) => each.code) : [];
  return [...dimensions.values()]
    .filter(({ active, requiredOn }) => active && codes.some((each) => requiredOn.has(each)))
    .map(({ name }) => name);
}

/**
 * The tags in today's spelling, after any rename. Those that the books can't read stay as they were given, so
 * that a refusal can quote them.
 */
export function currentTags(books: Books, tags: Dimensions | undefined): Dimensions | undefined {
  if (!tags) return undefined;
  const current: Record<string, string> = {};
  let isSame = true;
  for (const [name, given] of Object.entries(tags)) {
    const dimension = findDimension(books, name);
    const value = dimension && findValue(dimension, given);
    if (!dimension || value === undefined || dimension.name in current) return tags;
    current[dimension.name] = value;
    isSame &&= dimension.name === name && value === given;
  }
  return isSame ? tags : current;
}

export function noSuchDimension(name: string): string {
  return `There is no dimension “${shorten(name, 60)}”. Check the spelling, or add it under Dimensions.`;
}

export function noSuchValue({ name }: Dimension, value: string): string {
  return `${name} has no value “${shorten(value, 60)}”. Check the spelling, or add it under Dimensions.`;
}

/** "Location: North" for each tag, in the order of the books' dimensions. */
export function tagsInWords({ dimensions }: Books, tags: Dimensions | undefined): string[] {
  if (!tags) return [];
  return [...dimensions.keys()].flatMap((name) => (tags[name] ? [`${name}: ${tags[name]}`] : []));
}
