import { moneyOf, type Books } from "../books/books";
import { labelOf } from "../books/chart/model";
import type { TieOut } from "../books/registers/register";
import { sum } from "../kernel/balance";
import type { Day } from "../values/day";
import type { Money } from "../values/money";
import type { ReportBuilder } from "./builder";
import type { Amount } from "./report";

export const money = (amount: Money): Amount => ({ amount });

/** The accounts' joint balance in the ledger, turned round when `sign` is -1. */
export function ledgerCell(tieOuts: readonly TieOut[], to: Day, sign = 1n): Amount {
  return {
    amount: sign * sum(tieOuts.map(({ ledger }) => ledger)),
    trace: { accounts: tieOuts.map(({ account }) => account.code), to, includesClosing: true },
  };
}

/** Says so when every account ties, and otherwise names each that doesn't, since differences can offset. */
export function tieOutNotes(
  report: ReportBuilder,
  books: Books,
  tieOuts: readonly TieOut[],
  register: string,
): void {
  const apart = tieOuts.filter((tie) => tie.register !== tie.ledger);
  report.gap();
  report.figure("ties", apart.length === 0 ? "yes" : "no");
  if (apart.length === 0) return report.note("Each account agrees with the ledger.");
  if (books.filter)
    report.note(
      `The filter goes by each item's own tags on the ${register}, and by each line's in the ledger.`,
    );
  for (const tie of apart) {
    report.note(
      `${labelOf(tie.account)} doesn't agree: ${moneyOf(books, tie.ledger)} in the ledger, and ${moneyOf(books, tie.register)} on the ${register}.`,
    );
  }
}
