import { totalDebits } from "../../../kernel/entry";
import { moneyOf, type Books } from "../../../books/books";
import { caution, type Caution, type CautionCheck, type Deed } from "../../../books/caution";
import { reversalOf, stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { allowancesOf } from "../../../books/entries/origins";
import { indexByLikeness, type Likeness } from "../../../books/input-checks/alike";
import { areTaggedApart, effectOf } from "../../../books/input-checks/effect";
import { exactTwinsOf, isVouchedFor, REPEAT } from "../../../books/input-checks/repeated-entry";
import { addDays, daysBetween, longDay, monthStart } from "../../../values/day";
import { gather } from "../../../values/lists";
import { findParty } from "../../parties/rules/lookup";
import { ACCRUAL_ORIGIN, RECURRING_ORIGIN, type Frequency, type Recurring } from "../rules/model";

/** How many days from a run's entry another is still about the same day: less than half the way to the next. */
const MOST_DAYS_APART = 10;
const FEWER_DAYS_APART: Partial<Record<Frequency, number>> = { week: 3, twoWeeks: 6 };

const isRun = (books: Books, entry: Entry): boolean =>
  entry.reverses === undefined && allowancesOf(books, entry).isScheduled;

const isByHand = (_: Books, { origin = ACCRUAL_ORIGIN, reverses, opening, closing }: Entry): boolean =>
  origin === ACCRUAL_ORIGIN && reverses === undefined && !opening && !closing;

/** Gives a search for the entries of one sort, in the months around an entry, that have its effect. */
function searchAmong(isOfSort: typeof isRun): (books: Books, entry: Entry) => Entry[] {
  const likeness: Likeness = (books, entry) => (isOfSort(books, entry) ? effectOf(entry) : undefined);
  const search = indexByLikeness(likeness, ({ date }) => monthStart(date));
  return (books, entry) => {
    const effect = effectOf(entry);
    const ends = [-MOST_DAYS_APART, MOST_DAYS_APART].map((days) => monthStart(addDays(entry.date, days)));
    return gather([...new Set(ends)], (month) => search(books, month, effect));
  };
}

const runsLike = searchAmong(isRun);
const byHandLike = searchAmong(isByHand);

function recurringOf(books: Books, { origin }: Entry): Recurring | undefined {
  return origin?.startsWith(RECURRING_ORIGIN)
    ? books.recurring.get(origin.slice(RECURRING_ORIGIN.length))
    : undefined;
}

/** An accrual is reversed as it is posted, and counts in its month until that reversal is undone. */
function counts(books: Books, entry: Entry): boolean {
  const isAccrual = entry.origin === ACCRUAL_ORIGIN || recurringOf(books, entry)?.isAccrual;
  const reversal = reversalOf(books, entry);
  return isAccrual && reversal ? !reversalOf(books, reversal) : stands(books, entry);
}

function areOneThing(books: Books, run: Entry, byHand: Entry): boolean {
  const every = recurringOf(books, run)?.every;
  const most = (every && FEWER_DAYS_APART[every]) ?? MOST_DAYS_APART;
  const [one, other] = [run, byHand].map(({ party }) => findParty(books, party ?? ""));
  return Math.abs(daysBetween(run.date, byHand.date)) <= most && (!one || !other || one === other);
}

function doubtOf({ before, after }: Deed, entry: Entry, twins: readonly Entry[], advice: string): Caution[] {
  const twin = twins.findLast((other) => counts(after, other) && !areTaggedApart(after, entry, other));
  // An exact repeat of an entry that stands has a caution of its own.
  if (!twin || (stands(after, twin) && exactTwinsOf(before, after, entry).includes(twin))) return [];
  const amount = moneyOf(after, totalDebits(entry.lines));
  const message = `Entry ${twin.number}, “${twin.memo}”, of ${longDay(twin.date)}, has the same accounts and amounts as “${entry.memo}” of ${longDay(entry.date)}, so ${amount} would be counted twice. ${advice}`;
  return [caution(REPEAT, message)];
}

/** Any run (recurring entries, depreciation or a schedule) beside the same entry by hand, whichever comes second. */
export const repeatedRun: CautionCheck = (deed) => {
  const { before, after, entries } = deed;
  return gather(entries, (entry) => {
    if (isRun(after, entry)) {
      const twins = byHandLike(before, entry).filter((other) => areOneThing(after, entry, other));
      const skip = recurringOf(after, entry) ? "skip this date under Recurring and accruals, or " : "";
      return doubtOf(deed, entry, twins, `Unless there really were two, ${skip}reverse that entry first.`);
    }
    if (before.origins.isEmpty() || !isByHand(after, entry) || isVouchedFor(deed)) return [];
    const twins = runsLike(before, entry).filter((run) => areOneThing(after, run, entry));
    return doubtOf(
      deed,
      entry,
      twins,
      "A run posted that one. Leave this one out, unless there really were two.",
    );
  });
};
