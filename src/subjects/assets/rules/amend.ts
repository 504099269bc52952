import * as v from "valibot";
import { trueUp } from "../../../kernel/catch-up";
import { addDays, longDay, monthEnd, monthStart, type Day } from "../../../values/day";
import { moneyOf, type Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { AmountReader } from "../../../books/entries/amounts";
import { findEntry } from "../../../books/entries/lookup";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE, type CommandOf, type Effect } from "../../../books/rule";
import { checkSourceEntry } from "../../../books/registers/register";
import {
  chargesOf,
  checkTrueUpDay,
  entryIfAny,
  totalThrough,
  trueUpLines,
} from "../../../books/registers/track";
import { changesBetween, movesSchedule } from "./changes";
import { taggedAs } from "./dimensions";
import { alreadyDisposed } from "./dispose";
import { acquiredOn, chargeDueThrough, originalCost, trackOf } from "./figures";
import { findAsset, unknownAsset } from "./lookup";
import { assetOrigin, disposalOf, withAsset, type Asset, type Disposal } from "./model";
import { checkAccounts, checkTerms, givenBasis, givenPrior, life, readBasis, readPrior } from "./terms";
import * as say from "./wording";

/** Left out keeps a value, and null clears it. */
const AMENDMENT = {
  asset: field.name,
  date: v.optional(field.day),
  reason: field.optionalMemo,
  name: v.optional(field.name),
  cost: v.optional(field.decimal),
  // A new cost is the register's own mistake, unless one of these two says how the ledger changes.
  offsetAccount: v.optional(field.name),
  costChangedBy: v.optional(field.entryReference),
  salvage: v.optional(field.decimal),
  months: v.optional(life),
  inService: v.optional(field.day),
  costAccount: v.optional(field.name),
  accumulatedAccount: v.optional(field.name),
  expenseAccount: v.optional(field.name),
  acquiredBy: v.nullish(field.entryReference),
  basis: v.nullish(givenBasis),
  depreciated: v.nullish(givenPrior),
};
type Amendment = CommandOf<typeof AMENDMENT>;

function amended(books: Books, before: Asset, command: Amendment, amounts: AmountReader): Asset {
  const { cost, salvage, acquiredBy, basis, depreciated } = command;
  const newCost = cost === undefined ? before.cost : amounts.positive(cost, "cost");
  const changedOn = command.offsetAccount ? command.date : findEntry(books, command.costChangedBy ?? 0)?.date;
  const change =
    changedOn && newCost !== before.cost ? [{ date: changedOn, amount: newCost - before.cost }] : [];
  const newBasis = basis ? readBasis(basis, amounts) : undefined;
  const newPrior = depreciated ? readPrior(depreciated, amounts) : undefined;
  return {
    ...before,
    name: command.name ?? before.name,
    cost: newCost,
    costChanges: [...before.costChanges, ...change],
    salvage: salvage === undefined ? before.salvage : amounts.zeroOrMore(salvage, "salvage"),
    months: command.months ?? before.months,
    inService: command.inService ?? before.inService,
    costAccount: command.costAccount ?? before.costAccount,
    accumulatedAccount: command.accumulatedAccount ?? before.accumulatedAccount,
    expenseAccount: command.expenseAccount ?? before.expenseAccount,
    acquiredBy: acquiredBy === undefined ? before.acquiredBy : findEntry(books, acquiredBy ?? 0)?.number,
    basis: basis === undefined ? before.basis : newBasis,
    depreciated: depreciated === undefined ? before.depreciated : newPrior,
  };
}

function checkCostChange(books: Books, before: Asset, after: Asset, command: Amendment): Refusal[] {
  const { offsetAccount, costChangedBy } = command;
  if (offsetAccount === undefined && costChangedBy === undefined) {
    if (originalCost(after) > 0n) return [];
    const message = `Later changes of cost alone come to ${moneyOf(books, totalThrough(after.costChanges))}. Enter more than that, or choose an account to post the difference to.`;
    return [refusal("amount-not-positive", message, "cost")];
  }
  const name = offsetAccount === undefined ? "costChangedBy" : "offsetAccount";
  const refuse = (message: string): Refusal[] => [refusal("bad-field", message, name)];
  if (after.cost === before.cost)
    return refuse("The cost isn't changing, so there is no difference to account for. Enter the new cost.");
  if (offsetAccount === undefined) {
    const side = after.cost > before.cost ? "debit" : "credit";
    return checkSourceEntry(books, costChangedBy, { account: after.costAccount, side, field: name });
  }
  if (costChangedBy !== undefined)
    return refuse("Name the entry that changed the cost, or an account to post the change to, but not both.");
  if ([after.costAccount, after.accumulatedAccount].includes(offsetAccount)) {
    return refuse(
      "That is one of the asset's own accounts. Choose the account where the difference came from.",
    );
  }
  return checkPostable(books.chart, offsetAccount, name);
}

/** The accounts of an asset that is gone may have been retired since, so only what changes is checked. */
function checkAfterDisposal(books: Books, before: Asset, after: Asset, { date }: Disposal): Refusal[] {
  const refusals =
    after.expenseAccount === before.expenseAccount
      ? []
      : checkPostable(books.chart, after.expenseAccount, "expenseAccount", "expense");
  const acquired = acquiredOn(books, after);
  if (acquired <= date) return refusals;
  const message = `${before.name} was disposed of on ${longDay(date)}, so it can't have been acquired on ${longDay(acquired)}. Choose an earlier entry, or correct the disposal first.`;
  return [...refusals, refusal("bad-date", message, "acquiredBy")];
}

