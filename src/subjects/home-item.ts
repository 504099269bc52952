import { moneyOf, type Books } from "../books/books";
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
export function workingDayOn({ months, rollover }: Books, today: Day): Day {
  const latest = months.filter((month) => month <= today).max();
  return heldDayFrom(rollover, latest === undefined ? today : earlierOf(monthEnd(latest), today));
}

/** The last month end that the books have reached and that has come, or the first open one if that is shut and past. */
export function monthToRun(books: Books, today: Day): Day {
  const lastEnded = today === monthEnd(today) ? today : addDays(monthStart(today), -1);
  const reached = earlierOf(monthEnd(workingDayOn(books, today)), lastEnded);
  return earlierOf(monthEnd(openDayFrom(books.periods, reached)), lastEnded);
}

export function runIsDue(
  books: Books,
  due: Due,
  through: Day,
  { title, screen }: Pick<HomeItem, "title" | "screen">,
): HomeItem | undefined {
  if (due.count === 0) return undefined;
  const detail = `${countOf(due.count, "entry", "entries")} for ${moneyOf(books, due.amount)}, through ${shortDay(through)}.`;
  return { title, detail, screen, target: { action: "run" } };
}
