import { moneyOf, type Books } from "../books/books";
import { lastWorkedDay } from "../books/entries/last-posting";
import { openDayFrom } from "../books/periods/open-day";
import type { Due } from "../books/registers/register";
import { heldDayFrom } from "../books/rollover/model";
import { addDays, earlierOf, monthEnd, monthStart, shortDay, type Day } from "../values/day";
import type { Ordered } from "../values/order";
import { countOf } from "../values/text";
import type { Destination } from "./destination";

/** One line of Home's "Needs attention", and the screen that deals with it. */
export interface HomeItem extends Destination {
  readonly title: string;
  readonly detail: string;
  /** A suggestion, where the rest are work that is due. */
  readonly isAdvice?: boolean;
}

export interface BooksToday {
  readonly books: Books;
  readonly today: Day;
}

/** Something that Home watches for. The lower its order, the more pressing it is. */
export interface HomeItemProvider<Situation = BooksToday> extends Ordered {
  /** It is part of the pane's first load and runs after every posting, so keep it small and quick. */
  readonly item: (situation: Situation) => HomeItem | undefined;
}

/** Today or, in books that stop earlier, the end of their last month. */
export function workingDayOn(books: Books, today: Day): Day {
  const latest = lastWorkedDay(books, monthEnd(today));
  return heldDayFrom(books.rollover, latest === undefined ? today : earlierOf(monthEnd(latest), today));
}

function lastMonthEndBy(today: Day): Day {
  return today === monthEnd(today) ? today : addDays(monthStart(today), -1);
}

/** The last month end that the books have reached and that has come, or the first open one if that is shut and past. */
export function monthToRun(books: Books, today: Day): Day {
  const lastEnded = lastMonthEndBy(today);
  const reached = earlierOf(monthEnd(workingDayOn(books, today)), lastEnded);
  return earlierOf(monthEnd(openDayFrom(books.periods, reached)), lastEnded);
}

/** Something that is posted by a run, such as depreciation. */
interface Run extends Ordered, Pick<HomeItem, "title" | "screen"> {
  readonly dueBy: (books: Books, day: Day) => Due;
  /** Its entries fall due at month ends, and not on days of their own. */
  readonly isMonthly: boolean;
}

export interface RunWatch extends HomeItemProvider {
  /** The day that the next run starts out at. */
  readonly through: (situation: BooksToday) => Day;
}

/**
 * Flags whatever has fallen due by today, whether or not the books have got that far. The run that it offers
 * stops at the first month with anything due, so that books which are being caught up don't get years at once.
 */
export function watchRun({ order, title, screen, dueBy, isMonthly }: Run): RunWatch {
  const lastDue = (today: Day): Day => (isMonthly ? lastMonthEndBy(today) : today);

  function through({ books, today }: BooksToday): Day {
    const last = lastDue(today);
    let day = isMonthly ? monthToRun(books, today) : workingDayOn(books, today);
    if (dueBy(books, last).count === 0) return day;
    while (day < last && dueBy(books, day).count === 0) day = earlierOf(monthEnd(addDays(day, 1)), last);
    return day;
  }

  function item({ books, today }: BooksToday): HomeItem | undefined {
    const day = through({ books, today });
    const { count, amount } = dueBy(books, day);
    if (count === 0 || books.rollover.retiredAfter) return undefined;
    const later = dueBy(books, lastDue(today)).amount - amount;
    const rest = later > 0n ? ` Another ${moneyOf(books, later)} has fallen due since.` : "";
    const detail = `${countOf(count, "entry", "entries")} for ${moneyOf(books, amount)}, through ${shortDay(day)}.${rest}`;
    return { title, detail, screen, target: { action: "run" } };
  }

  return { order, item, through };
}
