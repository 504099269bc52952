import type { Books } from "../../books/books";
import type { Entry, Line } from "../../books/entries/model";
import { documentOf } from "../documents/rules/lookup";
import { debitsControl, type Document, type Settlement } from "../documents/rules/model";
import type { Party } from "../parties/rules/model";
import { ownerOf } from "../parties/rules/money";

function settlementBy({ settlements }: Document, { number }: Entry): Settlement | undefined {
  return settlements.find(({ entry }) => entry === number);
}

export function isWriteOff(books: Books, entry: Entry): boolean {
  const document = documentOf(books, entry);
  return document !== undefined && settlementBy(document, entry)?.kind === "writeOff";
}

/** A payment's first credit is what paid it, and any others are its discount. An invoice pays nobody. */
function payingLinesOf(document: Document, entry: Entry, credits: readonly Line[]): readonly Line[] {
  if (entry.number === document.entry) return document.kind === "vendorCredit" ? credits : [];
  const isPayment = settlementBy(document, entry)?.kind === "payment" && !debitsControl(document.kind);
  return isPayment ? credits.slice(0, 1) : [];
}

/** A credit to the party's own account is its contribution, or what it is still owed. */
function ownAccountsOf(books: Books, party: Party): string[] {
  return [...party.creditorOf, ...(ownerOf(books, party)?.equity ?? [])];
}

/** The entry's credits to equity that pay the party: an owner paid it for the company, by means unknown. */
export function equityCreditsPaying(books: Books, entry: Entry, party: Party): Line[] {
  const credits = entry.lines.filter(({ credit }) => credit > 0n);
  const document = documentOf(books, entry);
  const isEquity = ({ account }: Line): boolean => books.chart.get(account)?.type === "equity";
  if (document) return payingLinesOf(document, entry, credits).filter(isEquity);
  if (entry.lines.every(isEquity)) return [];
  const own = ownAccountsOf(books, party);
  return credits.filter((line) => isEquity(line) && !own.includes(line.account));
}
