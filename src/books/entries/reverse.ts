import { flip } from "../../kernel/entry";
import { longDay } from "../../values/day";
import type { Books } from "../books";
import * as field from "../fields";
import { refusal, type Refusal } from "../refusal";
import { defineRule } from "../rule";
import { asGiven } from "../wording";
import { correctionsOf, entryNumbered, findEntries, reversalOf, stands, unknownEntry } from "./lookup";
import type { Entry } from "./model";
import * as say from "./wording";

/** Reversing a reversal brings the first entry back, which mustn't stand beside its own correction. */
function checkNotCorrected(books: Books, reversed: Entry): Refusal[] {
  const earlier = entryNumbered(books, reversed.reverses ?? 0);
  if (earlier) return checkNotCorrected(books, earlier);
  if (stands(books, reversed)) return [];
  const correction = correctionsOf(books, reversed).find((entry) => stands(books, entry));
  if (!correction) return [];
  const message = `This would bring back entry ${reversed.number} beside its correction, entry ${correction.number}, and count it twice. Reverse entry ${correction.number} first.`;
  return [refusal("not-reversed", message, "entry")];
}

export const reverse = defineRule(
  "reverse",
  { entry: field.entryReference, date: field.day, memo: field.optionalMemo },
  (books, command) => {
    const [original, ...more] = findEntries(books, command.entry);
    if (!original) return [unknownEntry(command.entry, "entry")];
    if (more.length > 0) {
      const message = `The key “${command.entry}” posted entries ${original.number} to ${original.number + more.length}, and a reversal undoes one. Give each entry's number.`;
      return [refusal("irreversible", message, "entry")];
    }
    if (original.closing) {
      const message = `Entry ${original.number} closed a period, and a close is final. Post a correcting entry in an open period.`;
      return [refusal("irreversible", message, "entry")];
    }
    const earlier = reversalOf(books, original);
    if (earlier) {
      const message = `Entry ${original.number} was already reversed by entry ${earlier.number}, dated ${longDay(earlier.date)}. To bring it back, reverse entry ${earlier.number}.`;
      return [refusal("already-reversed", message, "entry")];
    }
    const twice = checkNotCorrected(books, original);
    if (twice.length > 0) return twice;
    const { number, stamp, corrects, ...kept } = original;
    const lines = original.lines.map((line) => ({ ...line, ...flip(line) }));
    const memo = command.memo === undefined ? say.reversalMemo(books, number) : asGiven(command.memo);
    return { effects: [{ entry: { ...kept, date: command.date, memo, lines, reverses: number } }] };
  },
  {
    isEntry: true,
    respell(books, command) {
      const [first, second] = findEntries(books, command.entry);
      const entry = first && !second ? first.number : command.entry;
      return { ...command, entry, memo: command.memo ?? say.reversalMemo(books, entry) };
    },
  },
);
