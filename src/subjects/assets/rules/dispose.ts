import * as v from "valibot";
import { columns } from "../../../kernel/balance";
import { gainOnDisposal } from "../../../kernel/depreciation";
import { longDay, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { AmountReader } from "../../../books/entries/amounts";
import type { Line } from "../../../books/entries/model";
import * as field from "../../../books/fields";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, type CommandOf } from "../../../books/rule";
import {
  checkEndingDay,
  checkUndoDay,
  entryIfAny,
  trueUpLines,
  undoEntries,
} from "../../../books/registers/track";
import { taggedAs } from "./dimensions";
import { acquiredOn, chargeDueThrough, trackOf } from "./figures";
import { findAsset, unknownAsset } from "./lookup";
import { assetOrigin, disposalOf, withAsset, type Asset, type Disposal } from "./model";
import * as say from "./wording";

const DISPOSAL = {
  asset: field.name,
  date: field.day,
  proceeds: field.decimal,
  proceedsAccount: field.name,
  gainLossAccount: field.name,
  postOn: v.optional(field.day),
};

export function alreadyDisposed(asset: Asset, { date }: Disposal, advice: string): Refusal {
  return refusal("already-disposed", `${asset.name} was disposed of on ${longDay(date)}. ${advice}`, "asset");
}

function notDisposed(asset: Asset): Refusal {
  return refusal("not-disposed", `${asset.name} is still held, so it has no disposal to change.`, "asset");
}

function checkDays(books: Books, asset: Asset, date: Day, postOn: Day | undefined): Refusal[] {
  const tooEarly = (day: Day, words: string): Refusal[] => {
    const message = `${asset.name} ${words} ${longDay(day)}. Date the disposal on or after that day.`;
    return [refusal("bad-date", message, "date")];
  };
  const acquired = acquiredOn(books, asset);
  if (date < acquired) return tooEarly(acquired, "was acquired on");
  const { depreciated } = asset;
  if (depreciated && date < depreciated.through)
    return tooEarly(depreciated.through, "arrived depreciated through");
  const change = asset.costChanges.findLast((candidate) => candidate.date > (postOn ?? date));
  if (change) {
    const message = `The cost of ${asset.name} changed on ${longDay(change.date)}. Make the posting date that day or a later one.`;
    return [refusal("later-posting", message, "postOn")];
  }
  return checkEndingDay(books, trackOf(books, asset), date, postOn);
}

function checkAccounts(books: Books, asset: Asset, command: CommandOf<typeof DISPOSAL>): Refusal[] {
  const { proceedsAccount, gainLossAccount } = command;
  const message = "Proceeds can't go to accumulated depreciation. Choose the account that received them.";
  return [
    ...(proceedsAccount === asset.accumulatedAccount
      ? [refusal("account-type", message, "proceedsAccount")]
      : checkPostable(books.chart, proceedsAccount, "proceedsAccount")),
    ...checkPostable(books.chart, gainLossAccount, "gainLossAccount", "revenue", "expense"),
  ];
}

function disposalLines(asset: Asset, disposal: Omit<Disposal, "entries">): Line[] {
  const { cost, accumulated, proceeds } = disposal;
  return [
    columns(disposal.proceedsAccount, proceeds),
    columns(asset.accumulatedAccount, accumulated),
    columns(asset.costAccount, -cost),
    columns(disposal.gainLossAccount, -gainOnDisposal(cost, accumulated, proceeds)),
  ].filter(({ debit, credit }) => debit !== credit);
}

export const dispose = defineRule("dispose", DISPOSAL, (books, command) => {
  const asset = findAsset(books, command.asset);
  if (!asset) return [unknownAsset(command.asset)];
  const earlier = disposalOf(asset);
  if (earlier) return [alreadyDisposed(asset, earlier, "If that was wrong, correct the disposal.")];
  const { date, postOn, proceedsAccount, gainLossAccount } = command;
  const amounts = new AmountReader(books);
  const proceeds = amounts.zeroOrMore(command.proceeds, "proceeds");
  const refusals = [
    ...checkDays(books, asset, date, postOn),
    ...amounts.refusals,
    ...checkAccounts(books, asset, command),
  ];
  if (refusals.length > 0) return refusals;

  const charged = chargeDueThrough(asset, date);
  const accumulated = charged + (asset.depreciated?.amount ?? 0n);
  const postedOn = postOn ?? date;
  const disposal = {
    date,
    postedOn,
    proceeds,
    proceedsAccount,
    gainLossAccount,
    cost: asset.cost,
    accumulated,
  };
  return {
    sentence: say.disposed(books, { asset, date, proceeds }),
    effects: [
      ...entryIfAny({
        date: postedOn,
        memo: say.disposalTrueUpMemo(books, { asset, date }),
        lines: taggedAs(books, asset, trueUpLines(trackOf(books, asset), charged)),
        origin: assetOrigin("depreciation-true-up", asset.id),
      }),
      ...entryIfAny({
        date: postedOn,
        memo: say.disposalMemo(books, asset),
        lines: taggedAs(books, asset, disposalLines(asset, disposal)),
        origin: assetOrigin("disposal", asset.id),
      }),
    ],
    apply(now, { entries }) {
      const disposals = [...asset.disposals, { ...disposal, entries: entries.map(({ number }) => number) }];
      return { ...now, assets: withAsset(now.assets, { ...asset, disposals }) };
    },
  };
});

/** Reverses the disposal and its true-up on their own day, or on `date` when that one is shut. */
export const undoDisposal = defineRule(
  "undoDisposal",
  { asset: field.name, date: v.optional(field.day) },
  (books, command) => {
    const asset = findAsset(books, command.asset);
    if (!asset) return [unknownAsset(command.asset)];
    const disposal = disposalOf(asset);
    if (!disposal) return [notDisposed(asset)];
    const undoneOn = command.date ?? disposal.postedOn;
    const refusals = [
      ...checkUndoDay(books, disposal.postedOn, undoneOn, "date"),
      ...[asset.costAccount, asset.accumulatedAccount].flatMap((code) =>
        checkPostable(books.chart, code, "asset", "asset"),
      ),
      ...checkPostable(books.chart, asset.expenseAccount, "asset", "expense"),
    ];
    if (refusals.length > 0) return refusals;
    const disposals = [...asset.disposals.slice(0, -1), { ...disposal, undoneOn }];
    return {
      sentence: say.disposalUndone(books, asset),
      effects: undoEntries(books, disposal.entries, undoneOn),
      apply: (now) => ({ ...now, assets: withAsset(now.assets, { ...asset, disposals }) }),
    };
  },
);

/** Undoes the disposal, on its own day if that is open, and records it again as it should have been. */
export const correctDisposal = defineRule("correctDisposal", DISPOSAL, (books, command) => {
  const asset = findAsset(books, command.asset);
  if (!asset) return [unknownAsset(command.asset)];
  const wrong = disposalOf(asset);
  if (!wrong) return [notDisposed(asset)];
  const day = command.postOn ?? command.date;
  const [shut] = checkOpenDay(books.periods, wrong.postedOn, "postOn");
  if (shut && checkOpenDay(books.periods, day, "postOn").length > 0) {
    const message = `The disposal was posted on ${longDay(wrong.postedOn)}, in a locked or closed period. Choose a posting date that is open for the correction.`;
    return [{ ...shut, message }];
  }
  return {
    sentence: say.disposalCorrected(books, asset),
    effects: [
      { command: undoDisposal.command({ asset: asset.id, date: shut ? day : undefined }) },
      { command: dispose.command(command) },
    ],
  };
});
