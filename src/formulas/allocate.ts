import { apportion, canApportion } from "../kernel/apportion";
import { toWeights } from "../values/money";
import { countOf } from "../values/text";
import { amountOf, badArgument, decimalOf, gridOf } from "./arguments";
import { booksOrCents } from "./context";
import type { Formula } from "./formula";
import { amountCell } from "./results";

/** Apportioning compares every share with every other. */
const MOST_WEIGHTS = 5_000;

export const allocate: Formula = {
  ignoresPostings: true,
  compute(context, [total, givenWeights]) {
    const books = booksOrCents(context);
    const grid = gridOf(givenWeights, "weights");
    const cells = grid.flat();
    if (cells.length > MOST_WEIGHTS) {
      throw badArgument(`A split takes at most ${countOf(MOST_WEIGHTS, "weight")}. Choose a smaller range.`);
    }
    const weights = toWeights(cells.map((cell) => decimalOf(cell, "weights")));
    if (!canApportion(weights)) {
      throw badArgument("The weights must be zero or more, and at least one above zero. Check them.");
    }
    const parts = apportion(amountOf(books, total, "total"), weights).map((part) => amountCell(books, part));
    return grid.map((row, index) => parts.slice(index * row.length, (index + 1) * row.length));
  },
};
