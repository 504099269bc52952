import * as v from "valibot";
import { columns } from "../../../kernel/balance";
import { grossUp, type Payout } from "../../../kernel/payout";
import type { Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import type { AccountType } from "../../../books/chart/model";
import type { Role } from "../../../books/chart/role-list";
import { checkDefaultFits } from "../../../books/input-checks/role-defaults";
import { ensureRole, roleAccount } from "../../../books/chart/roles";
import { dimensionsField } from "../../../books/dimensions/field";
import { checkChosen, withTags } from "../../../books/dimensions/inherited";
import { AmountReader } from "../../../books/entries/amounts";
import { checkNotRepeated } from "../../../books/input-checks/repeats";
import type { Line } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, type CommandOf, type IfNew } from "../../../books/rule";
import { findParty } from "../../parties/rules/lookup";
import { PAYOUT_ORIGIN } from "./model";
import * as say from "./wording";

const amount = v.optional(field.decimal);
const FIELDS = {
  date: field.day,
  party: field.optionalName,
  ref: field.optionalName,
  project: field.optionalName,
  dimensions: dimensionsField,
  net: field.decimal,
  fees: amount,
  refunds: amount,
  tax: amount,
  held: amount,
  /** The statement's own total, to catch a figure that was mistyped or left out. */
  gross: amount,
  depositTo: field.name,
  revenueAccount: field.optionalName,
  feeAccount: field.optionalName,
  refundAccount: field.optionalName,
  taxAccount: field.optionalName,
  heldAccount: field.optionalName,
};
/** The fields that hold text. */
type Command = Omit<CommandOf<typeof FIELDS>, "dimensions">;

/** One line of the entry, and where its account comes from. */
interface Part {
  readonly field: keyof Command;
  readonly account: string | undefined;
  readonly role?: Role;
  readonly types: readonly AccountType[];
  readonly netDebit: Money;
}

function partsOf(command: Command, payout: Payout): Part[] {
  const part = (name: keyof Command, netDebit: Money, types: AccountType[], role?: Role): Part => ({
    field: name,
    account: command[name],
    role,
    types,
    netDebit,
  });
  return [
    part("depositTo", payout.net, ["asset"]),
    part("heldAccount", payout.held, ["asset"]),
    part("feeAccount", payout.fees, ["expense"], "generalExpense"),
    part(command.refundAccount ? "refundAccount" : "revenueAccount", payout.refunds, ["revenue"], "revenue"),
    part("revenueAccount", -grossUp(payout), ["revenue"], "revenue"),
    part("taxAccount", -payout.tax, ["liability"]),
  ].filter(({ netDebit }) => netDebit !== 0n);
}

function checkPart(books: Books, { field: name, account, role, types }: Part, ifNew: IfNew): Refusal[] {
  if (account !== undefined || !role) return checkPostable(books.chart, account ?? "", name, ...types);
  return ifNew(() => checkDefaultFits(books, role)).map((reason) => ({ ...reason, field: name }));
}

function lineOf(books: Books, { account, role, netDebit }: Part, project?: string): Line {
  // Only revenue and expenses have a role, and only they belong to a project.
  return role
    ? { ...columns(account ?? roleAccount(books, role), netDebit), project }
    : columns(account ?? "", netDebit);
}

function checkGross(books: Books, payout: Payout, stated: Money | undefined): Refusal[] {
  const gross = grossUp(payout);
  if (gross < 0n) {
    const message = `These figures put gross sales at ${moneyOf(books, gross)}. Enter the refunds or fees that the platform took back.`;
    return [refusal("amount-not-positive", message, "net")];
  }
  if (stated === undefined || stated === gross) return [];
  const message = `The payout and what the platform kept come to sales of ${moneyOf(books, gross)}, not ${moneyOf(books, stated)}. Check the statement for another fee, a refund or a reserve.`;
  return [refusal("gross-differs", message, "gross")];
}

export const recordPayout = defineRule("recordPayout", FIELDS, (books, command, ifNew) => {
  const amounts = new AmountReader(books);
  const read = (name: keyof Command): Money => amounts.zeroOrMore(command[name] ?? "0", name);
  const payout = {
    net: amounts.signed(command.net, "net"),
    fees: read("fees"),
    refunds: read("refunds"),
    tax: read("tax"),
    held: amounts.signed(command.held ?? "0", "held"),
  };
  const stated = command.gross === undefined ? undefined : read("gross");
  if (amounts.refusals.length > 0) return amounts.refusals;
  const parts = partsOf(command, payout);
  if (parts.length === 0)
    return [refusal("amount-not-positive", "Enter the amount that was paid out.", "net")];

  const {
    date,
    ref,
    project,
    depositTo,
    revenueAccount,
    feeAccount,
    refundAccount,
    taxAccount,
    heldAccount,
  } = command;
  const party = command.party && (findParty(books, command.party)?.name ?? command.party);
  const memo = say.payoutMemo(books, party);
  const lines = withTags(
    books,
    parts.map((part) => lineOf(books, part, project)),
    command.dimensions,
  );
  const entry = { date, memo, lines, ref, party, origin: PAYOUT_ORIGIN };
  // Refunds may share the revenue account, whose fault is told once.
  const byField = new Map(parts.map((part) => [part.field, part]));
  const refusals = [
    ...checkGross(books, payout, stated),
    ...checkChosen(books, command.dimensions, "dimensions", ifNew),
    ...[...byField.values()].flatMap((part) => checkPart(books, part, ifNew)),
    ...ifNew(() => checkNotRepeated(books, entry, "payout")),
  ];
  if (refusals.length > 0) return refusals;

  const roles = new Set(parts.flatMap(({ account, role }) => (account === undefined && role ? [role] : [])));
  const accounts = { depositTo, revenueAccount, feeAccount, refundAccount, taxAccount, heldAccount };
  return {
    sentence: say.recorded(books, { date, net: payout.net, gross: grossUp(payout) }),
    effects: [...[...roles].flatMap((role) => ensureRole(books, role)), { entry }],
    apply: (now, { entries: [made] }) => ({
      ...now,
      payouts: now.payouts.set(made?.number ?? 0, { ...payout, accounts }),
    }),
  };
});
