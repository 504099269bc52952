import * as v from "valibot";
import type { Books } from "../books";
import { entryNumbered, findEntry, reversalOf, unknownEntry } from "../entries/lookup";
import type { Entry } from "../entries/model";
import * as field from "../fields";
import { refusal } from "../refusal";
import { defineRule, NOTHING_DUE } from "../rule";
import * as say from "./wording";

const count = v.pipe(field.wholeNumber, v.minValue(0, "can't be negative."));

/** Says that a repair ran. `was` is the checkpoint that the damaged workbook showed. */
export const recordRepair = defineRule(
  "recordRepair",
  { restored: count, lost: count, was: field.optionalName },
  (books, { restored, lost, was }) => ({
    sentence: say.repaired(books, { restored, lost, was }),
    apply: (now, { stamp }) => ({
      ...now,
      upkeep: { ...now.upkeep, repairs: now.upkeep.repairs.push({ restored, lost, was, stamp }) },
    }),
  }),
);

export const recordContinuation = defineRule(
  "recordContinuation",
  { from: field.name, closeThrough: field.day, reason: field.reason },
  (books, command) => ({
    sentence: say.continued(books, command),
    apply: (now) => ({
      ...now,
      upkeep: { ...now.upkeep, continuation: { ...command, earlier: now.upkeep.continuation } },
    }),
  }),
);

/** The entry with all that it reverses and that reverses it, since a reversal copies line memos. */
function chainOf(books: Books, entry: Entry): Entry[] {
  const original = entryNumbered(books, entry.reverses ?? 0);
  if (original) return chainOf(books, original);
  const chain = [entry];
  for (let next = reversalOf(books, entry); next; next = reversalOf(books, next)) chain.push(next);
  return chain;
}

function withoutMemos(books: Books, chain: readonly Entry[]): Books {
  const numbers = chain.map(({ number }) => number);
  const blank = (entry: Entry): Entry => ({
    ...entry,
    memo: "",
    lines: entry.lines.map((line) => ({ ...line, memo: undefined })),
  });
  return {
    ...books,
    // The ledger's index goes with the company object, and must not keep the entries as they were.
    company: { ...books.company },
    entries: chain.reduce((entries, entry) => entries.set(entry.number - 1, blank(entry)), books.entries),
    keys: books.keys.map((use) => (numbers.includes(use.entry ?? 0) ? { ...use, content: "" } : use)),
    upkeep: { ...books.upkeep, redacted: books.upkeep.redacted.union(numbers) },
  };
}

/** Permits the removal of an entry's memos from the Journal, where they enter the chain only as a digest. */
export const redact = defineRule(
  "redact",
  { entry: field.entryReference, reason: field.reason },
  (books, { entry: reference, reason }) => {
    const entry = findEntry(books, reference);
    if (!entry) return [unknownEntry(reference, "entry")];
    if (entry.closing || entry.origin !== undefined) {
      const message = `The memo of entry ${entry.number} is made from another record, such as an invoice or an asset, so it can't be removed. Only a memo that was typed or imported can.`;
      return [refusal("not-redactable", message, "entry")];
    }
    const chain = chainOf(books, entry);
    if (chain.every(({ number }) => books.upkeep.redacted.has(number))) return NOTHING_DUE;
    return {
      sentence: say.redacted(books, { entry: entry.number, reason }),
      attest: () => ({ entries: chain.map(({ number }) => number) }),
      apply: (now) => withoutMemos(now, chain),
    };
  },
);
