import { net } from "../../../kernel/entry";
import type { Books } from "../../../books/books";
import { fiscalYearStart } from "../../../books/company/model";
import { unfiltered } from "../../../books/dimensions/filter";
import type { Entry } from "../../../books/entries/model";
import type { PostedLine } from "../../../books/ledger/ledger";
import { postingsOf, type Scope } from "../../../books/ledger/queries";
import { isDocumentEntry } from "../rules/lookup";
import { debitsControl, KINDS, type Document } from "../rules/model";
import { isIncomeLine, isMoneyAccount } from "./credit-lines";

/** A listed open item, with the entries that may have put it into these books before it was a document. */
export interface ListedItem {
  readonly item: Document;
  /** The first that put it into income: one of its own date, or opening balances with its year's income. */
  readonly accruedBy?: Entry;
  /** For a credit, the entry of its own date that moved the money. */
  readonly prepaidBy?: Entry;
}

function holds(books: Books, item: Document, { entry, line }: PostedLine): boolean {
  if (entry.opening)
    return item.date <= entry.date && item.date >= fiscalYearStart(books.company, entry.date);
  return entry.date === item.date && line[debitsControl(item.kind) ? "debit" : "credit"] >= item.total;
}

function prepays(books: Books, { kind, total }: Document, { opening, lines }: Entry): boolean {
  const received = net(lines.filter(({ account }) => isMoneyAccount(books, account)));
  return KINDS[kind].isCredit && !opening && (kind === "creditNote" ? received : -received) >= total;
}

/** The listed open items, each with what the scope's postings say of it. */
export function listedItems(books: Books, scope?: Scope): ListedItem[] {
  const items = [...books.documents.byId.values()].filter(({ listedOn }) => listedOn !== undefined);
  return [...new Set(items.map(({ control }) => control))].flatMap((code) => {
    const postings = postingsOf(unfiltered(books), [code], scope).filter(
      ({ entry }) => !isDocumentEntry(entry) && entry.reverses === undefined,
    );
    return items
      .filter(({ control }) => control === code)
      .map((item) => {
        const entries = postings.filter((posting) => holds(books, item, posting)).map(({ entry }) => entry);
        return {
          item,
          accruedBy: entries.find(({ lines }) => lines.some((line) => isIncomeLine(books, line))),
          prepaidBy: entries.find((entry) => prepays(books, item, entry)),
        };
      });
  });
}
