import {
  laterOf,
  makeCommand,
  moneyOf,
  preview,
  sourceOf,
  type Books,
  type Day,
  type Entry,
} from "../../src/api";
import { documentOf, mentionOf, partyNameOf, settlementNoun } from "../../src/subjects/documents/api";
import { openDay } from "../kit/days";
import { refusalsInWords } from "../kit/refusals";

/** To reverse an entry of an invoice or a bill is to void something, which is what the user asked for. */
export function reversalWords(books: Books, entry: Entry): { title: string; explanation: string } {
  const stays = "stays in the Journal, and an opposite one cancels it.";
  const document = documentOf(books, entry);
  if (!document) return { title: `Reverse entry ${entry.number}`, explanation: `The entry ${stays}` };
  const { original, isUndoing } = sourceOf(books, entry);
  const settling = settlementNoun(document, original.number);
  const what = settling ? `a ${settling} of ${mentionOf(document)}` : mentionOf(document);
  const amount =
    document.settlements.find((made) => made.entry === original.number)?.amount ?? document.total;
  const details = `${partyNameOf(books, document)}, ${moneyOf(books, amount)}`;
  const [order, does] = isUndoing ? ["Bring back", "brings back"] : ["Void", "voids"];
  return {
    title: `${order} ${what}`,
    explanation: `This ${does} ${what} (${details}). Entry ${entry.number} ${stays}`,
  };
}

/** Whether later entries have used what this one brought in, so that a limit forbids taking it out on that day. */
export function isSpent(books: Books, entry: Entry, date: Day): boolean {
  const { refusals } = preview(books, [makeCommand({ do: "reverse", entry: entry.number, date })]);
  return refusals.some(({ code }) => code === "limit");
}

/** What stops the entry's reversal on its own day, and also after all that has been posted. */
export function whyIrreversible(books: Books, entry: Entry, today: Day): string | undefined {
  const refusalsOn = (day: Day) =>
    preview(books, [makeCommand({ do: "reverse", entry: entry.number, date: openDay(books, day) })], today)
      .refusals;
  const causes = refusalsOn(entry.date).filter(({ field }) => field !== "date");
  if (causes.length === 0 || refusalsOn(laterOf(today, books.span?.last ?? today)).length === 0)
    return undefined;
  return refusalsInWords(causes);
}
