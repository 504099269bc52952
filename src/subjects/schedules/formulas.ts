import { chargeThrough, monthlyCharges } from "../../books/proration";
import { amountOf, optionalDay, requiredDay, spanOf } from "../../formulas/arguments";
import { booksOrCents } from "../../formulas/context";
import type { Formula } from "../../formulas/formula";
import { amountCell, dateCell } from "../../formulas/results";

export const prorate: Formula = {
  ignoresPostings: true,
  compute(context, [total, start, months, through]) {
    const { dateSystem } = context;
    const books = booksOrCents(context);
    const span = spanOf(amountOf(books, total, "total"), requiredDay(start, "start", dateSystem), months);
    const day = optionalDay(through, "through", dateSystem);
    if (day !== undefined) return amountCell(books, chargeThrough(span, day));
    return monthlyCharges(span).map(({ monthEnd, amount }) => [
      dateCell(monthEnd, dateSystem),
      amountCell(books, amount),
    ]);
  },
};
