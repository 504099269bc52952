import type { Origins } from "../../../books/entries/origins";
import { DOCUMENT_ORIGIN, documentOf } from "./lookup";

export const DOCUMENT_ORIGINS: Origins = {
  [DOCUMENT_ORIGIN](books, entry) {
    const document = documentOf(books, entry);
    // An invoice is its own evidence, and a payment's is the bank's statement.
    const isVendorsBill = document?.kind === "bill" && document.entry === entry.number;
    return {
      whyAccountsAreFixed:
        "belongs to an invoice, a bill or a credit. Void that document, and enter it again with the right account.",
      whyPartyIsFixed: document
        ? "takes its party from the document that posted it. Void that document, and enter it again for the right party."
        : null,
      wantsReceipt: isVendorsBill,
      mayHideAnAsset: isVendorsBill,
      isScheduled: false,
    };
  },
};
