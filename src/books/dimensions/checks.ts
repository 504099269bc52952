import { gather } from "../../values/lists";
import type { Books } from "../books";
import { refusal, type Refusal } from "../refusal";
import type { EntryGuard } from "../rule";
import type { Dimensions } from "./model";

/** Whether each name is a dimension of the books, and each value one of its own. `at` is the field that holds them. */
export function checkDimensions(books: Books, tags: Dimensions | undefined, at: string): Refusal[] {
  if (!tags) return [];
  return Object.entries(tags).flatMap(([name, value]) => {
    const dimension = books.dimensions.get(name);
    if (dimension?.values.includes(value)) return [];
    const problem = dimension ? `${name} has no value “${value}”.` : `There is no dimension “${name}”.`;
    return [refusal("unknown-dimension", `${problem} Check the spelling, or add it under Dimensions.`, at)];
  });
}

export const dimensionsExist: EntryGuard = (books, entry) =>
  gather(entry.lines, ({ dimensions }, index) =>
    dimensions ? checkDimensions(books, dimensions, `lines.${index}.dimensions`) : [],
  );
