import {
  addDays,
  addMonths,
  isDay,
  LAST_DAY,
  laterOf,
  longDay,
  monthStart,
  type Day,
} from "../../values/day";
import { gather } from "../../values/lists";
import type { Books } from "../books";
import { caution, type BatchCaution } from "../caution";
import { fiscalYearEnd } from "../company/model";
import { entryNumbered } from "../entries/lookup";
import { entriesOf, type BookRecord } from "../record";
import { heldDayFrom } from "../rollover/model";
import { namedDaysOf, type NamedDay } from "./named-days";

export const FAR_DATE = "far-date";

/** A post-dated check, or the reversal of this month's accrual, lies no further ahead. */
const DAYS_AHEAD = 45;
const NEAR_MONTHS = 6;
/** Before a year end, and after opening balances, a quiet company may have no entry for most of a year. */
const YEAR_MONTHS = 11;
/** With no entries to go by, a day is judged against today. */
const MONTHS_AHEAD = 12;
const MONTHS_AGO = 120;
/** How far a due date or a start may lie beyond both today and the latest entry. */
const TERM_MONTHS = 24;
/** So many months with entries are a stretch of real bookkeeping, and not a slip. */
const SUSTAINED_MONTHS = 3;

/** A month, counted from the year 0. */
type Month = number;

const monthOf = (day: Day): Month => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/** Months with entries, none of them more than six months from the next. */
interface Stretch {
  readonly first: Month;
  readonly months: Month[];
  /** Of the new entries. */
  count: number;
  isInBooks: boolean;
}

/** How many new entries each month gets. A run through a mistyped year mustn't vouch for itself by what it posts. */
function newEntriesByMonth(commands: readonly (readonly BookRecord[])[], today?: Day): Map<Month, number> {
  const counts = new Map<Month, number>();
  for (const records of commands) {
    const named = namedDaysOf(records).map(({ day }) => day);
    for (const { date, closing } of entriesOf(records)) {
      const isTelling = named.includes(date) || (today !== undefined && date <= today);
      if (isTelling && !closing) counts.set(monthOf(date), (counts.get(monthOf(date)) ?? 0) + 1);
    }
  }
  return counts;
}

/** Months past the horizon are in doubt themselves, so they neither vouch for a date nor make one look far. */
function stretchesOf(books: Books, added: ReadonlyMap<Month, number>, horizon: Day): Stretch[] {
  const posted = new Set(books.months.toArray().map(monthOf));
  const months = [...new Set([...posted, ...added.keys()])].filter((month) => month <= monthOf(horizon));
  const stretches: Stretch[] = [];
  let previous = 0;
  for (const month of months.sort((a, b) => a - b)) {
    let stretch = stretches.at(-1);
    if (!stretch || month - previous > NEAR_MONTHS) {
      stretch = { first: month, months: [], count: 0, isInBooks: false };
      stretches.push(stretch);
    }
    previous = month;
    stretch.months.push(month);
    stretch.count += added.get(month) ?? 0;
    stretch.isInBooks ||= posted.has(month);
  }
  return stretches;
}

const isAhead = (month: Month, today?: Day): boolean =>
  today !== undefined && month > monthOf(today) + MONTHS_AHEAD;
const isLongAgo = (month: Month, today?: Day): boolean =>
  today !== undefined && month < monthOf(today) - MONTHS_AGO;
const isSustained = ({ months }: Stretch): boolean => months.length >= SUSTAINED_MONTHS;

/** In new books, the stretches that could be meant. Several entries of long ago are old books, unless later ones are beside them. */
function plausibleStretches(stretches: readonly Stretch[], today: Day | undefined): Stretch[] {
  const current = stretches.filter((stretch) => isSustained(stretch) || !isLongAgo(stretch.first, today));
  return current.length > 0 ? current : stretches.filter(({ count }) => count > 1);
}

/** The stretches whose dates are taken to be right: those that join the books' own or, in new books, the bulk. */
function trustedStretches(stretches: readonly Stretch[], today: Day | undefined): Stretch[] {
  const joined = stretches.filter(({ isInBooks }) => isInBooks);
  if (joined.length > 0) return joined;
  const plausible = plausibleStretches(stretches, today);
  const fromToday = ({ first }: Stretch): number => Math.abs(first - (today ? monthOf(today) : 0));
  const [bulk] = plausible.toSorted((a, b) => b.count - a.count || fromToday(a) - fromToday(b));
  return plausible.filter((stretch) => stretch === bulk || isSustained(stretch));
}

interface Bearings {
  readonly books: Books;
  readonly trusted: readonly Month[];
  readonly today?: Day;
  readonly horizon: Day;
}

