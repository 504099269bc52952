import { chargeBetween } from "../../books/proration";
import { amountOf, badArgument, periodOf, requiredDay, spanOf } from "../../formulas/arguments";
import { booksOrCents } from "../../formulas/context";
import type { Formula } from "../../formulas/formula";
import { amountCell } from "../../formulas/results";
import { depreciable } from "../../kernel/depreciation";

export const depreciation: Formula = {
  ignoresPostings: true,
  compute(context, [givenCost, givenSalvage, inService, months, givenFrom, givenTo]) {
    const books = booksOrCents(context);
    const [cost, salvage] = [amountOf(books, givenCost, "cost"), amountOf(books, givenSalvage, "salvage")];
    if (salvage < 0n || salvage > cost) {
      throw badArgument("The salvage value must be from zero up to the cost. Check them both.");
    }
    const span = spanOf(
      depreciable(cost, salvage),
      requiredDay(inService, "inService", context.dateSystem),
      months,
    );
    const { from, to } = periodOf(givenFrom, givenTo, context.dateSystem);
    return amountCell(books, chargeBetween(span, from, to));
  },
};
