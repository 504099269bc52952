import * as v from "valibot";
import type { Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { correctionsOf, entryNumbered, sourceOf, stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { reverse } from "../../../books/entries/reverse";
import * as field from "../../../books/fields";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal } from "../../../books/refusal";
import { isBeforeCutOver } from "../../../books/rollover/model";
import { defineRule } from "../../../books/rule";
import { entriesOfFile, type Import } from "./model";
import { latestOf, standingFor } from "./standing";
import * as say from "./wording";

/** The entries that the files of the other standing imports have. Format 1 takes no notice of them. */
function heldByOthers(books: Books, made: Import): Set<number> {
  if (books.format < 2) return new Set();
  const others = books.imports.filter((other) => other !== made && !other.isUndone);
  return new Set(others.toArray().flatMap(entriesOfFile));
}

/** The reversals by which the import took out earlier versions, where those are still wanted. */
function reversalsToUndo(books: Books, made: Import, held: ReadonlySet<number>, going: Entry[]): Entry[] {
  const goingOriginals = new Set(going.map((entry) => sourceOf(books, entry).original));
  const isWanted = ({ number, corrects }: Entry): boolean => {
    if (books.imports.some(({ first, last }) => first <= number && number <= last)) return held.has(number);
    const corrected = entryNumbered(books, corrects ?? 0);
    return !corrected || isWanted(corrected);
  };
  const hasSuccessor = (entry: Entry): boolean =>
    correctionsOf(books, entry).some((next) =>
      stands(books, next) ? !goingOriginals.has(next) : hasSuccessor(next),
    );
  return made.reversed
    .flatMap((number) => entryNumbered(books, number) ?? [])
    .map((entry) => sourceOf(books, entry).original)
    .filter((entry) => !stands(books, entry) && isWanted(entry) && !hasSuccessor(entry))
    .map((entry) => latestOf(books, entry));
}

/**
 * Reverses each entry on its own date, so that every period is as it was. `date` is for those that are shut.
 * An entry stays for as long as a standing import's file has it.
 */
export const undoImport = defineRule(
  "undoImport",
  { import: field.oneOrMore, date: v.optional(field.day) },
  (books, { import: number, date }) => {
    const made = books.imports.get(number - 1);
    if (!made) {
      const message = `There is no import ${number}. Look up its number in the Journal.`;
      return [refusal("unknown-import", message, "import")];
    }
    if (made.isUndone) {
      const message = `Import ${number} was already undone. To bring it back, import ${made.name} again.`;
      return [refusal("already-reversed", message, "import")];
    }
    const held = heldByOthers(books, made);
    const own = entriesOfFile(made).filter((each) => each >= made.first || !held.has(each));
    if (
      own
        .flatMap((each) => entryNumbered(books, each) ?? [])
        .some(({ date }) => isBeforeCutOver(books.rollover, date))
    ) {
      const message = `Some of import ${number} is in the earlier workbook, so it can't be undone as a whole. Reverse the entries that are wrong.`;
      return [refusal("before-cut-over", message, "import")];
    }
    const going = standingFor(books, own, held);
    const entries = [...going, ...reversalsToUndo(books, made, held, going)];
    const whyShut = (day: Day): string | undefined => checkOpenDay(books.periods, day, "date")[0]?.code;
    const shut = entries.map((entry) => whyShut(entry.date)).find(Boolean);
    if (shut && date === undefined) {
      const message = `Some of import ${number} is in a locked or closed period. Give an open date for reversing those entries.`;
      return [refusal(shut, message, "date")];
    }
    const effects = entries.map((entry) => ({
      command: reverse.command({
        entry: entry.number,
        date: date && whyShut(entry.date) ? date : entry.date,
      }),
    }));
    return {
      sentence: say.undone(books, made),
      effects,
      apply: (now) => ({ ...now, imports: now.imports.set(number - 1, { ...made, isUndone: true }) }),
    };
  },
);
