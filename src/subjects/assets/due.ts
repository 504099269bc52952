import { monthEnd, type Day } from "../../values/day";
import type { Books } from "../../books/books";
import { dueOf, type Due } from "../../books/registers/register";
import { assetsOf } from "./rules/lookup";
import { depreciate, entriesDue } from "./rules/depreciate";

/** What is due and unposted through the month that holds the day. */
export function depreciationDue(books: Books, day: Day): Due {
  const entries = entriesDue(books, assetsOf(books), monthEnd(day));
  return dueOf(entries, depreciate.command({ month: day.slice(0, 7) }));
}
