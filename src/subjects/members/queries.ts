import type { Portion } from "../../kernel/members";
import type { Day } from "../../values/day";
import type { Books } from "../../books/books";
import { closingDays } from "../../books/periods/earnings";
import type { Agreement, Holder, Membership, YearToDate } from "./rules/model";
import { splitEarnings } from "./rules/earnings";

/**
 * Law 22: the earnings not yet closed on the day, as the next close gives them to the members. None when
 * that close has been made, into retained earnings.
 */
export function unclosedPortions(books: Books, day: Day): readonly Portion[] {
  const next = closingDays(books).find((closing) => closing >= day);
  const isIntoMembers = !next || books.members.closes.some(({ through }) => through === next);
  return isIntoMembers && next !== day ? splitEarnings(books, day).portions : [];
}

export function agreementOn({ agreements }: Membership, day: Day): Agreement | undefined {
  return agreements.findLast(({ from }) => from === undefined || from <= day);
}

export function yearToDateOf({ yearToDate }: Membership, { capital }: Holder): YearToDate | undefined {
  return capital.map((code) => yearToDate.get(code)).findLast((amounts) => amounts !== undefined);
}
