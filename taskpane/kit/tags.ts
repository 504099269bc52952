import type { Books, Dimension, Dimensions } from "../../src/api";

/** The tags with one dimension's value set or, by "", taken off. */
export function withValue(tags: Dimensions | undefined, name: string, value: string): Dimensions {
  return Object.fromEntries(Object.entries({ ...tags, [name]: value }).filter(([, each]) => each !== ""));
}

/** "Location: North · Class: Retail", in the order of the books' dimensions. Empty for none. */
export function tagsInWords(books: Books, tags: Dimensions | undefined): string {
  const values = new Map(Object.entries(tags ?? {}));
  return [...books.dimensions.keys()]
    .filter((name) => values.has(name))
    .map((name) => `${name}: ${values.get(name)}`)
    .join(" · ");
}

/** The values that a new line may take. */
export function valuesOnOffer({ values }: Dimension): readonly string[] {
  return values;
}
