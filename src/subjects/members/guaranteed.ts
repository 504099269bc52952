import { net } from "../../kernel/entry";
import type { Books } from "../../books/books";
import type { PostedLine } from "../../books/ledger/ledger";
import { postingsOf, type Scope } from "../../books/ledger/queries";
import type { Money } from "../../values/money";
import { dealingOf, findParty, partiesIn } from "../parties/rules/lookup";
import { holdersOf } from "./rules/model";

export interface GuaranteedPayment extends PostedLine {
  /** Undefined when members share the account and the entry doesn't name just one of them. */
  readonly member?: string;
}

/** The lines on members' guaranteed-payment accounts. On a shared account, the entry's party says whose. */
export function guaranteedPayments(books: Books, scope: Scope): GuaranteedPayment[] {
  const holders = holdersOf(books.members);
  const codes = new Set(holders.flatMap((holder) => holder.guaranteedPayments));
  return postingsOf(books, [...codes], scope)
    .filter(({ entry }) => !entry.closing)
    .map((posted) => {
      const sharing = holders.filter((holder) => holder.guaranteedPayments.includes(posted.line.account));
      const parties = partiesIn(books, dealingOf(books, posted.entry));
      const named = sharing.filter(({ name }) => parties.some((party) => party === findParty(books, name)));
      const [only, another] = sharing.length === 1 ? sharing : named;
      return { ...posted, member: another ? undefined : only?.name };
    });
}

export function totalPaid(payments: readonly GuaranteedPayment[]): Money {
  return net(payments.map(({ line }) => line));
}