/** Each of these says how the day is far, to follow "is", or nothing if it isn't. */
function farTerm({ trusted, today }: Bearings, day: Day, yearsEarly: number): string | undefined {
  const month = monthOf(day);
  const latest = Math.max(trusted.at(-1) ?? 0, today ? monthOf(today) : 0);
  if (latest > 0 && month > latest + TERM_MONTHS) return "more than two years ahead";
  return month < (trusted[0] ?? 0) - yearsEarly * 12 ? "years before the first entry" : undefined;
}

function farPostingDay(
  { books, trusted, today }: Bearings,
  day: Day,
  isOpening: boolean,
): string | undefined {
  const month = monthOf(day);
  if (trusted.length === 0) {
    if (isAhead(month, today)) return "more than a year ahead";
    return isLongAgo(month, today) ? "more than ten years ago" : undefined;
  }
  const back = day === fiscalYearEnd(books.company, day) ? YEAR_MONTHS : NEAR_MONTHS;
  const ahead = isOpening ? YEAR_MONTHS + 1 : NEAR_MONTHS;
  const isNear = trusted.some((other) => other >= month - back && other <= month + ahead);
  return isNear ? undefined : "more than six months from the other entries";
}

const kindOf = ([first]: readonly BookRecord[]): string | undefined =>
  first && "note" in first ? first.note.kind : undefined;

function whatItWouldDo(records: readonly BookRecord[], { yearsEarly }: NamedDay): string {
  if (yearsEarly) return "Whatever depends on it would be counted from that day.";
  const kind = kindOf(records);
  if (kind === "close") return "Every day through it would be closed for good.";
  if (kind === "lock") return "Every day through it would be locked.";
  const posts = entriesOf(records).length > 0;
  return posts ? "The amounts would count in that period's figures." : "It would be recorded as of that day.";
}

/** The last day that isn't well ahead. Books that are closed through a day to come can only go on from there. */
function horizonOf({ periods, rollover }: Books, today: Day | undefined): Day {
  if (!today) return LAST_DAY;
  const horizon = addDays(laterOf(heldDayFrom(rollover, today), periods.closedThrough ?? today), DAYS_AHEAD);
  return isDay(horizon) ? horizon : LAST_DAY;
}

/** Whether the command says that something has happened by the day. A lock and a close have a caution of their own. */
function mustHaveCome(books: Books, records: readonly BookRecord[], named: NamedDay): boolean {
  const entries = entriesOf(records);
  if (named.field === "through") return entries.length > 0 && kindOf(records) !== "close";
  // To reverse an entry on its own day is the very mending of one that was dated ahead.
  const takesBack = entries.some(({ reverses = 0 }) => entryNumbered(books, reverses)?.date === named.day);
  return !named.mayBeAhead && !takesBack;
}

/** A day that is typed without a year is taken to be in this one, which in January is seldom meant. */
function whatToDo(bearings: Bearings, day: Day, isOpening: boolean): string {
  const { today, horizon } = bearings;
  const yearBefore = addMonths(day, -12);
  const isLikely =
    today && day > horizon && yearBefore <= today && !farPostingDay(bearings, yearBefore, isOpening);
  return isLikely ? `Did you mean ${longDay(yearBefore)}?` : "Check the year.";
}

/**
 * The commands, each given by its records, that are dated well after today, or far from the books and from the rest:
 * most often a mistyped year.
 */
export function farDates(
  books: Books,
  commands: readonly (readonly BookRecord[])[],
  today: Day | undefined,
): BatchCaution[] {
  const horizon = horizonOf(books, today);
  const doubtful = gather(commands, (records, command) =>
    gather(namedDaysOf(records), (named) => {
      const isToCome = named.day > horizon && mustHaveCome(books, records, named);
      return isToCome || !books.months.has(monthStart(named.day))
        ? [{ named, records, command, isToCome }]
        : [];
    }),
  );
  if (doubtful.length === 0) return [];
  const stretches = stretchesOf(books, newEntriesByMonth(commands, today), horizon);
  const trusted = trustedStretches(stretches, today).flatMap(({ months }) => months);
  const [bearings, trustedSet] = [{ books, trusted, today, horizon }, new Set(trusted)];
  return doubtful.flatMap(({ named, records, command, isToCome }) => {
    const { day, yearsEarly } = named;
    if (!isToCome && trustedSet.has(monthOf(day))) return [];
    const isOpening = entriesOf(records).some(({ opening }) => opening);
    const far = yearsEarly ? farTerm(bearings, day, yearsEarly) : farPostingDay(bearings, day, isOpening);
    if (!far && !isToCome) return [];
    const message = `${named.label}, ${longDay(day)}, is ${far ?? "more than six weeks after today"}. ${whatItWouldDo(records, named)} ${whatToDo(bearings, day, isOpening)}`;
    return { ...caution(FAR_DATE, message, named.field), command };
  });
}
