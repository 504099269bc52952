import { longDay } from "../../values/day";
import type { Books } from "../books";
import { refusal, type Refusal } from "../refusal";
import { stands } from "../entries/lookup";
import type { Entry, NewEntry } from "../entries/model";
import { areTaggedApart } from "./effect";

function hasSameLines({ lines }: NewEntry, other: NewEntry): boolean {
  return (
    lines.length === other.lines.length &&
    lines.every(({ account, debit, credit }, index) => {
      const twin = other.lines[index];
      return twin?.account === account && twin.debit === debit && twin.credit === credit;
    })
  );
}

/** Refuses a statement that was keyed in before: by its reference or, without one, by its day and figures. */
export function checkNotRepeated(books: Books, entry: NewEntry, noun: string): Refusal[] {
  const isSame = (other: Entry): boolean =>
    other.party === entry.party &&
    (entry.ref === undefined
      ? other.date === entry.date && hasSameLines(entry, other) && !areTaggedApart(books, entry, other)
      : other.ref === entry.ref);
  const twin = books.origins
    .get(entry.origin ?? "")
    ?.findLast((other) => other.reverses === undefined && isSame(other) && stands(books, other));
  if (!twin) return [];
  const message = `Entry ${twin.number}, of ${longDay(twin.date)}, already records this ${noun}. If it is another one, give it a reference of its own.`;
  return [refusal("duplicate", message, "ref")];
}
