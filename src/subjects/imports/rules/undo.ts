import * as v from "valibot";
import type { Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { reverse } from "../../../books/entries/reverse";
import * as field from "../../../books/fields";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal, type Refusal } from "../../../books/refusal";
import { isBeforeCutOver } from "../../../books/rollover/model";
import { defineRule } from "../../../books/rule";
import { checkUnrecordedOverlap } from "../input-checks/unrecorded-overlap";
import { entriesOfFile, type Import } from "./model";
import { entriesNumbered, movesToRedo, reversalsToUndo } from "./restore";
import { standingFor } from "./standing";
import * as say from "./wording";

const shape = {
  import: field.oneOrMore,
  date: v.optional(field.day),
  evenIfShared: v.optional(field.since(2, v.boolean())),
};

/** The entries that the files of the other standing imports have. Format 1 takes no notice of them. */
function heldByOthers(books: Books, made: Import): Set<number> {
  if (books.format < 2) return new Set();
  const others = books.imports.filter((other) => other !== made && !other.isUndone);
  return new Set(others.toArray().flatMap(entriesOfFile));
}

function checkCarried(books: Books, made: Import, numbers: readonly number[]): Refusal[] {
  const entries = entriesNumbered(books, numbers);
  if (!entries.some(({ date }) => isBeforeCutOver(books.rollover, date))) return [];
  const message = `Some of import ${made.number} is in the earlier workbook, so it can't be undone as a whole. Reverse the entries that are wrong.`;
  return [refusal("before-cut-over", message, "import")];
}

/**
 * Reverses each entry on its own date, so that every period is as it was. `date` is for those that are shut.
 * An entry stays for as long as a standing import's file has it.
 */
export const undoImport = defineRule("undoImport", shape, (books, command, ifNew) => {
  const { import: number, date, evenIfShared } = command;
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
  const left = checkCarried(books, made, own);
  if (left.length > 0) return left;

  const going = standingFor(books, own, held);
  const restored = reversalsToUndo(books, made, held, going);
  const entries = [...going, ...restored];
  const refusals = going.length > 0 && !evenIfShared ? ifNew(() => checkUnrecordedOverlap(books, made)) : [];
  const whyShut = (day: Day): string | undefined => checkOpenDay(books.periods, day, "date")[0]?.code;
  const shut = entries.map((entry) => whyShut(entry.date)).find(Boolean);
  if (shut && date === undefined) {
    const message = `Some of import ${number} is in a locked or closed period. Give an open date for reversing those entries.`;
    refusals.push(refusal(shut, message, "date"));
  }
  if (refusals.length > 0) return refusals;

  const reversals = entries.map((entry) => ({
    command: reverse.command({ entry: entry.number, date: date && whyShut(entry.date) ? date : entry.date }),
  }));
  const moves = movesToRedo(books, restored, books.entries.size + going.length + 1);
  return {
    sentence: say.undone(books, made),
    effects: [...reversals, ...moves],
    apply: (now) => ({ ...now, imports: now.imports.set(number - 1, { ...made, isUndone: true }) }),
  };
});
