import { longDay } from "../../../values/day";
import type { Books } from "../../../books/books";
import { refusal, type Refusal } from "../../../books/refusal";
import { isVoid, mentionOf, referenceKey, titleOf } from "../rules/lookup";
import type { Document } from "../rules/model";

/** The bill, not void, that has the same vendor and vendor's number. */
function twinOf(books: Books, document: Document): Document | undefined {
  const { byId, byReference } = books.documents;
  const key = referenceKey(books, document);
  const ids = key === undefined ? undefined : byReference.get(key);
  return ids?.map((id) => byId.get(id)).find((other) => other && !isVoid(books, other));
}

export function checkNotEntered(books: Books, document: Document): Refusal[] {
  const twin = twinOf(books, document);
  if (!twin) return [];
  const message = `${document.party}'s number ${twin.ref} is already in the books, as ${mentionOf(twin)} of ${longDay(twin.date)}. Check that this isn't the same bill.`;
  return [refusal("duplicate", message, "ref")];
}

export function checkNotReplaced(books: Books, document: Document): Refusal[] {
  const twin = twinOf(books, document);
  if (!twin) return [];
  const message = `${titleOf(document)} was entered again as ${mentionOf(twin)}, with the same number ${twin.ref}, so bringing it back would count it twice. Void that one first.`;
  return [refusal("duplicate", message, "entry")];
}
