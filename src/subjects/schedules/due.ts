import type { Day } from "../../values/day";
import type { Books } from "../../books/books";
import { dueOf, type Due } from "../../books/registers/register";
import { entriesDue, runSchedules } from "./rules/run";

/** What is due and unposted through the day. */
export function schedulesDue(books: Books, through: Day): Due {
  return dueOf(entriesDue(books, [...books.schedules.values()], through), runSchedules.command({ through }));
}
