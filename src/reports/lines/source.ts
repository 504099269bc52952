import type { Books } from "../../books/books";
import { sourceOf } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { originName } from "../../books/entries/origins";
import { documentOf, settlementNoun } from "../../subjects/documents/rules/lookup";
import { KINDS, type Document } from "../../subjects/documents/rules/model";

/** By the name of an entry's origin. One that isn't here is named after its origin, as "payroll" is Payroll. */
const SOURCES = new Map([
  ["recurring:", "Recurring entry"],
  ["depreciation-true-up:", "Depreciation"],
  ["disposal:", "Asset disposal"],
  ["schedule-true-up:", "Schedule"],
  ["schedule-remainder:", "Schedule"],
]);

function documentSource(document: Document, { number }: Entry): string {
  const { title } = KINDS[document.kind];
  const settling = settlementNoun(document, number);
  return settling ? `${title} ${settling}` : title;
}

function originInWords(origin: string): string {
  const name = originName(origin);
  const words = name.replace(":", "").replaceAll("-", " ");
  return SOURCES.get(name) ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * What kind of record made the entry, in few enough words to group by. A reversal has its original's, so that
 * the two cancel within one group.
 */
export function sourceInWords(books: Books, entry: Entry): string {
  const { original } = sourceOf(books, entry);
  const document = documentOf(books, original);
  if (document) return documentSource(document, original);
  if (original.origin !== undefined) return originInWords(original.origin);
  if (original.opening) return "Opening balances";
  if (original.adjusting) return "Adjusting entry";
  const { number } = original;
  return books.imports.some(({ first, last }) => first <= number && number <= last)
    ? "Import"
    : "Journal entry";
}
