import { apportion } from "../../../kernel/apportion";
import { sum } from "../../../kernel/balance";
import { addDays, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import type { LayoutChange, ReportPeriod } from "../../../reports/report";
import { standingSettlements } from "../rules/lookup";
import type { Document } from "../rules/model";
import { accrued, onLines, opposite, totalled, type Change, type Changes } from "./accrued";
import { listedItems } from "./open-items";

// The cash basis of layout 1, kept only to rebuild its sheets.

export const CREDITS_AND_PREPAYMENTS: LayoutChange = {
  reason:
    "Earlier versions counted an applied credit as a payment, and counted money taken or paid in advance only once it was applied. A credit is now never cash, and a prepayment counts when the money moves.",
  correctsFormat: 1,
};

function paidThrough(books: Books, document: Document, day: Day): Change[] {
  const settled = standingSettlements(books, document, day).filter(({ kind }) => kind !== "writeOff");
  const weights = document.lines.map(({ amount }) => amount);
  return onLines(document, apportion(sum(settled.map(({ amount }) => amount)), weights));
}

export function changesWithCreditsAsPayments(books: Books, period: ReportPeriod): Changes {
  return totalled([
    ...[...books.documents.byId.values()].flatMap((document) => [
      ...paidThrough(books, document, period.to),
      ...opposite(paidThrough(books, document, addDays(period.from, -1))),
      ...opposite(accrued(books, document, period)),
    ]),
    ...listedItems(books, period).flatMap(({ item, accruedBy }) =>
      accruedBy ? opposite(onLines(item)) : [],
    ),
  ]);
}
