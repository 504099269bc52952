import { partsOfLine } from "../../src/books/dimensions/parts";
import { booksAfter } from "./books";

export const DIMENSIONS = [
  { do: "addDimension", name: "Location", values: ["North", "South"] },
  { do: "addDimension", name: "Class", values: ["Retail", "Trade"] },
];
export const NORTH = { Location: "North" };
export const SOUTH = { Location: "South" };
export const RETAIL = { Class: "Retail" };

export const requiring = (account, dimension = "Location") => ({
  do: "requireDimension",
  account,
  dimension,
});
export const retagging = (entry, line, dimensions) => ({ do: "retag", entry, line, dimensions });
export const changingNorth = (changes) => ({
  do: "updateDimensionValue",
  dimension: "Location",
  value: "North",
  ...changes,
});

/** North's weight, and then South's. */
export function splitting(entry, line, north, south) {
  const parts = [
    { weight: north, dimensions: NORTH },
    { weight: south, dimensions: SOUTH },
  ];
  return { do: "splitLine", entry, line, parts };
}

/** An entry's lines, and the parts of any that is split, each as "4000 -600 North Retail": debits less credits. */
export function taggedLines({ lines }) {
  return lines.flatMap(partsOfLine).map(({ account, debit, credit, dimensions = {} }) => {
    const values = Object.keys(dimensions)
      .sort()
      .reverse()
      .map((name) => dimensions[name]);
    return [account, Number(debit - credit) / 100, ...values].join(" ");
  });
}

/** The `taggedLines` of each entry that the commands post. */
export function tagsPostedBy(books, ...commands) {
  return booksAfter(commands, books).entries.skip(books.entries.size).map(taggedLines).toArray();
}

/** Those of the last entry, once the commands are given. */
export const lastTagged = (books, ...commands) => taggedLines(booksAfter(commands, books).entries.last());
