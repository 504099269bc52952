import type { Books } from "../../../books/books";
import { stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import type { Origins } from "../../../books/entries/origins";
import { checkOpenDay } from "../../../books/periods/checks";
import {
  DOCUMENT_ORIGIN,
  documentOf,
  mentionOf,
  partyNameOf,
  settlementNoun,
  standingSettlements,
} from "./lookup";
import { KINDS, type Document } from "./model";

const MOVE_IT = "Post an entry that moves the amount to the right account.";

/** What the entry is to its document, and the least that puts a wrong account right. */
function whyAccountsAreFixed(books: Books, entry: Entry, document: Document): string {
  const named = `${mentionOf(document)} (${partyNameOf(books, document)})`;
  if (entry.reverses !== undefined || !stands(books, entry)) {
    return `is part of a void on ${named}. If an amount is left in the wrong account, post an entry that moves it.`;
  }
  const settling = settlementNoun(document, entry.number);
  const what = settling ? `is a ${settling} of ${named}` : `posted ${named}`;
  if (checkOpenDay(books.periods, entry.date, "date").length > 0) {
    return `${what}, in a locked or closed period. ${MOVE_IT}`;
  }
  const { role, noun } = KINDS[document.kind];
  const screen = role === "receivables" ? "Invoices" : "Bills";
  if (settling) {
    return `${what}. Open the ${noun} under ${screen}, void only this ${settling}, on its own date, and record it again in the right account.`;
  }
  const settledBy = standingSettlements(books, document).map((settlement) => settlement.entry);
  if (settledBy.length === 0) {
    return `${what}. Void it under ${screen}, on its own date, and enter it again with the right account.`;
  }
  const [entries, all] = settledBy.length === 1 ? ["entry", "both"] : ["entries", "them all"];
  return `${what}, which is settled by ${entries} ${settledBy.join(", ")}. ${MOVE_IT} Or void ${all} under ${screen}, the ${noun} last, and enter them again.`;
}

export const DOCUMENT_ORIGINS: Origins = {
  [DOCUMENT_ORIGIN](books, entry) {
    const document = documentOf(books, entry);
    // An invoice is its own evidence, and a payment's is the bank's statement.
    const isVendorsBill = document?.kind === "bill" && document.entry === entry.number;
    return {
      whyAccountsAreFixed: document
        ? whyAccountsAreFixed(books, entry, document)
        : `belongs to an invoice, a bill or a credit that is no longer listed. ${MOVE_IT}`,
      whyPartyIsFixed: document
        ? `takes its party from the document that posted it, ${mentionOf(document)}. Void that document, and enter it again for the right party.`
        : null,
      wantsReceipt: isVendorsBill,
      mayHideAnAsset: isVendorsBill,
      isScheduled: false,
    };
  },
};
