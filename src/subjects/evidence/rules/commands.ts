import * as v from "valibot";
import type { Books } from "../../../books/books";
import { anAccountOf, unknownAccount } from "../../../books/chart/checks";
import { labelOf } from "../../../books/chart/model";
import { withVersion } from "../../../values/versions";
import { AmountReader } from "../../../books/entries/amounts";
import { findEntry, unknownEntry } from "../../../books/entries/lookup";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { checkNotAttached } from "../input-checks/repeated-receipt";
import { QUERIES, type Evidence, type Receipt } from "./model";
import * as say from "./wording";

const fingerprint = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.regex(/^[\da-f]{64}$/, "must be 64 hexadecimal digits. Choose the file, and it is worked out for you."),
);

function withEvidence(books: Books, changes: Partial<Evidence>): Books {
  return { ...books, evidence: { ...books.evidence, ...changes } };
}

function receiptsOn({ evidence }: Books, entry: number): readonly Receipt[] {
  return evidence.receipts.get(entry) ?? [];
}

/** Evidence changes no amount, so it may be recorded against an entry of a locked or closed period. */
export const attachReceipt = defineRule(
  "attachReceipt",
  {
    entry: field.entryReference,
    name: field.name,
    link: v.optional(field.reason),
    sha256: v.optional(fingerprint),
  },
  (books, { entry: reference, name, link, sha256 }, ifNew) => {
    const entry = findEntry(books, reference)?.number;
    if (entry === undefined) return [unknownEntry(reference, "entry")];
    if (link === undefined && sha256 === undefined) {
      return [refusal("bad-field", "Choose the receipt's file, or say where it is kept.", "link")];
    }
    const earlier = receiptsOn(books, entry);
    const repeats = ifNew(() => checkNotAttached(earlier, { link, sha256 }));
    if (repeats.length > 0) return repeats;
    const id = books.evidence.lastId + 1;
    return {
      sentence: say.receiptAttached(books, { id, name, entry }),
      apply(now, { stamp }) {
        const receipt = { id, entry, name, link, sha256, stamp };
        return withEvidence(now, {
          lastId: id,
          receipts: now.evidence.receipts.set(entry, [...earlier, receipt]),
        });
      },
    };
  },
);

export const removeReceipt = defineRule(
  "removeReceipt",
  { entry: field.entryReference, receipt: field.wholeNumber, reason: field.reason },
  (books, { entry: reference, receipt, reason }) => {
    const entry = findEntry(books, reference)?.number;
    if (entry === undefined) return [unknownEntry(reference, "entry")];
    const earlier = receiptsOn(books, entry);
    const kept = earlier.filter(({ id }) => id !== receipt);
    if (kept.length === earlier.length) {
      const message = `Entry ${entry} has no receipt ${receipt}. Open the entry in the Journal to see its receipts.`;
      return [refusal("unknown-receipt", message, "receipt")];
    }
    return {
      sentence: say.receiptRemoved(books, { receipt, entry, reason }),
      apply: (now) => withEvidence(now, { receipts: now.evidence.receipts.set(entry, kept) }),
    };
  },
);

export const setEvidenceThresholds = defineRule(
  "setEvidenceThresholds",
  { from: field.day, receiptsOver: v.optional(field.decimal), capitalizeOver: v.optional(field.decimal) },
  (books, command) => {
    const amounts = new AmountReader(books);
    const [receiptsOver, capitalizeOver] = (["receiptsOver", "capitalizeOver"] as const).map((name) => {
      const given = command[name];
      return given === undefined ? undefined : amounts.zeroOrMore(given, name);
    });
    if (amounts.refusals.length > 0) return amounts.refusals;
    const thresholds = withVersion(books.evidence.thresholds, command.from, { receiptsOver, capitalizeOver });
    return {
      sentence: say.thresholdsSet(books, { from: command.from, receiptsOver, capitalizeOver }),
      apply: (now) => withEvidence(now, { thresholds }),
    };
  },
);

/** A null text withdraws the explanation. */
export const explainEntry = defineRule(
  "explainEntry",
  { entry: field.entryReference, about: v.picklist(QUERIES), text: v.nullable(field.reason) },
  (books, { entry: reference, about, text }) => {
    const entry = findEntry(books, reference)?.number;
    if (entry === undefined) return [unknownEntry(reference, "entry")];
    const earlier = books.evidence.answers.get(entry);
    if ((earlier?.[about]?.text ?? null) === text) return NOTHING_DUE;
    return {
      sentence: say.explained(books, { entry, about, text }),
      apply(now, { stamp }) {
        const answer = text === null ? undefined : { text, stamp };
        return withEvidence(now, {
          answers: now.evidence.answers.set(entry, { ...earlier, [about]: answer }),
        });
      },
    };
  },
);

export const flagLargeExpenses = defineRule(
  "flagLargeExpenses",
  { account: field.name, flagged: v.boolean() },
  (books, { account: code, flagged }) => {
    const account = books.chart.get(code);
    if (!account) return [unknownAccount(code, "account")];
    if (flagged && account.type !== "expense") {
      const message = `${labelOf(account)} is ${anAccountOf(account.type)}, so nothing in it would be flagged. Choose an expense account.`;
      return [refusal("account-type", message, "account")];
    }
    if (books.evidence.watched.get(code) === flagged) return NOTHING_DUE;
    return {
      sentence: say.flaggingSet(books, { account, flagged }),
      apply: (now) => withEvidence(now, { watched: now.evidence.watched.set(code, flagged) }),
    };
  },
);
