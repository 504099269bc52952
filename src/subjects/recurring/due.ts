import type { Day } from "../../values/day";
import type { Books } from "../../books/books";
import { dueOf, type Due } from "../../books/registers/register";
import { entryFor, lastDayInReach, occurrencesDue, runRecurring } from "./rules/run";

/** What is due and unposted through the day, accruals' reversals aside. When that is too much for one run, the first run's part. */
export function recurringDue(books: Books, day: Day): Due {
  const occurrences = occurrencesDue([...books.recurring.values()], day);
  const reach = lastDayInReach(occurrences);
  const through = reach && occurrences.some(({ date }) => date <= reach) ? reach : day;
  const entries = occurrences
    .filter(({ date }) => date <= through)
    .flatMap((occurrence) => entryFor(books, occurrence) ?? []);
  return dueOf(entries, runRecurring.command({ through }));
}
