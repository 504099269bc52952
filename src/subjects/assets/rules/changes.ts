import { longDay } from "../../../values/day";
import type { Money } from "../../../values/money";
import { countOf } from "../../../values/text";
import { moneyOf, type Books } from "../../../books/books";
import type { Asset, BasisRule } from "./model";

export const BASIS_WORDS: Record<BasisRule, string> = {
  purchase: "Purchased",
  carryover: "Contributed",
  personalUse: "Contributed from personal use",
};

interface Change {
  /** Such as "life: 36 months". */
  readonly words: string;
  readonly movesSchedule: boolean;
}

function scheduleInWords(books: Books, asset: Asset): string[] {
  const { depreciated } = asset;
  const prior =
    depreciated && `${moneyOf(books, depreciated.amount)} through ${longDay(depreciated.through)}`;
  return [
    `cost: ${moneyOf(books, asset.cost)}`,
    `salvage value: ${moneyOf(books, asset.salvage)}`,
    `life: ${countOf(asset.months, "month")}`,
    `in service: ${longDay(asset.inService)}`,
    `already depreciated: ${prior ?? "nothing"}`,
  ];
}

function detailsInWords(books: Books, asset: Asset): string[] {
  const { basis } = asset;
  const orNone = (amount: Money | undefined): string =>
    amount === undefined ? "none" : moneyOf(books, amount);
  return [
    `name: ${asset.name}`,
    `cost account: ${asset.costAccount}`,
    `accumulated depreciation account: ${asset.accumulatedAccount}`,
    `expense account: ${asset.expenseAccount}`,
    `acquired by entry: ${asset.acquiredBy ?? "none"}`,
    `tax basis: ${basis ? BASIS_WORDS[basis.rule].toLowerCase() : "none"}`,
    `member's adjusted basis: ${orNone(basis?.adjustedBasis)}`,
    `fair value: ${orNone(basis?.fairValue)}`,
  ];
}

/** What an amendment changes, as its record says it. */
export function changesBetween(books: Books, before: Asset, after: Asset): Change[] {
  const differences = (inWords: typeof scheduleInWords, movesSchedule: boolean): Change[] => {
    const old = inWords(books, before);
    return inWords(books, after)
      .filter((words) => !old.includes(words))
      .map((words) => ({ words, movesSchedule }));
  };
  return [...differences(scheduleInWords, true), ...differences(detailsInWords, false)];
}
