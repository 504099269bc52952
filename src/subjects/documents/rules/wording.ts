import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { cutTo } from "../../../books/spelling";
import { wording } from "../../../books/wording";
import { MEMO_LENGTH } from "../../../books/fields";
import { KINDS, type ControlRole, type Document, type DocumentKind } from "./model";

const TITLES: Record<DocumentKind, string> = {
  invoice: "Invoice",
  creditNote: "Credit note",
  bill: "Bill",
  vendorCredit: "Vendor credit",
};

const title = ({ kind, id }: Document): string => `${TITLES[kind]} ${id}`;
const mention = ({ kind, id }: Document): string => `${TITLES[kind].toLowerCase()} ${id}`;

export const issued = wording((document: Document, spell) => {
  const way = KINDS[document.kind].role === "receivables" ? "to" : "from";
  return `${title(document)} ${way} ${document.party} for ${spell.money(document.total)}`;
});

export const issueMemo = wording((document: Document) =>
  cutTo(MEMO_LENGTH, [title(document), document.party, document.memo].filter(Boolean).join(", ")),
);

/** A payment, a write-off, or a credit that is applied. */
export interface Settling {
  readonly document: Document;
  readonly by: "payment" | "writeOff" | Document;
  readonly amount: Money;
}

function settlement({ document, by }: Settling): string {
  if (by === "payment")
    return `${KINDS[document.kind].isCredit ? "Refund" : "Payment"} of ${mention(document)}`;
  if (by === "writeOff") return `Write-off of ${mention(document)}`;
  return `${title(by)} applied to ${mention(document)}`;
}

export const settled = wording(
  (settling: Settling, spell) => `${settlement(settling)}: ${spell.money(settling.amount)}`,
);

export const settlementMemo = wording(
  (settling: Settling & { party: string }) => `${settlement(settling)}, ${settling.party}`,
);

export const listed = wording(
  ({ items, role, asOf, total }: { items: number; role: ControlRole; asOf: Day; total: Money }, spell) =>
    `Listed ${spell.count(items, "open item")} of ${role} as of ${spell.day(asOf)}: ${spell.money(total)}`,
);

export const unlisted = wording((item: Document) => `Took ${mention(item)} off the list of open items`);
