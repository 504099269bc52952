import { longDay, type Day } from "../../../values/day";
import { moneyOf, type Books } from "../../../books/books";
import { entryNumbered, sourceOf } from "../../../books/entries/lookup";
import { refusal, type Refusal } from "../../../books/refusal";
import type { EntryGuard } from "../../../books/rule";
import { checkNotReplaced } from "../input-checks/repeated-bill";
import {
  discountLeft,
  isDocumentEntry,
  isVoid,
  mentionOf,
  roomOn,
  standingSettlements,
  titleOf,
} from "./lookup";
import type { Document, Settlement } from "./model";

function checkVoidable(books: Books, document: Document, date: Day): Refusal[] {
  if (roomOn(books, document, date) === document.total) return [];
  const standing = standingSettlements(books, document).map(({ entry }) => entry);
  if (standing.length === 0) {
    const message = `${titleOf(document)} was still settled in whole or in part on or after ${longDay(date)}. Void it on or after the day that its last payment, credit or write-off was reversed.`;
    return [refusal("document-settled", message, "date")];
  }
  const message = `${titleOf(document)} has been settled in whole or in part. Reverse ${standing.length === 1 ? "entry" : "entries"} ${standing.join(", ")} first, or record a credit instead.`;
  return [refusal("document-settled", message, "entry")];
}

function checkRevivable(books: Books, document: Document, settlement: Settlement, date: Day): Refusal[] {
  if (isVoid(books, document)) {
    const message = `${titleOf(document)} is void, so nothing can settle it. Bring it back first.`;
    return [refusal("void-document", message, "entry")];
  }
  if (settlement.amount > roomOn(books, document, date)) {
    const message = `Bringing back this ${moneyOf(books, settlement.amount)} would settle more than is open on ${mentionOf(document)}. Reverse what took its place first.`;
    return [refusal("overpaid", message, "entry")];
  }
  if ((settlement.discount ?? 0n) <= discountLeft(books, document)) return [];
  const message = `The discount on ${mentionOf(document)} has since been taken by another payment. Reverse that one first.`;
  return [refusal("discount-too-large", message, "entry")];
}

/** Reversing a document's or a settlement's entry voids it, so long as no day is left overpaid. */
export const voidingLeavesDocumentsSound: EntryGuard = (books, entry, ifNew) => {
  const reversed = entryNumbered(books, entry.reverses ?? 0);
  if (!reversed || !isDocumentEntry(entry)) return [];
  if (entry.date < reversed.date) {
    const message = `Entry ${reversed.number} is dated ${longDay(reversed.date)}, and the aging can't lose it before it has it. Reverse it on or after that day.`;
    return [refusal("irreversible", message, "date")];
  }
  const { original, isUndoing: bringsBack } = sourceOf(books, reversed);
  const { byId, byEntry } = books.documents;
  const documents = (byEntry.get(original.number) ?? []).flatMap((id) => byId.get(id) ?? []);
  return documents.flatMap((document) => {
    const settlement = document.settlements.find((made) => made.entry === original.number);
    if (settlement) return bringsBack ? checkRevivable(books, document, settlement, entry.date) : [];
    return bringsBack
      ? ifNew(() => checkNotReplaced(books, document))
      : checkVoidable(books, document, entry.date);
  });
};
