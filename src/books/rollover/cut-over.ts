import { longDay, type Day } from "../../values/day";
import { countOf } from "../../values/text";
import type { Books } from "../books";
import { refusal, Refused, type Refusal } from "../refusal";
import { cutOverOf, isBeforeCutOver } from "./model";

/** What to tell someone whose period starts before the cut-over, as one with no first day does. */
export function whyNotHeldFrom(books: Books, from: Day | undefined): string | undefined {
  const cutOver = cutOverOf(books.rollover);
  if (!cutOver || (from !== undefined && !isBeforeCutOver(books.rollover, from))) return undefined;
  const advice = from
    ? `For ${longDay(from)}, open the earlier workbook.`
    : "Give that day or a later one as “from”.";
  return `This workbook holds the books from ${longDay(cutOver)}. ${advice}`;
}

/** The same for a balance, which is also known at the end of the day before. */
export function whyBalanceNotHeld(books: Books, day: Day | undefined): string | undefined {
  return day === undefined || day === books.rollover.carried?.through
    ? undefined
    : whyNotHeldFrom(books, day);
}

export function requireHeldFrom(books: Books, from: Day | undefined): void {
  const why = whyNotHeldFrom(books, from);
  if (why) throw new Refused("before-cut-over", why);
}

export function requireBalanceHeld(books: Books, day: Day | undefined): void {
  if (whyBalanceNotHeld(books, day)) requireHeldFrom(books, day);
}

/** For an import, whose lines from before the cut-over can be neither posted nor compared with the books. */
export function leftOutBeforeCutOver(
  { rollover }: Books,
  dated: readonly { readonly date: Day }[],
): string[] {
  const count = dated.filter(({ date }) => isBeforeCutOver(rollover, date)).length;
  if (!rollover.carried || count === 0) return [];
  return [
    `${countOf(count, "transaction is", "transactions are")} left out, being dated in the earlier workbook's years, through ${longDay(rollover.carried.through)}. If that workbook lacks one, post it in an open period.`,
  ];
}

/** These change no figure and no hash. */
const STILL_ALLOWED = ["upgrade", "recordRepair", "redact"];

export function checkNotRetired({ rollover: { retiredAfter } }: Books, command: string): Refusal[] {
  if (!retiredAfter || STILL_ALLOWED.includes(command)) return [];
  const message = `This workbook was retired when the books were rolled forward from ${longDay(retiredAfter)}. Work in the new workbook. If that is lost, roll forward again.`;
  return [refusal("retired", message)];
}
