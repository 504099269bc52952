import * as v from "valibot";
import type { Day } from "../../../values/day";
import { countOf } from "../../../values/text";
import type { Books } from "../../../books/books";
import { unknownAccount } from "../../../books/chart/checks";
import { reversalOf, stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { reverse } from "../../../books/entries/reverse";
import * as field from "../../../books/fields";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal } from "../../../books/refusal";
import { isBeforeCutOver } from "../../../books/rollover/model";
import { defineRule } from "../../../books/rule";
import { movesFrom } from "../../reclassification/rules/moves";
import type { Import } from "./model";
import * as say from "./wording";

/** Follows an import's `post` commands, and names the last `entries` entries as that import. */
export const recordImport = defineRule(
  "recordImport",
  {
    name: field.name,
    entries: field.oneOrMore,
    matches: v.optional(v.array(v.strictObject({ source: field.memo, account: field.name }))),
  },
  (books, { name, entries, matches = [] }) => {
    const [first, last] = [books.entries.size - entries + 1, books.entries.size];
    const isPosted = (entry: Entry): boolean => !entry.closing && !entry.reverses && !entry.origin;
    if (first <= (books.imports.last()?.last ?? 0) || !books.entries.slice(first - 1).every(isPosted)) {
      const message = `The Journal does not end with ${countOf(entries, "newly posted entry", "newly posted entries")}. Record an import right after its entries.`;
      return [refusal("not-imported", message, "entries")];
    }
    const unknown = matches.find(({ account }) => !books.chart.has(account));
    if (unknown) return [unknownAccount(unknown.account, "matches")];
    const made: Import = { number: books.imports.size + 1, name, first, last, matches, isUndone: false };
    return {
      sentence: say.imported(books, made),
      attest: () => ({ import: made.number, first, last }),
      apply: (now) => ({ ...now, imports: now.imports.push(made) }),
    };
  },
);

/** The entry, or the last of the reversals that took it out and brought it back. */
function latestOf(books: Books, entry: Entry): Entry {
  const reversal = reversalOf(books, entry);
  return reversal ? latestOf(books, reversal) : entry;
}

/** What still stands of an import. Corrections and moves count, or importing again would book them twice. */
function standingEntries(books: Books, { first, last }: Import): Entry[] {
  const family = new Set<number>();
  const standing: Entry[] = [];
  for (const entry of books.entries.slice(first - 1)) {
    if (entry.number > last && !family.has(entry.corrects ?? entry.reverses ?? 0)) continue;
    family.add(entry.number);
    if (entry.reverses === undefined && stands(books, entry)) standing.push(latestOf(books, entry));
  }
  return standing.flatMap((entry) => [...movesFrom(books, entry), entry]);
}

/** Reverses each entry on its own date, so that every period is as it was. `date` is for those that are shut. */
export const undoImport = defineRule(
  "undoImport",
  { import: field.oneOrMore, date: v.optional(field.day) },
  (books, { import: number, date }) => {
    const made = books.imports.get(number - 1);
    if (!made) {
      return [
        refusal(
          "unknown-import",
          `There is no import ${number}. Look up its number in the Journal.`,
          "import",
        ),
      ];
    }
    if (made.isUndone) {
      const message = `Import ${number} was already undone. To bring it back, import ${made.name} again.`;
      return [refusal("already-reversed", message, "import")];
    }
    if (
      books.entries
        .slice(made.first - 1, made.last)
        .some((each) => isBeforeCutOver(books.rollover, each.date))
    ) {
      const message = `Some of import ${number} is in the earlier workbook, so it can't be undone as a whole. Reverse the entries that are wrong.`;
      return [refusal("before-cut-over", message, "import")];
    }
    const entries = standingEntries(books, made);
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
