import type { Books } from "../../../books/books";
import type { Refusal } from "../../../books/refusal";
import { accountOf } from "../liabilities";
import { LIABILITIES, type Liability } from "../rules/model";
import { holdsWhatIsOwed, overpaid } from "../rules/refusals";

/** An account whose code and name are a payroll liability's is taken for one before it has the role. */
export function checkNotUsualLiability(books: Books, code: string): Refusal[] {
  return LIABILITIES.some((liability) => accountOf(books, liability) === code) ? [holdsWhatIsOwed(code)] : [];
}

/** What some other account holds under the liability's usual code isn't owed by payroll. */
export function checkHasAccount(books: Books, liability: Liability): Refusal[] {
  return accountOf(books, liability) === undefined ? [overpaid(books, liability, 0n)] : [];
}
