import { moneyOf } from "../../src/books/books";
import { openItems } from "../../src/subjects/documents/rules/aging";
import { KINDS, kindIn, type ControlRole } from "../../src/subjects/documents/rules/model";
import { sum } from "../../src/kernel/balance";
import { countOf } from "../../src/values/text";
import type { AttentionProvider } from "../home/attention-item";
import { SIDES } from "./sides";

function overdueIn(side: ControlRole): AttentionProvider {
  return ({ books, today }) => {
    const overdue = openItems(books, side, today).filter((item) => item.daysPastDue > 0 && item.amount > 0n);
    if (overdue.length === 0) return undefined;
    const { noun } = KINDS[kindIn(side, false)];
    const total = moneyOf(books, sum(overdue.map(({ amount }) => amount)));
    return {
      title: `${countOf(overdue.length, `${noun} is`, `${noun}s are`)} overdue`,
      detail: side === "receivables" ? `${total} to collect` : `${total} to pay`,
      screen: SIDES[side].screen,
    };
  };
}

export const invoicesOverdue = overdueIn("receivables");
export const billsOverdue = overdueIn("payables");
