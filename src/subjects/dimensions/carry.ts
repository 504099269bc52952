import type { Books } from "../../books/books";
import { accountsOf, labelOf } from "../../books/chart/model";
import { tagsInWords } from "../../books/dimensions/lookup";
import { balancesByTags } from "../../books/ledger/by-tags";
import type { Day } from "../../values/day";
import { KEPT, whole, type Carry, type Figure, type Setting } from "../carry";

function taggedBalances(books: Books, day: Day): Figure[] {
  if (books.dimensions.isEmpty()) return [];
  return accountsOf(books.chart).flatMap((account) =>
    balancesByTags(books, account.code, day).flatMap(({ project, dimensions, netDebit }): Figure[] => {
      if (!dimensions) return [];
      const tags = [...tagsInWords(books, dimensions), ...(project ? [`Project ${project}`] : [])];
      return [[`${labelOf(account)} (${tags.join(", ")})`, netDebit]];
    }),
  );
}

export const carry: Carry = {
  commands: {
    addDimension: KEPT,
    updateDimension: KEPT,
    updateDimensionValue: KEPT,
    requireDimension: KEPT,
    retag: whole(),
    splitLine: whole(),
  },
  figuresOn: taggedBalances,
  settings: ({ dimensions }) =>
    [...dimensions.values()].map(({ name, values, active, retired, requiredOn }): Setting => [
      `The set-up of the dimension ${name}`,
      [values, active, retired.toArray().sort(), requiredOn.toArray().sort()],
    ]),
};
