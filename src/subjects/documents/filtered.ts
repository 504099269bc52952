import { columns, sum } from "../../kernel/balance";
import { net } from "../../kernel/entry";
import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import type { Dimensions } from "../../books/dimensions/model";
import { partsPassing } from "../../books/dimensions/passing";
import { entryNumbered } from "../../books/entries/lookup";
import { openAmount } from "./rules/lookup";
import type { Document } from "./rules/model";
import { controlLines, listedItemPasses, openedBy } from "./rules/tags";

/** What is open on the day, or under a filter, the part of it that the filtered balance sheet has. */
export function openPassing(books: Books, document: Document, day: Day): Money {
  if (!books.filter) return openAmount(books, document, day);
  const { listedOn, total } = document;
  const listed = listedOn !== undefined && listedOn <= day && listedItemPasses(books, document) ? total : 0n;
  const posted = controlLines(books, document, day).flatMap(({ entry, line }) =>
    partsPassing(books, entry, line),
  );
  return listed + sum(posted.map((part) => openedBy(document, part)));
}

/**
 * What passes the filter of so much of one of the document's lines. An open item has no entry, and `bookedWith`
 * stands for its tags if it has none.
 */
export function linePassing(
  books: Books,
  document: Document,
  index: number,
  netDebit: Money,
  bookedWith?: Dimensions,
): Money {
  if (!books.filter) return netDebit;
  const entry = entryNumbered(books, document.entry ?? 0);
  const line = entry?.lines[index];
  if (entry && line) return net(partsPassing(books, entry, { ...line, ...columns(line.account, netDebit) }));
  return listedItemPasses(books, document, bookedWith) ? netDebit : 0n;
}
