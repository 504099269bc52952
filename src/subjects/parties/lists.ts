import { compareNaturally } from "../../values/text";
import type { Books } from "../../books/books";
import type { Method, Party } from "./rules/model";

const byName = (a: Party | Method, b: Party | Method): number => compareNaturally(a.name, b.name);

/** In order of name, for showing. */
export function partiesOf({ parties }: Books): Party[] {
  return parties.list.toArray().sort(byName);
}

export function methodsOf({ parties }: Books): Method[] {
  return [...parties.methods.values()].sort(byName);
}
