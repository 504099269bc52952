import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { longDay, type Day } from "../../values/day";
import { canonicalJson } from "../../values/json";
import { groupsByKey } from "../../values/lists";
import { carriesOf } from "./declarations";
import { withoutEntryNumber } from "./entries";

/** The numbers of the new workbook's entries whose memos have been removed since. */
type Redacted = ReadonlySet<unknown>;

function settingsOf(books: Books): Map<string, string> {
  const settings = carriesOf(books).flatMap((carry) => carry.settings?.(books) ?? []);
  return new Map(settings.map(([label, value]) => [label, canonicalJson(value)]));
}

function changedSettings(old: Books, carried: Books): string[] {
  const [before, after] = [settingsOf(old), settingsOf(carried)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((label) => before.get(label) !== after.get(label))
    .map((label) => `${label} isn't the same in the two workbooks.`);
}

/** All but its memos, and what holds an entry's number. */
function substanceOf({ number, memo, reverses, corrects, origin, lines, ...fields }: Entry): string {
  const amounts = lines.map(({ account, debit, credit, project }) =>
    canonicalJson([account, `${debit - credit}`, project]),
  );
  return canonicalJson([fields, amounts]);
}

function changedEntries(old: Books, carried: Books, through: Day, redacted: Redacted): string[] {
  const isSameMemo = (was: Entry, is: Entry): boolean =>
    old.upkeep.redacted.has(was.number) ||
    redacted.has(is.number) ||
    withoutEntryNumber(was.memo) === withoutEntryNumber(is.memo);
  const laterOnes = ({ entries }: Books): Entry[] => entries.toArray().filter(({ date }) => date > through);
  const unmatched = groupsByKey(laterOnes(carried), substanceOf);
  const missing = laterOnes(old).filter((entry) => {
    // Entries are carried in their order.
    const match = unmatched.get(substanceOf(entry))?.shift();
    return !match || !isSameMemo(entry, match);
  });
  const named = ({ number, date }: Entry): string => `Entry ${number}, dated ${longDay(date)},`;
  return [
    ...missing.map((entry) => `${named(entry)} of the old workbook isn't in the new as it was.`),
    ...[...unmatched.values()].flat().map((entry) => `${named(entry)} of the new workbook isn't in the old.`),
  ];
}

/**
 * What a rewritten roll-forward could change without moving a month's balances: the set-up, and the entries of
 * the open years. A signature in the old workbook vouches for these only if they came across unchanged.
 */
export function changedDetails(old: Books, carried: Books, through: Day, redacted: Redacted): string[] {
  return [...changedSettings(old, carried), ...changedEntries(old, carried, through, redacted)];
}
