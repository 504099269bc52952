import { readFilter } from "../../../src/books/dimensions/filter";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { booksAfter, STARTED } from "../../support/books";
import { DIMENSIONS } from "../../support/tags";

export const SET_UP = [...STARTED, ...DIMENSIONS];
export const started = booksAfter(SET_UP);

/** A two-line entry, with the tags of its debit and of its credit. */
export function tagged(date, debit, credit, amount, debitTags, creditTags, more) {
  const lines = [
    { account: debit, debit: amount, dimensions: debitTags },
    { account: credit, credit: amount, dimensions: creditTags },
  ];
  return { do: "post", date, memo: "Entry", lines, ...more };
}

export const rent = (amount, tags, more) =>
  tagged("2026-01-08", "6000", "1000", amount, tags, undefined, more);

/** The account's debits less credits under each filter, in whole units. */
export function netsOf(books, code, ...filters) {
  return filters.map((text) => Number(netDebitOf(books, code, { filter: readFilter(books, text) })) / 100);
}
