import * as v from "valibot";
import { columns, sum } from "../../../kernel/balance";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { ROLES } from "../../../books/chart/role-list";
import { checkDefaultFits } from "../../../books/input-checks/role-defaults";
import { ensureRole, roleAccount } from "../../../books/chart/roles";
import { AmountReader } from "../../../books/entries/amounts";
import type { Line, NewEntry } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import { netDebitOf } from "../../../books/ledger/queries";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule } from "../../../books/rule";
import { LIABILITIES, LIABILITY_ROLES, REMITTANCE_ORIGIN, type Liability } from "./model";
import * as say from "./wording";

export const optionalAmount = v.optional(field.decimal);
export const liabilityFields = {
  federal: optionalAmount,
  socialSecurity: optionalAmount,
  medicare: optionalAmount,
  state: optionalAmount,
  other: optionalAmount,
};

/** Undefined while the role's usual code belongs to some other account. */
function accountOf(books: Books, liability: Liability): string | undefined {
  const role = LIABILITY_ROLES[liability];
  return checkDefaultFits(books, role).length > 0 ? undefined : roleAccount(books, role);
}

export function owedOn(books: Books, liability: Liability, to?: Day): Money {
  const code = accountOf(books, liability);
  return code === undefined ? 0n : -netDebitOf(books, code, { to });
}

/** A debit for each amount above zero, and a credit for each below. */
export function liabilityLines(books: Books, amountOf: (liability: Liability) => Money): Line[] {
  return LIABILITIES.filter((liability) => amountOf(liability) !== 0n).map((liability) =>
    columns(roleAccount(books, LIABILITY_ROLES[liability]), amountOf(liability)),
  );
}

export function checkPaidFrom(books: Books, code: string): Refusal[] {
  if (LIABILITIES.some((liability) => accountOf(books, liability) === code)) {
    const message = `Account ${code} holds what payroll owes. Choose the account that the money left.`;
    return [refusal("control-account", message, "paidFrom")];
  }
  return checkPostable(books.chart, code, "paidFrom", "asset", "liability");
}

interface Remittance extends Pick<NewEntry, "date" | "ref" | "party"> {
  readonly paidFrom: string;
}

export function remittanceEntry(
  books: Books,
  { date, ref, party, paidFrom }: Remittance,
  amountOf: (liability: Liability) => Money,
): NewEntry {
  const lines = [...liabilityLines(books, amountOf), columns(paidFrom, -sum(LIABILITIES.map(amountOf)))];
  return { date, memo: say.remittanceMemo(books), lines, ref, party, origin: REMITTANCE_ORIGIN };
}

function checkOwed(books: Books, liability: Liability, amount: Money): Refusal[] {
  const owed = owedOn(books, liability);
  if (amount <= owed) return [];
  const message = `${ROLES[LIABILITY_ROLES[liability]].name} stands at ${moneyOf(books, owed)}, which is less than this payment. Enter the payroll run first, or post a penalty or interest as an expense.`;
  return [refusal("overpayment", message, liability)];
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
  (books, command) => {
    const amounts = new AmountReader(books);
    const paid = new Map(LIABILITIES.map((name) => [name, amounts.zeroOrMore(command[name] ?? "0", name)]));
    const amountOf = (liability: Liability): Money => paid.get(liability) ?? 0n;
    const due = LIABILITIES.filter((liability) => amountOf(liability) > 0n);
    const refusals = [
      ...amounts.refusals,
      ...checkPaidFrom(books, command.paidFrom),
      ...due.flatMap((liability) => checkOwed(books, liability, amountOf(liability))),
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
