import type { Books } from "../../../books/books";
import { fiscalYearEnd, fiscalYearStart } from "../../../books/company/model";
import { unfiltered } from "../../../books/dimensions/filter";
import { currentTags } from "../../../books/dimensions/lookup";
import { netActivityOf } from "../../../books/ledger/queries";
import { ifHeld } from "../../../books/rollover/cut-over";
import { groupsOf } from "../../../values/lists";
import { firstDayOf } from "../../../values/month";
import { survivorOf } from "../../reclassification/rules/merges";
import { currentCells, keyOf, versionsOf, type Budget, type CellPlace } from "./model";

/**
 * The account that a cell counts in. A merged account's budget goes where its actuals went, so it stays behind
 * for a year whose actuals did, as those of a closed year do.
 */
export function homeOf(books: Books, { account, month }: CellPlace): string {
  const survivor = survivorOf(books, account)?.code ?? account;
  if (survivor === account) return account;
  const day = firstDayOf(month);
  const year = { from: fiscalYearStart(books.company, day), to: fiscalYearEnd(books.company, day) };
  const leftBehind = ifHeld(() => netActivityOf(unfiltered(books), account, year)).answer;
  return leftBehind ? account : survivor;
}

/**
 * The merged accounts' cells that count in the given ones, and aren't among them. Those of earlier versions are
 * listed too, so that a command which is repeated with its key finds the same ones.
 */
export function mergedInto(books: Books, budget: Budget, given: readonly CellPlace[]): CellPlace[] {
  if (books.merges.isEmpty()) return [];
  const named = new Set(
    given.map((cell) => keyOf({ ...cell, dimensions: currentTags(books, cell.dimensions) })),
  );
  const merged = versionsOf(budget)
    .flatMap((version) => [...currentCells(books, version).values()])
    .filter(({ account }) => books.merges.has(account));
  return groupsOf(merged, keyOf)
    .map(([{ account, month, dimensions }]) => ({ account, month, dimensions }))
    .filter((cell) => !named.has(keyOf(cell)) && named.has(keyOf({ ...cell, account: homeOf(books, cell) })));
}
