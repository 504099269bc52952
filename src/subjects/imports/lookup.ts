import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";

export function wasImported({ imports }: Books, { number }: Entry): boolean {
  return imports.some(({ first, last }) => first <= number && number <= last);
}
