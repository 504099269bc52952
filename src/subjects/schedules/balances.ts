import { earlierOf, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import { entryNumbered } from "../../books/entries/lookup";
import { tieOut, type TieOut } from "../../books/registers/register";
import { chargesOf, totalThrough, type Charge } from "../../books/registers/track";
import type { Cancellation, Schedule } from "./rules/model";
import { trackOf } from "./rules/figures";

/** One that was undone without leaving a trace in the ledger counts on no day. */
function cancellationsThatCount({ cancellations }: Schedule): Cancellation[] {
  return cancellations.filter(
    ({ postedOn, undoneOn, entries }) => !undoneOn || (undoneOn > postedOn && entries.length > 0),
  );
}

/**
 * The day from which the balance account should hold the total. An earlier cancellation brings it forward,
 * so that it has something to take off, unless the ledger too has the remainder leaving before the payment.
 */
export function paidOn(books: Books, schedule: Schedule): Day {
  const paid = entryNumbered(books, schedule.paidBy ?? 0)?.date;
  return cancellationsThatCount(schedule)
    .filter(({ remainderAccount }) => !paid || !remainderAccount)
    .map(({ postedOn }) => postedOn)
    .reduce(earlierOf, paid ?? schedule.start);
}

/** The remainders that cancelling took off the schedule, and that undoing it put back. */
export function releasesOf(schedule: Schedule): Charge[] {
  return cancellationsThatCount(schedule).flatMap(({ postedOn, remainder, undoneOn }) => [
    { date: postedOn, amount: remainder },
    ...(undoneOn ? [{ date: undoneOn, amount: -remainder }] : []),
  ]);
}

/** What is still prepaid or deferred on the day, by what has been posted. */
export function balanceOn(books: Books, schedule: Schedule, day: Day): Money {
  const paid = paidOn(books, schedule) <= day ? schedule.total : 0n;
  return paid - totalThrough([...chargesOf(trackOf(books, schedule)), ...releasesOf(schedule)], day);
}

export function scheduleTieOuts(books: Books, day: Day): TieOut[] {
  const holdings = [...books.schedules.values()].map(
    (schedule) => [schedule.balanceAccount, balanceOn(books, schedule, day)] as const,
  );
  return tieOut(books, day, holdings);
}
