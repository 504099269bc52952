import type { Books } from "../../../books/books";
import { KINDS, type Document, type Documents, type Settlement } from "./model";

export function changeDocuments(books: Books, changes: Partial<Documents>): Books {
  return { ...books, documents: { ...books.documents, ...changes } };
}

export function withDocument(books: Books, document: Document): Books {
  const { byId, byEntry, controls } = books.documents;
  return changeDocuments(books, {
    byId: byId.set(document.id, document),
    byEntry: document.entry === undefined ? byEntry : byEntry.set(document.entry, [document.id]),
    controls: controls.set(document.control, KINDS[document.kind].role),
  });
}

/** The settlement is the entry that was just posted. */
export function withSettlement(books: Books, document: Document, made: Omit<Settlement, "entry">): Books {
  const { byId, byEntry } = books.documents;
  const entry = books.entries.size;
  return changeDocuments(books, {
    byId: byId.set(document.id, { ...document, settlements: document.settlements.push({ ...made, entry }) }),
    byEntry: byEntry.update(entry, [], (ids) => [...ids, document.id]),
  });
}
