import type { Books } from "../../books/books";
import { accountsOf, labelOf } from "../../books/chart/model";
import { entryNumbered } from "../../books/entries/lookup";
import { netDebitOf } from "../../books/ledger/queries";
import {
  BY_ENTRY,
  CLOSE,
  KEPT,
  LEFT,
  whole,
  type Carry,
  type Item,
  type Setting,
  type Treatment,
} from "../../subjects/carry";
import { addDays, type Day } from "../../values/day";
import { gather } from "../../values/lists";

const DAYS_OF_KEYS = 31;

/** A program that sends an entry again may date it after the year end. Its key then still refuses it. */
function recentlyKeyed(books: Books, through: Day): Item[] {
  const isDated = (key: string): boolean => books.subjects.some(({ carry }) => carry?.keyHoldsDate?.(key));
  return [...books.keys].flatMap(([key, use]) => {
    const entry = entryNumbered(books, use.entry ?? 0);
    return entry && entry.date > addDays(through, -DAYS_OF_KEYS) && !isDated(key) ? [entry.number] : [];
  });
}

/** What all books carry forward, whichever subjects they use. */
const CORE: Carry = {
  commands: {
    create: LEFT,
    upgrade: LEFT,
    addAccount: KEPT,
    renameAccount: KEPT,
    updateAccount: KEPT,
    assignRole: KEPT,
    post: whole(),
    reverse: BY_ENTRY,
    lock: KEPT,
    unlock: KEPT,
    close: CLOSE,
    recordRepair: LEFT,
    recordContinuation: LEFT,
    redact: LEFT,
  },
  inPlay: (books, through) => [
    ...gather(books.entries.toArray(), ({ date, number }) => (date > through ? [number] : [])),
    ...recentlyKeyed(books, through),
  ],
  tiesOf: (_books, { reverses }) => (reverses === undefined ? [] : [reverses]),
  figuresOn: (books, to) =>
    accountsOf(books.chart).map((each) => [labelOf(each), netDebitOf(books, each.code, { to })]),
  settings: ({ company, chart, periods }) => [
    ["The company's name, currency or fiscal year", company],
    ["The last locked day", [periods.lockedThrough, periods.closedThrough]],
    ...accountsOf(chart).map((each): Setting => [`The set-up of ${labelOf(each)}`, each]),
  ],
};

/** The core's declaration, and each subject's. */
export function carriesOf({ subjects }: Books): Carry[] {
  return [CORE, ...subjects.flatMap(({ carry }) => carry ?? [])];
}

/** By the name of the command. */
export function treatmentsOf(books: Books): ReadonlyMap<string, Treatment> {
  return new Map(carriesOf(books).flatMap(({ commands = {} }) => Object.entries(commands)));
}
