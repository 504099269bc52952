import { stands } from "../../../books/entries/lookup";
import { netDebitOf } from "../../../books/ledger/queries";
import { addDays, earlierOf, LAST_DAY } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { movementsOf } from "../../../interchange/movements";
import { isImported } from "../again/likeness";
import type { Held } from "../again/traits";
import { isNew, type PlannedEntry } from "../entries";
import { TRIAL_BALANCE } from "../marks";
import type { Setting } from "../setting";
import { broughtForward, hasEarlierOn, mayOpen, opens } from "./signs";

/** Imports of format 1 kept no type, but always gave a trial balance this memo. */
export function isTrialBalance(held: Held): boolean {
  const { type, memo, entry } = held;
  return (
    type === TRIAL_BALANCE || (isImported(held) && entry.opening === true && memo === "Opening balances")
  );
}

/** The entries of the books that bring balances forward to a day that the new entries could be a part of. */
export function heldOpenings(entries: readonly PlannedEntry[], setting: Setting): Held[] {
  const { books, held, digits } = setting;
  const replaced = new Set(entries.map(({ replaces }) => replaces));
  const repeated = new Set(entries.map(({ repeats }) => repeats));
  const added = entries.filter(isNew);
  const byImport = groupsByKey(held, ({ imports }) => imports[0]);

  const isOpening = (each: Held): boolean => {
    const { entry, date, imports } = each;
    if (entry.opening) return entry.origin === undefined;
    // If the file has it too, the source itself counts it on top of the file's earlier entries.
    if (!isImported(each) || repeated.has(entry.number) || !mayOpen(each, setting)) return false;
    const itsImport = byImport.get(imports[0]) ?? [];
    if (hasEarlierOn(broughtForward(each, setting), date, itsImport)) return false;
    const earlier = added.filter((other) => other.date < date || (other.date === date && other.opening));
    const inFile = movementsOf(earlier, digits);
    const balanceOf = (code: string): Money =>
      netDebitOf(books, code, { to: addDays(date, -1) }) + (inFile.get(code) ?? 0n);
    return opens(each, balanceOf, setting) !== undefined;
  };
  const firstDay = added.map(({ date }) => date).reduce(earlierOf, LAST_DAY);
  return held.filter(
    (each) =>
      each.date >= firstDay &&
      stands(books, each.entry) &&
      !replaced.has(each.entry.number) &&
      isOpening(each),
  );
}
