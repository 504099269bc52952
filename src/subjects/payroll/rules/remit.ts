import * as v from "valibot";
import { sum } from "../../../kernel/balance";
import { LAST_DAY } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { ensureRole, roleAccount } from "../../../books/chart/roles";
import { dimensionsField } from "../../../books/dimensions/field";
import { checkChosen } from "../../../books/dimensions/inherited";
import { byTags, linesFor, spreadOver, type Share } from "../../../books/dimensions/shares";
import { AmountReader } from "../../../books/entries/amounts";
import type { Line, NewEntry } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import { balancesByTags } from "../../../books/ledger/by-tags";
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

/** So much of a liability under each set of tags. */
export type SharesOf = (liability: Liability) => readonly Share[];

/** Debits for a `sign` of 1, and credits for -1. */
export function liabilityLines(books: Books, sign: bigint, sharesOf: SharesOf): Line[] {
  return LIABILITIES.flatMap((liability) =>
    linesFor(roleAccount(books, LIABILITY_ROLES[liability]), sign, sharesOf(liability)),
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
  sharesOf: SharesOf,
): PlannedEntry {
  const paid = byTags(LIABILITIES.flatMap(sharesOf));
  const lines = [...liabilityLines(books, 1n, sharesOf), ...linesFor(paidFrom, -1n, paid)];
  return { date, memo: say.remittanceMemo(books), lines, ref, party, origin: REMITTANCE_ORIGIN };
}

function checkOwed(books: Books, liability: Liability, amount: Money, ifNew: IfNew): Refusal[] {
  const suspected = ifNew(() => checkHasAccount(books, liability));
  if (suspected.length > 0) return suspected;
  const owed = -netDebitOf(books, roleAccount(books, LIABILITY_ROLES[liability]));
  return amount <= owed ? [] : [overpaid(books, liability, owed)];
}

function owedByTags(books: Books, liability: Liability): Share[] {
  if (books.dimensions.isEmpty()) return [];
  const balances = balancesByTags(books, roleAccount(books, LIABILITY_ROLES[liability]), LAST_DAY);
  return byTags(balances.map(({ dimensions, netDebit }) => ({ dimensions, amount: -netDebit })));
}

/** Without tags of its own, each payment is split by what is owed under each set of tags. */
export const remitPayroll = defineRule(
  "remitPayroll",
  {
    date: field.day,
    paidFrom: field.name,
    party: field.optionalName,
    ref: field.optionalName,
    ...liabilityFields,
    dimensions: dimensionsField,
  },
  (books, command, ifNew) => {
    const amounts = new AmountReader(books);
    const paid = new Map(LIABILITIES.map((name) => [name, amounts.zeroOrMore(command[name] ?? "0", name)]));
    const amountOf = (liability: Liability): Money => paid.get(liability) ?? 0n;
    const { dimensions } = command;
    const sharesOf: SharesOf = (liability) =>
      spreadOver(
        amountOf(liability),
        dimensions ? [{ dimensions, amount: 1n }] : owedByTags(books, liability),
      );
    const due = LIABILITIES.filter((liability) => amountOf(liability) > 0n);
    const refusals = [
      ...amounts.refusals,
      ...checkPaidFrom(books, command.paidFrom, ifNew),
      ...due.flatMap((liability) => checkOwed(books, liability, amountOf(liability), ifNew)),
      ...checkChosen(books, dimensions, "dimensions", ifNew),
    ];
    if (refusals.length > 0) return refusals;
    if (due.length === 0) return [refusal("amount-not-positive", "Enter at least one amount that was paid.")];
    return {
      sentence: say.remitted(books, { amount: sum([...paid.values()]), date: command.date }),
      effects: [
        ...due.flatMap((liability) => ensureRole(books, LIABILITY_ROLES[liability])),
        { entry: remittanceEntry(books, command, sharesOf) },
      ],
    };
  },
);
