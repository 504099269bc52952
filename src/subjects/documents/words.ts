import { daysBetween, type Day } from "../../values/day";
import { countOf } from "../../values/text";
import { moneyOf, type Books } from "../../books/books";
import { isVoid, mentionOf, openAmount, standingSettlements, titleOf } from "./rules/lookup";
import { KINDS, type Document, type Settlement } from "./rules/model";

export function describeSettlement(books: Books, document: Document, settlement: Settlement): string {
  const { isCredit } = KINDS[document.kind];
  const { kind, discount = 0n } = settlement;
  const other = books.documents.byId.get(settlement.other ?? "");
  if (other) return isCredit ? `Applied to ${mentionOf(other)}` : titleOf(other);
  if (kind === "writeOff") return "Written off";
  if (isCredit) return "Refund";
  return discount > 0n ? `Payment and ${moneyOf(books, discount)} discount` : "Payment";
}

/** Such as "Paid", "Due today" or "12 days overdue". */
export function statusOf(books: Books, document: Document, today: Day): string {
  if (isVoid(books, document)) return "Void";
  const { isCredit } = KINDS[document.kind];
  if (openAmount(books, document) === 0n) {
    const writtenOff = standingSettlements(books, document).map(({ kind }) => kind === "writeOff");
    if (writtenOff.includes(true)) return writtenOff.includes(false) ? "Partly written off" : "Written off";
    return isCredit ? "Used" : "Paid";
  }
  if (isCredit) return "Unused credit";
  const late = daysBetween(document.due, today);
  if (late === 0) return "Due today";
  return late > 0 ? `${countOf(late, "day")} overdue` : `Due in ${countOf(-late, "day")}`;
}

/** The number after the latest of the kind, in the same style: INV-0099 is followed by INV-0100. */
export function nextNumber({ documents: { byId } }: Books, kind: Document["kind"], first: string): string {
  let id = byId.findLast((document) => document.kind === kind && /\d$/.test(document.id))?.id ?? first;
  while (byId.has(id))
    id = id.replace(/\d+$/, (digits) => String(BigInt(digits) + 1n).padStart(digits.length, "0"));
  return id;
}
