import { LAST_DAY, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { matchesFilter } from "../../../books/dimensions/filter";
import type { Dimensions } from "../../../books/dimensions/model";
import { partsOfLine, withCurrentTags } from "../../../books/dimensions/parts";
import { byTags, type Share } from "../../../books/dimensions/shares";
import { entryNumbered } from "../../../books/entries/lookup";
import type { Entry, Line } from "../../../books/entries/model";
import { chainOf, partyNameOf } from "./lookup";
import { debitsControl, type Document, type DocumentLine } from "./model";

/** The document's lines with their tags as they stand now, which a retag or a split of its entry may have changed. */
export function linesAsTagged(books: Books, { entry, lines }: Document): readonly DocumentLine[] {
  const posted = entryNumbered(books, entry ?? 0)?.lines;
  if (!posted) return withCurrentTags(books, lines);
  return lines.map((line, index) => ({
    ...line,
    dimensions: posted[index]?.dimensions,
    split: posted[index]?.split,
  }));
}

/** Whether a listed open item passes the books' filter. `otherwise` stands for its tags if it has none. */
export function listedItemPasses(books: Books, item: Document, otherwise?: Dimensions): boolean {
  const dimensions = linesAsTagged(books, item)[0]?.dimensions ?? otherwise;
  return matchesFilter(books.filter, { dimensions, party: partyNameOf(books, item) });
}

/** What a line on the control account adds to what is open on the document. */
export function openedBy({ kind }: Document, { debit, credit }: Line): bigint {
  return debitsControl(kind) ? debit - credit : credit - debit;
}

/** The lines on the control account that issued and settled the document through the day, and their reversals. */
export function controlLines(books: Books, document: Document, day: Day): { entry: Entry; line: Line }[] {
  // An applied credit has both documents' lines on the control account, and only their sides tell them apart.
  const along = (number: number | undefined, isOpening: boolean): { entry: Entry; line: Line }[] =>
    chainOf(books, number).flatMap((entry, place) =>
      entry.lines
        .filter((line) => line.account === document.control && entry.date <= day)
        .filter((line) => openedBy(document, line) > 0n === (place % 2 === 0 ? isOpening : !isOpening))
        .map((line) => ({ entry, line })),
    );
  const settling = document.settlements.toArray().flatMap(({ entry }) => along(entry, false));
  return [...along(document.entry, true), ...settling];
}

/**
 * What is open on the document under each set of tags. It is read from the control account's own lines, so that
 * a payment clears just what the balance sheet shows under each. Books without dimensions have nothing to share
 * out, and are spared the reading each time that a payment is replayed.
 */
export function openShares(books: Books, document: Document): Share[] {
  if (books.dimensions.isEmpty()) return [];
  const posted = controlLines(books, document, LAST_DAY).flatMap(({ line }) => partsOfLine(line));
  return byTags([
    ...(document.listedOn === undefined ? [] : linesAsTagged(books, document)),
    ...posted.map((part) => ({ dimensions: part.dimensions, amount: openedBy(document, part) })),
  ]);
}
