import { sum } from "../../../kernel/balance";
import { leastOpenFrom, openOn, type Movement } from "../../../kernel/documents";
import { dayNumber, LAST_DAY, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { entryNumbered, reversalOf } from "../../../books/entries/lookup";
import type { Entry, NewEntry } from "../../../books/entries/model";
import { refusal, type Refusal } from "../../../books/refusal";
import { findParty } from "../../parties/rules/lookup";
import { KINDS, type ControlRole, type Document, type Settlement } from "./model";

export const DOCUMENT_ORIGIN = "document:";

export const originOf = (id: string): string => DOCUMENT_ORIGIN + id;

/** Whether the entry issues or settles a document, or reverses one that does. */
export function isDocumentEntry({ origin }: NewEntry): boolean {
  return origin?.startsWith(DOCUMENT_ORIGIN) ?? false;
}

export function documentOf(books: Books, entry: NewEntry): Document | undefined {
  return isDocumentEntry(entry)
    ? books.documents.byId.get(entry.origin?.slice(DOCUMENT_ORIGIN.length) ?? "")
    : undefined;
}

/** "Invoice 1001". */
export function titleOf({ kind, id }: Pick<Document, "kind" | "id">): string {
  return `${KINDS[kind].title} ${id}`;
}

/** "invoice 1001". */
export function mentionOf({ kind, id }: Document): string {
  return `${KINDS[kind].noun} ${id}`;
}

/** "payment", "refund", "write-off" or "credit", if that entry settled the document. */
export function settlementNoun({ kind, settlements }: Document, entry: number): string | undefined {
  const settlement = settlements.find((made) => made.entry === entry);
  if (settlement?.kind === "writeOff") return "write-off";
  return settlement?.kind === "payment" && KINDS[kind].isCredit ? "refund" : settlement?.kind;
}

/** As it is now. */
export function partyNameOf(books: Books, { party }: Pick<Document, "party">): string {
  return findParty(books, party)?.name ?? party;
}

export function unknownDocument(id: string, field: string): Refusal {
  const message = `There is no invoice, bill or credit numbered “${id}”. Look up its number under Invoices or Bills.`;
  return refusal("unknown-document", message, field);
}

/** In the order recorded. */
export function documentsOf(books: Books, role: ControlRole): Document[] {
  return [...books.documents.byId.values()].filter(({ kind }) => KINDS[kind].role === role);
}

/** The entry, its reversal, that one's reversal, and so on. */
export function chainOf(books: Books, number: number | undefined): Entry[] {
  const chain: Entry[] = [];
  for (let entry = entryNumbered(books, number ?? 0); entry; entry = reversalOf(books, entry)) {
    chain.push(entry);
  }
  return chain;
}

/** Those that issued and settled it, and their reversals. */
export function entriesOf(books: Books, { entry, settlements }: Document): Entry[] {
  return [entry, ...settlements.map((made) => made.entry)].flatMap((number) => chainOf(books, number));
}

/** Whether the entry is in force at the end of the day. A document's reversals are in date order. */
export function standsOn(books: Books, number: number | undefined, day: Day = LAST_DAY): boolean {
  return chainOf(books, number).filter(({ date }) => date <= day).length % 2 === 1;
}

export function isVoid(books: Books, { entry, listedOn }: Document): boolean {
  return listedOn === undefined && !standsOn(books, entry);
}

export function standingSettlements(books: Books, document: Document, day?: Day): Settlement[] {
  return document.settlements.toArray().filter(({ entry }) => standsOn(books, entry, day));
}

function movementsOf(books: Books, { entry, listedOn, total, settlements }: Document): Movement[] {
  const along = (number: number | undefined, amount: Money): Movement[] =>
    chainOf(books, number).map(({ date }, place) => ({
      day: dayNumber(date),
      amount: place % 2 === 0 ? amount : -amount,
    }));
  const issue = listedOn === undefined ? along(entry, total) : [{ day: dayNumber(listedOn), amount: total }];
  return issue.concat(...settlements.map((settlement) => along(settlement.entry, -settlement.amount)));
}

/** What is still to be paid, or of a credit, still to be used. */
export function openAmount(books: Books, document: Document, day: Day = LAST_DAY): Money {
  return openOn(movementsOf(books, document), dayNumber(day));
}

/** The most that can be settled on the day without overpaying on a later one. */
export function roomOn(books: Books, document: Document, day: Day): Money {
  return leastOpenFrom(movementsOf(books, document), dayNumber(day));
}

/** The open documents that this one can be set against: a party's credits, or what a credit can pay. */
export function counterpartsOf(books: Books, document: Document): Document[] {
  const { role, isCredit } = KINDS[document.kind];
  const party = partyNameOf(books, document);
  return documentsOf(books, role)
    .filter((other) => KINDS[other.kind].isCredit !== isCredit && partyNameOf(books, other) === party)
    .filter((other) => openAmount(books, other) > 0n);
}

/** What may still be taken off for paying early. */
export function discountLeft(books: Books, document: Document): Money {
  const taken = sum(standingSettlements(books, document).map(({ discount = 0n }) => discount));
  return (document.offer?.most ?? 0n) - taken;
}

/** Only a vendor's numbers are unique: one purchase order of a customer's may be on many invoices. */
export function referenceKey(books: Books, { kind, party, ref }: Document): string | undefined {
  if (kind !== "bill" || ref === undefined) return undefined;
  return `${findParty(books, party)?.id}:${ref.toLowerCase()}`;
}
