import type { Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { ROLES } from "../../../books/chart/role-list";
import { refusal, type Refusal } from "../../../books/refusal";
import { LIABILITY_ROLES, type Liability } from "./model";

export function holdsWhatIsOwed(code: string): Refusal {
  const message = `Account ${code} holds what payroll owes. Choose the account that the money left.`;
  return refusal("control-account", message, "paidFrom");
}

export function overpaid(books: Books, liability: Liability, owed: Money): Refusal {
  const message = `${ROLES[LIABILITY_ROLES[liability]].name} stands at ${moneyOf(books, owed)}, which is less than this payment. Enter the payroll run first, or post a penalty or interest as an expense.`;
  return refusal("overpayment", message, liability);
}
