import { moneyOf } from "../../books/books";
import { sum } from "../../kernel/balance";
import { countOf } from "../../values/text";
import type { BooksToday, HomeItem, HomeItemProvider } from "../home-item";
import { openItems } from "./aging";
import { KINDS, kindIn, type ControlRole } from "./rules/model";

function overdueIn(side: ControlRole, { books, today }: BooksToday): HomeItem | undefined {
  const items = openItems(books, side, today);
  const overdue = items.filter((item) => item.daysPastDue > 0 && item.amount > 0n);
  if (overdue.length === 0) return undefined;
  const { noun } = KINDS[kindIn(side, false)];
  const total = moneyOf(books, sum(overdue.map(({ amount }) => amount)));
  const title = `${countOf(overdue.length, `${noun} is`, `${noun}s are`)} overdue`;
  const credits = -sum(items.map(({ amount }) => amount).filter((amount) => amount < 0n));
  const less = credits > 0n ? `, before ${moneyOf(books, credits)} of unused credits` : "";
  return side === "receivables"
    ? { title, detail: `${total} to collect${less}`, screen: "invoices" }
    : { title, detail: `${total} to pay${less}`, screen: "bills" };
}

export const billsOverdue: HomeItemProvider = {
  order: 70,
  item: (situation) => overdueIn("payables", situation),
};

export const invoicesOverdue: HomeItemProvider = {
  order: 80,
  item: (situation) => overdueIn("receivables", situation),
};
