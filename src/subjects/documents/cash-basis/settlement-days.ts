import { compareDays, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { chainOf } from "../rules/lookup";
import { KINDS, type Document, type Settlement } from "../rules/model";

/** A day on which a payment or an applied credit came into force, or went out of it. */
export interface SettlementDay {
  readonly day: Day;
  /** For an applied credit, the invoice or the bill. */
  readonly document: Document;
  readonly settlement: Settlement;
  readonly isUndone: boolean;
}

/** Each day that ends with the entry standing when it didn't before, or the reverse. */
function turningDays(books: Books, entry: number): Day[] {
  const days: Day[] = [];
  for (const { date } of chainOf(books, entry)) {
    if (days.at(-1) === date) days.pop();
    else days.push(date);
  }
  return days;
}

/** Within a day, reversals make room first, and a payment is of what the day's credits leave. */
function placeInDay({ isUndone, settlement }: SettlementDay): number {
  if (isUndone) return 0;
  return settlement.kind === "credit" ? 1 : 2;
}

/** In the order that they take effect, through the day. Write-offs are no part of the cash basis. */
export function settlementDays(books: Books, through: Day): SettlementDay[] {
  const all = [...books.documents.byId.values()].flatMap((document) =>
    document.settlements
      .toArray()
      .filter(({ kind }) => kind === "payment" || (kind === "credit" && !KINDS[document.kind].isCredit))
      .flatMap((settlement) =>
        turningDays(books, settlement.entry).map((day, index) => ({
          day,
          document,
          settlement,
          isUndone: index % 2 === 1,
        })),
      ),
  );
  return all
    .filter(({ day }) => day <= through)
    .sort(
      (a, b) =>
        compareDays(a.day, b.day) || placeInDay(a) - placeInDay(b) || a.settlement.entry - b.settlement.entry,
    );
}
