import * as v from "valibot";
import { countOf } from "../../../values/text";
import type { Books } from "../../../books/books";
import { unknownAccount } from "../../../books/chart/checks";
import { unknownEntry } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule } from "../../../books/rule";
import type { Import } from "./model";
import * as say from "./wording";

const shape = {
  name: field.name,
  entries: v.pipe(field.wholeNumber, v.minValue(0, "can't be negative.")),
  matches: v.optional(v.array(v.strictObject({ source: field.memo, account: field.name }))),
  sources: v.optional(field.since(2, v.array(v.strictTuple([field.memo, field.memo, field.memo])))),
  repeats: v.optional(field.since(2, v.array(v.strictTuple([field.oneOrMore, field.oneOrMore])))),
  reversed: v.optional(field.since(2, v.array(field.entryNumber))),
  declined: v.optional(field.since(2, v.array(field.name))),
};

function checkEntries(books: Books, { first, last, sources, reversed, declined }: Import): Refusal[] {
  const count = last - first + 1;
  if (count === 0 && reversed.length + declined.length === 0) {
    return [refusal("bad-field", "Entries must be 1 or more.", "entries")];
  }
  const isPosted = (entry: Entry): boolean => !entry.closing && !entry.reverses && !entry.origin;
  if (first <= (books.imports.last()?.last ?? 0) || !books.entries.slice(first - 1).every(isPosted)) {
    const message = `The Journal does not end with ${countOf(count, "newly posted entry", "newly posted entries")}. Record an import right after its entries.`;
    return [refusal("not-imported", message, "entries")];
  }
  if (sources.length === 0 || sources.length === count) return [];
  return [refusal("bad-field", "Give a source for each entry, or leave the sources out.", "sources")];
}

function checkEarlierEntries(books: Books, { first, repeats, reversed }: Import): Refusal[] {
  const isInOrder = repeats.every(([from, to], at) => (repeats[at - 1]?.[1] ?? 0) < from && from <= to);
  if (!isInOrder || (repeats.at(-1)?.[1] ?? 0) >= first) {
    const message = "Give the repeats as runs of entries from before this import, in order.";
    return [refusal("bad-field", message, "repeats")];
  }
  const stray = reversed.find((number) => number >= first || !books.reversals.has(number));
  if (stray === undefined) return [];
  if (stray > books.entries.size) return [unknownEntry(stray, "reversed")];
  const message = `Entry ${stray} wasn't reversed before this import's entries. Reverse it first, or leave it out.`;
  return [refusal("not-reversed", message, "reversed")];
}

/** Follows an import's `post` commands, and names the last `entries` entries as that import. */
export const recordImport = defineRule("recordImport", shape, (books, command) => {
  const { name, entries, matches = [], sources = [], repeats = [], reversed = [], declined = [] } = command;
  const number = books.imports.size + 1;
  const last = books.entries.size;
  const first = last - entries + 1;
  const lists = { matches, sources, repeats, reversed, declined };
  const made = { number, name, format: books.format, first, last, ...lists, isUndone: false };
  const [fault] = [...checkEntries(books, made), ...checkEarlierEntries(books, made)];
  if (fault) return [fault];
  const unknown = matches.find(({ account }) => !books.chart.has(account));
  if (unknown) return [unknownAccount(unknown.account, "matches")];
  return {
    sentence: say.imported(books, made),
    attest: () => ({ import: number, first, last }),
    apply: (now) => ({ ...now, imports: now.imports.push(made) }),
  };
});
