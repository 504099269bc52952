import type { Books } from "../../books/books";
import { flatten, outline, type Account } from "../../books/chart/model";
import { mayHaveStatement } from "../bank/rules/lookup";

/** In the order of the chart, with any other account that has had a bank file or a reconciliation. */
export function bankAccounts(books: Books): Account[] {
  return flatten(outline(books.chart))
    .filter(mayHaveStatement)
    .filter(
      ({ code, flow, card }) =>
        flow === "cash" || card || books.feeds.has(code) || books.reconciled.has(code),
    );
}
