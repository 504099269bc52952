import { moneyOf, type Books } from "../../src/books/books";
import type { Due } from "../../src/books/registers/register";
import { addDays, earlierOf, monthEnd, monthStart, type Day } from "../../src/values/day";
import { countOf } from "../../src/values/text";
import type { AttentionItem } from "../home/attention-item";
import { openDay, shortDay, workingDay } from "../kit/days";

/** The last month end that the books have reached and that has come, or the first open one if that is shut and past. */
export function monthToRun(books: Books, today: Day): Day {
  const lastEnded = today === monthEnd(today) ? today : addDays(monthStart(today), -1);
  const reached = earlierOf(monthEnd(workingDay(books)), lastEnded);
  return earlierOf(monthEnd(openDay(books, reached)), lastEnded);
}

export function dueItem(
  books: Books,
  due: Due,
  through: Day,
  { title, screen }: Pick<AttentionItem, "title" | "screen">,
): AttentionItem | undefined {
  if (due.count === 0) return undefined;
  const detail = `${countOf(due.count, "entry", "entries")} for ${moneyOf(books, due.amount)}, through ${shortDay(through)}.`;
  return { title, detail, screen, target: { action: "run" } };
}
