import {
  currentTags,
  tagsInWords as eachInWords,
  type Books,
  type Dimensions,
  type Line,
} from "../../src/api";

/** The tags with one dimension's value set or, by "", taken off. */
export function withValue(tags: Dimensions | undefined, name: string, value: string): Dimensions {
  return Object.fromEntries(Object.entries({ ...tags, [name]: value }).filter(([, each]) => each !== ""));
}

/** "Location: North · Class: Retail", in the order of the books' dimensions. Empty for none. */
export function tagsInWords(books: Books, tags: Dimensions | undefined): string {
  return eachInWords(books, currentTags(books, tags)).join(" · ");
}

/** The same for a line, with any split: "Class: Retail · Split 60 to North, 40 to South". */
export function lineTagsInWords(
  books: Books,
  { dimensions, split }: Pick<Line, "dimensions" | "split">,
): string {
  const parts = split?.map(
    (part) => `${part.weight} to ${Object.values(part.dimensions ?? {}).join(" and ") || "untagged"}`,
  );
  return [tagsInWords(books, dimensions), parts && `Split ${parts.join(", ")}`].filter(Boolean).join(" · ");
}
