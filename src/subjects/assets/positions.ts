import { sum } from "../../kernel/balance";
import { earlierOf, laterOf, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import { tieOut, type TieOut } from "../../books/registers/register";
import { chargesOf } from "../../books/registers/track";
import { disposalOf, type Asset } from "./rules/model";
import { acquiredOn, chargeDueThrough, originalCost, trackOf } from "./rules/figures";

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
