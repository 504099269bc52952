import { sum } from "../../../kernel/balance";
import { depreciable, remainingChargeAfter } from "../../../kernel/depreciation";
import type { MonthPart } from "../../../kernel/prorate";
import { daysBetween, earlierOf, laterOf, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { entriesFrom, entryNumbered } from "../../../books/entries/lookup";
import { calendarOf, type Span } from "../../../books/proration";
import { tieOut, type TieOut } from "../../../books/registers/register";
import { chargesOf, totalThrough, type Track } from "../../../books/registers/track";
import { assetOrigin, disposalOf, type Asset } from "./model";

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

/** A change in what the ledger should hold for an asset. Accumulated depreciation is positive. */
export interface Movement {
  readonly kind: "addition" | "depreciation" | "disposal";
  readonly date: Day;
  readonly cost: Money;
  readonly accumulated: Money;
}

function additionsOf(books: Books, asset: Asset): Movement[] {
  if (asset.isRemoved) return [];
  const acquired = acquiredOn(books, asset);
  const costs = [{ date: acquired, amount: originalCost(asset) }, ...asset.costChanges];
  const additions = costs.map(({ date, amount }): Movement => ({
    kind: "addition",
    date,
    cost: amount,
    accumulated: 0n,
  }));
  if (!asset.depreciated) return additions;
  const { through, amount } = asset.depreciated;
  return [
    ...additions,
    { kind: "addition", date: laterOf(acquired, through), cost: 0n, accumulated: amount },
  ];
}

export function movementsOf(books: Books, asset: Asset): Movement[] {
  const charges = chargesOf(trackOf(books, asset)).map(({ date, amount }): Movement => ({
    kind: "depreciation",
    date,
    cost: 0n,
    accumulated: amount,
  }));
  const disposals = asset.disposals.flatMap(({ postedOn, undoneOn, cost, accumulated }): Movement[] => {
    const done: Movement = { kind: "disposal", date: postedOn, cost: -cost, accumulated: -accumulated };
    return undoneOn ? [done, { kind: "disposal", date: undoneOn, cost, accumulated }] : [done];
  });
  return [...additionsOf(books, asset), ...charges, ...disposals];
}

export function totalOf(movements: readonly Movement[], part: "cost" | "accumulated"): Money {
  return sum(movements.map((movement) => movement[part]));
}

export interface Position {
  readonly asset: Asset;
  readonly cost: Money;
  /** As posted. */
  readonly accumulated: Money;
  /** What `accumulated` would be if every day through this one were charged. */
  readonly scheduled: Money;
  readonly bookValue: Money;
}

/** All of it is zero before the asset is acquired, and once it is disposed of. */
export function positionOf(books: Books, asset: Asset, day: Day): Position {
  const movements = movementsOf(books, asset).filter(({ date }) => date <= day);
  const [cost, accumulated] = [totalOf(movements, "cost"), totalOf(movements, "accumulated")];
  const arrivedWith = totalOf(
    movements.filter(({ kind }) => kind === "addition"),
    "accumulated",
  );
  const lastDay = earlierOf(day, disposalOf(asset)?.date ?? day);
  const scheduled = cost === 0n ? 0n : arrivedWith + chargeDueThrough(asset, lastDay);
  return { asset, cost, accumulated, scheduled, bookValue: cost - accumulated };
}

/** Each cost and accumulated depreciation account. The latter are negative, as in the ledger. */
export function assetTieOuts(books: Books, day: Day): TieOut[] {
  const holdings = [...books.assets.byId.values()].flatMap((asset) => {
    const { cost, accumulated } = positionOf(books, asset, day);
    if (asset.isRemoved && accumulated === 0n) return [];
    return [[asset.costAccount, cost] as const, [asset.accumulatedAccount, -accumulated] as const];
  });
  return tieOut(books, day, holdings);
}
