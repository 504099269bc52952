import type { Books } from "../../../books/books";
import { caution, type CautionCheck } from "../../../books/caution";
import { accountsOf } from "../../../books/chart/model";
import { stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { searchByLikeness } from "../../../books/input-checks/alike";
import { addDays, longDay } from "../../../values/day";
import { gather } from "../../../values/lists";
import { bookedLines } from "../booked-lines";
import { markOfKey } from "../rules/line-key";

/** The days, from a line's own, in which an import suggests an entry on its amount alone. The nearest come first. */
const NEAR_DAYS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, -7, -8, -9, -10];

function movementsOf(_: Books, { lines, reverses }: Entry): string | undefined {
  if (reverses !== undefined) return undefined;
  const movements = lines.map(({ account, debit, credit }) => `${account}\t${debit - credit}`);
  return movements.sort().join("\n");
}

const withSameMovements = searchByLikeness(movementsOf);

/** The bank account of each line that was checked here, so that a file of like fares needn't search the books for each. */
const checkedLines = new WeakMap<Entry, number>();

/** A bank's line that moves the same amounts on the same accounts as an entry that no line of that bank stands for. */
export const alreadyEntered: CautionCheck = ({ before, after, entries: [entry], key }) => {
  const accountId = markOfKey(key ?? "")?.accountId;
  if (!entry || accountId === undefined) return [];
  checkedLines.set(entry, accountId);
  const near = gather(NEAR_DAYS, (days) =>
    withSameMovements(before, after, { ...entry, date: addDays(entry.date, days) }),
  ).filter((other) => checkedLines.get(other) !== accountId && stands(before, other));
  const account = near.length > 0 && accountsOf(before.chart).find(({ id }) => id === accountId);
  if (!account) return [];
  const taken = new Set(
    bookedLines(before, account).flatMap(({ postings }) => postings.map((posted) => posted.entry.number)),
  );
  const twin = near.find(({ number }) => !taken.has(number));
  if (!twin) return [];
  // One that is given along with it has no number yet.
  const other = twin.stamp === entry.stamp ? "an earlier one of these entries" : `entry ${twin.number}`;
  const message = `This line of the bank's may be ${other}, of ${longDay(twin.date)}, which has the same accounts and amounts and is matched to no line. If it is, it would be counted twice: leave this one out, import the file again and tick the match.`;
  return [caution("already-entered", message)];
};
