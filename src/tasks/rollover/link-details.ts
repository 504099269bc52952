import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import type { Restatement } from "../../books/trail/model";
import { restatementInBrief } from "../../reports/restatements/wording";
import { longDay, type Day } from "../../values/day";
import { canonicalJson, isSameData } from "../../values/json";
import { groupsByKey } from "../../values/lists";
import { countOf } from "../../values/text";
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

/** Those of the old workbook's restatements that aren't among the new one's as they were. */
export function notAmong(
  old: Books,
  disclosed: readonly Restatement[],
  carried: readonly Restatement[],
): Restatement[] {
  const left = new Set(carried);
  return disclosed.filter(({ what, reason, stamp, periods }) => {
    // An entry's memo stands as its reason, and can be removed even from a retired workbook.
    const mayBeRemoved = reason === undefined && old.upkeep.redacted.size > 0;
    const match = [...left].find(
      (each) =>
        isSameData([each.what, each.stamp, each.periods], [what, stamp, periods]) &&
        (mayBeRemoved || each.reason === reason),
    );
    return !match || !left.delete(match);
  });
}

/** From format 2 a roll-forward records just what the old workbook disclosed. */
export function changedRestatements(
  old: Books,
  disclosed: readonly Restatement[],
  { trail }: Books,
): string[] {
  const missing = notAmong(old, disclosed, trail.carried);
  const added = trail.carried.length - disclosed.length;
  return [
    ...missing.map(
      (each) =>
        `The new workbook doesn't disclose this restatement as the old one does: ${restatementInBrief(old, each)}`,
    ),
    ...(added > 0
      ? [`The new workbook claims ${countOf(added, "restatement")} more than the old one has.`]
      : []),
  ];
}

/**
 * What a rewritten roll-forward could change without moving a month's balances: the set-up, and the entries of
 * the open years. A signature in the old workbook vouches for these only if they came across unchanged.
 */
export function changedDetails(old: Books, carried: Books, through: Day, redacted: Redacted): string[] {
  return [...changedSettings(old, carried), ...changedEntries(old, carried, through, redacted)];
}
