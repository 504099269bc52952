import type { ControlRole, DocumentKind } from "../../src/subjects/documents/api";

/** How the pane speaks of receivables and of payables. */
export const SIDES = {
  receivables: {
    screen: "invoices",
    title: "Invoices",
    who: "Customer",
    partyRole: "customer",
    aging: "ar-aging",
  },
  payables: { screen: "bills", title: "Bills", who: "Vendor", partyRole: "vendor", aging: "ap-aging" },
} as const satisfies Record<ControlRole, object>;

export const FIRST_NUMBERS: Record<DocumentKind, string> = {
  invoice: "INV-1001",
  creditNote: "CN-1001",
  bill: "BILL-1001",
  vendorCredit: "VC-1001",
};

/** An empty field is left out of the command. */
export const given = (text: string): string | undefined => (text.trim() === "" ? undefined : text);

export function paymentTitle(kind: DocumentKind): string {
  if (kind === "invoice") return "Receive payment";
  return kind === "bill" ? "Pay bill" : "Record refund";
}

export const ADDED_TAGS_HINT =
  "The entry takes the document's own tags. Choose a value only to add to them, or to take the place of one.";