function checkLinks(books: Books, before: Asset, after: Asset, command: Amendment): Refusal[] {
  const { runs, trueUps, settlements } = trackOf(books, before);
  const moved = (["costAccount", "accumulatedAccount"] as const).find((name) => after[name] !== before[name]);
  if (moved && runs.length + trueUps.length + settlements.length > 0) {
    const message = `Entries for ${before.name} are already posted to ${before[moved]}. Remove the asset from the register, and add it again with the right accounts.`;
    return [refusal("account-in-use", message, moved)];
  }
  const acquisition = command.acquiredBy ?? (moved === "costAccount" ? after.acquiredBy : undefined);
  const disposal = disposalOf(before);
  return [
    ...(disposal ? checkAfterDisposal(books, before, after, disposal) : checkAccounts(books, after)),
    ...checkSourceEntry(books, acquisition, {
      account: after.costAccount,
      side: "debit",
      field: "acquiredBy",
    }),
  ];
}

/** The last month end that the day has reached, which is as far as any run before it can have gone. */
function lastMonthEnd(day: Day): Day {
  return day === monthEnd(day) ? day : addDays(monthStart(day), -1);
}

function checkDate(books: Books, asset: Asset, date: Day | undefined): Refusal[] {
  if (date === undefined) {
    return [
      refusal(
        "bad-field",
        "This change needs an entry to true the books up. Enter the date to post it on.",
        "date",
      ),
    ];
  }
  const acquired = acquiredOn(books, asset);
  if (date < acquired) {
    const message = `${asset.name} was acquired on ${longDay(acquired)}. Enter that day or a later one.`;
    return [refusal("bad-date", message, "date")];
  }
  return checkTrueUpDay(books, trackOf(books, asset), {
    day: date,
    runsThrough: date,
    field: "date",
    label: "the date",
  });
}

function trueUpEntry(books: Books, asset: Asset, date: Day): Effect[] {
  const target = chargeDueThrough(asset, lastMonthEnd(date));
  return entryIfAny({
    date,
    memo: say.amendmentTrueUpMemo(books, asset),
    lines: taggedAs(books, asset, trueUpLines(trackOf(books, asset), target)),
    origin: assetOrigin("depreciation-true-up", asset.id),
  });
}

function costEntry(books: Books, before: Asset, after: Asset, offsetAccount: string, date: Day): Effect[] {
  return entryIfAny({
    date,
    memo: say.costMemo(books, after),
    lines: taggedAs(books, after, trueUp(after.costAccount, offsetAccount, before.cost, after.cost)),
    origin: assetOrigin("asset-cost", after.id),
  });
}

/**
 * Corrects an asset as if it had always been so. Depreciation that is already posted is trued up to the
 * new schedule by one entry on `date`, so earlier periods stay as they were reported.
 */
export const amendAsset = defineRule("amendAsset", AMENDMENT, (books, command) => {
  const before = findAsset(books, command.asset);
  if (!before) return [unknownAsset(command.asset)];
  const amounts = new AmountReader(books);
  const after = amended(books, before, command, amounts);
  if (amounts.refusals.length > 0) return amounts.refusals;

  const changes = changesBetween(before, after);
  const disposal = disposalOf(before);
  const isRescheduled = changes.some(movesSchedule);
  if (disposal && isRescheduled)
    return [alreadyDisposed(before, disposal, "Undo the disposal before amending its figures.")];
  const links = checkLinks(books, before, after, command);
  if (changes.length === 0 && links.length === 0) return NOTHING_DUE;

  const { date, offsetAccount, reason } = command;
  const needsTrueUp = isRescheduled && chargesOf(trackOf(books, before)).length > 0;
  const refusals = [
    ...checkTerms(books, after),
    ...links,
    ...checkCostChange(books, before, after, command),
    ...(needsTrueUp || offsetAccount ? checkDate(books, after, date) : []),
  ];
  if (refusals.length > 0) return refusals;

  return {
    sentence: say.amended(books, { before, after, changes, reason }),
    effects: [
      ...(date && offsetAccount ? costEntry(books, before, after, offsetAccount, date) : []),
      ...(date && needsTrueUp ? trueUpEntry(books, after, date) : []),
    ],
    apply: (now) => ({ ...now, assets: withAsset(now.assets, after) }),
  };
});

/** For an asset that should never have been added. Its depreciation is taken back, and its cost is left where it is. */
export const removeAsset = defineRule(
  "removeAsset",
  { asset: field.name, date: v.optional(field.day), reason: field.reason },
  (books, { asset: id, date, reason }) => {
    const asset = findAsset(books, id);
    if (!asset) return [unknownAsset(id)];
    const disposal = disposalOf(asset);
    if (disposal) return [alreadyDisposed(asset, disposal, "Undo the disposal before removing it.")];
    const lines = taggedAs(books, asset, trueUpLines(trackOf(books, asset), 0n));
    const refusals = lines.length > 0 ? checkDate(books, asset, date) : [];
    if (refusals.length > 0) return refusals;
    const memo = say.removalMemo(books, asset);
    return {
      sentence: say.removed(books, { asset, reason }),
      effects: date ? entryIfAny({ date, memo, lines, origin: assetOrigin("depreciation-true-up", id) }) : [],
      apply: (now) => ({ ...now, assets: withAsset(now.assets, { ...asset, isRemoved: true }) }),
    };
  },
);
