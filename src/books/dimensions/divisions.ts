import { sameIgnoringCase } from "../../values/text";
import type { Books } from "../books";
import { Refused } from "../refusal";
import type { Division } from "./hooks";
import { findDimension, findValue, noSuchDimension, noSuchValue } from "./lookup";

/** A dimension, the project or the party. Throws Refused. */
export function divisionNamed(books: Books, name: string): Division {
  const builtIn = books.rulebook.taggings
    .flatMap(({ division }) => division ?? [])
    .find((division) => sameIgnoringCase(division.name, name));
  if (builtIn) return builtIn;
  const dimension = findDimension(books, name);
  if (!dimension) throw new Refused("unknown-dimension", noSuchDimension(name));
  return {
    name: dimension.name,
    valuesOf: () => dimension.values,
    find: (_books, text) => findValue(dimension, text),
    whyUnknown: (text) => noSuchValue(dimension, text),
  };
}
