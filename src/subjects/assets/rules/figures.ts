import { depreciable, remainingChargeAfter } from "../../../kernel/depreciation";
import type { MonthPart } from "../../../kernel/prorate";
import { daysBetween, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { entriesFrom, entryNumbered } from "../../../books/entries/lookup";
import { calendarOf, type Span } from "../../../books/proration";
import { totalThrough, type Track } from "../../../books/registers/track";
import { assetOrigin, type Asset } from "./model";

export function spanOf({ cost, salvage, inService, months }: Asset): Span {
  return { total: depreciable(cost, salvage), start: inService, months };
}

const calendars = new WeakMap<Asset, readonly MonthPart[]>();

/** What the register is to have charged through the day, not counting what the asset arrived with. */
export function chargeDueThrough(asset: Asset, day: Day): Money {
  const span = spanOf(asset);
  const calendar = calendars.get(asset) ?? calendarOf(span);
  calendars.set(asset, calendar);
  const daysThrough = (last: Day): bigint => BigInt(daysBetween(span.start, last) + 1);
  const { depreciated } = asset;
  const remaining = span.total - (depreciated?.amount ?? 0n);
  const priorDays = depreciated ? daysThrough(depreciated.through) : 0n;
  return remainingChargeAfter(remaining, BigInt(span.months), calendar, priorDays, daysThrough(day));
}

export function trackOf(books: Books, asset: Asset): Track {
  const { id } = asset;
  return {
    debited: asset.expenseAccount,
    credited: asset.accumulatedAccount,
    balanceAccount: asset.accumulatedAccount,
    scheduledThrough: (day) => chargeDueThrough(asset, day),
    runs: entriesFrom(books, assetOrigin("depreciation", id)),
    trueUps: entriesFrom(books, assetOrigin("depreciation-true-up", id)),
    settlements: [
      ...entriesFrom(books, assetOrigin("disposal", id)),
      ...entriesFrom(books, assetOrigin("asset-cost", id)),
    ],
  };
}

/** The day from which the register lists the asset. */
export function acquiredOn(books: Books, asset: Asset): Day {
  return entryNumbered(books, asset.acquiredBy ?? 0)?.date ?? asset.inService;
}

export function originalCost(asset: Asset): Money {
  return asset.cost - totalThrough(asset.costChanges);
}
