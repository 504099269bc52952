import * as v from "valibot";
import { columns, sum } from "../../../kernel/balance";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { ensureRole, roleAccount } from "../../../books/chart/roles";
import { AmountReader } from "../../../books/entries/amounts";
import type { Line, NewEntry } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import { netDebitOf } from "../../../books/ledger/queries";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, type IfNew, type PlannedEntry } from "../../../books/rule";
import { checkHasAccount, checkNotUsualLiability } from "../input-checks/liabilities";
import { LIABILITIES, LIABILITY_ROLES, REMITTANCE_ORIGIN, type Liability } from "./model";
import * as say from "./wording";
import { holdsWhatIsOwed, overpaid } from "./refusals";

export const optionalAmount = v.optional(field.decimal);
export const liabilityFields = {
  federal: optionalAmount,
  socialSecurity: optionalAmount,
  medicare: optionalAmount,
  state: optionalAmount,
  other: optionalAmount,
};

/** A debit for each amount above zero, and a credit for each below. */
export function liabilityLines(books: Books, amountOf: (liability: Liability) => Money): Line[] {
  return LIABILITIES.filter((liability) => amountOf(liability) !== 0n).map((liability) =>
    columns(roleAccount(books, LIABILITY_ROLES[liability]), amountOf(liability)),
  );
}

export function checkPaidFrom(books: Books, code: string, ifNew: IfNew): Refusal[] {
  if (LIABILITIES.some((liability) => books.roles.get(LIABILITY_ROLES[liability]) === code))
    return [holdsWhatIsOwed(code)];
  const suspected = ifNew(() => checkNotUsualLiability(books, code));
  return suspected.length > 0
    ? suspected
    : checkPostable(books.chart, code, "paidFrom", "asset", "liability");
}

interface Remittance extends Pick<NewEntry, "date" | "ref" | "party"> {
  readonly paidFrom: string;
}

export function remittanceEntry(
  books: Books,
  { date, ref, party, paidFrom }: Remittance,
  amountOf: (liability: Liability) => Money,
): PlannedEntry {
  const lines = [...liabilityLines(books, amountOf), columns(paidFrom, -sum(LIABILITIES.map(amountOf)))];
  return { date, memo: say.remittanceMemo(books), lines, ref, party, origin: REMITTANCE_ORIGIN };
}

function checkOwed(books: Books, liability: Liability, amount: Money, ifNew: IfNew): Refusal[] {
  const suspected = ifNew(() => checkHasAccount(books, liability));
  if (suspected.length > 0) return suspected;
  const owed = -netDebitOf(books, roleAccount(books, LIABILITY_ROLES[liability]));
  return amount <= owed ? [] : [overpaid(books, liability, owed)];
}

export const remitPayroll = defineRule(
  "remitPayroll",
  {
    date: field.day,
    paidFrom: field.name,
    party: field.optionalName,
    ref: field.optionalName,
    ...liabilityFields,
  },
  (books, command, ifNew) => {
    const amounts = new AmountReader(books);
    const paid = new Map(LIABILITIES.map((name) => [name, amounts.zeroOrMore(command[name] ?? "0", name)]));
    const amountOf = (liability: Liability): Money => paid.get(liability) ?? 0n;
    const due = LIABILITIES.filter((liability) => amountOf(liability) > 0n);
    const refusals = [
      ...amounts.refusals,
      ...checkPaidFrom(books, command.paidFrom, ifNew),
      ...due.flatMap((liability) => checkOwed(books, liability, amountOf(liability), ifNew)),
    ];
    if (refusals.length > 0) return refusals;
    if (due.length === 0) return [refusal("amount-not-positive", "Enter at least one amount that was paid.")];
    return {
      sentence: say.remitted(books, { amount: sum([...paid.values()]), date: command.date }),
      effects: [
        ...due.flatMap((liability) => ensureRole(books, LIABILITY_ROLES[liability])),
        { entry: remittanceEntry(books, command, amountOf) },
      ],
    };
  },
);
