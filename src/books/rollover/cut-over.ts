import { addDays, longDay, type Day } from "../../values/day";
import { countOf } from "../../values/text";
import type { Books } from "../books";
import { refusal, Refused, type Refusal } from "../refusal";
import { isBeforeCutOver } from "./model";

declare module "../books" {
  interface Books {
    /** Set only by `carriedPartOf`. */
    readonly showsCarriedPart?: true;
  }
}

const BEFORE_CUT_OVER = "before-cut-over";

/**
 * The books, answering for days before the cut-over too, from the few entries that were carried. Use it only
 * where those are all that count, and say why.
 */
export function carriedPartOf(books: Books): Books {
  return books.rollover.carried ? { ...books, showsCarriedPart: true } : books;
}

/** Refuses a period that starts before the cut-over, as one with no first day does. */
export function requireHeldFrom(
  { rollover, showsCarriedPart }: Books,
  from: Day | undefined,
  otherWay?: string,
): void {
  const isHeld = !rollover.carried || (from !== undefined && !isBeforeCutOver(rollover, from));
  if (isHeld || showsCarriedPart) return;
  const advice = from
    ? `For ${longDay(from)}, open the earlier workbook.`
    : "Give that day or a later one as “from”.";
  const cutOver = longDay(addDays(rollover.carried.through, 1));
  const sentences = [`This workbook holds the books from ${cutOver}.`, advice, otherWay];
  throw new Refused(BEFORE_CUT_OVER, sentences.filter(Boolean).join(" "));
}

/**
 * The ledger's queries ask this of every question, so no caller has to. With no first day it is about a
 * balance, which is known from the year end that was brought forward.
 */
export function requireHeld(books: Books, { from, to }: { readonly from?: Day; readonly to?: Day }): void {
  if (from !== undefined) requireHeldFrom(books, from);
  if (to !== undefined && to !== books.rollover.carried?.through) requireHeldFrom(books, to);
}

export function isCutOverRefusal(error: unknown): error is Refused {
  return error instanceof Refused && error.code === BEFORE_CUT_OVER;
}

export type IfHeld<Answer> =
  | { readonly answer: Answer; readonly whyNot?: undefined }
  | { readonly answer?: undefined; readonly whyNot: Refusal };

/** The answer, or else that the question is for the earlier workbook. */
export function ifHeld<Answer>(ask: () => Answer): IfHeld<Answer> {
  try {
    return { answer: ask() };
  } catch (error) {
    if (!isCutOverRefusal(error)) throw error;
    return { whyNot: refusal(error.code, error.message) };
  }
}

/** What to tell someone who is shown all of the entries. Undefined for books that were never rolled forward. */
export function aboutCarriedPart({ rollover: { carried } }: Books): string | undefined {
  if (!carried) return undefined;
  const through = longDay(carried.through);
  return `Only some of the entries through ${through} are here, and one entry brings the rest of each balance forward. For all of them, or for a balance before that day, use the earlier workbook.`;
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
