import { positivePart, upTo } from "../../kernel/amounts";
import { apportion } from "../../kernel/apportion";
import { columns, sum } from "../../kernel/balance";
import { canonicalJson } from "../../values/json";
import { groupsOf } from "../../values/lists";
import type { Money } from "../../values/money";
import type { Line } from "../entries/model";
import type { Dimensions } from "./model";

/** The part of an amount that has one set of tags. */
export interface Share {
  readonly dimensions?: Dimensions;
  readonly amount: Money;
}

/** The same for the same tags, in whatever order they were given. Empty for none. */
export function tagsKey({ dimensions }: Pick<Share, "dimensions">): string {
  return dimensions && Object.keys(dimensions).length > 0 ? canonicalJson(dimensions) : "";
}

/** For a recorded sentence: "Class Retail, Location North", by name. */
export function tagsSpelled({ dimensions = {} }: Pick<Share, "dimensions">): string {
  const names = Object.keys(dimensions).sort();
  return names.map((name) => `${name} ${dimensions[name]}`).join(", ") || "none";
}

/** The tags that all of them have, if there are any. */
export function commonTags(tagged: readonly Pick<Share, "dimensions">[]): Dimensions | undefined {
  const common = Object.entries(tagged[0]?.dimensions ?? {}).filter(([name, value]) =>
    tagged.every(({ dimensions }) => dimensions?.[name] === value),
  );
  return common.length > 0 ? Object.fromEntries(common) : undefined;
}

/** One share for each set of tags, in the order met, less any that comes to nothing. */
export function byTags(parts: readonly Share[]): Share[] {
  return groupsOf(parts, tagsKey)
    .map((alike) => ({ dimensions: alike[0].dimensions, amount: sum(alike.map(({ amount }) => amount)) }))
    .filter(({ amount }) => amount !== 0n);
}

export function less(shares: readonly Share[], taken: readonly Share[]): Share[] {
  return byTags([...shares, ...taken.map((share) => ({ ...share, amount: -share.amount }))]);
}

/** The amount in proportion to the shares that are above zero (law 18). It is untagged if none is. */
export function spreadOver(amount: Money, shares: readonly Share[]): Share[] {
  const weights = shares.map((share) => positivePart(share.amount));
  const parts = apportion(amount, weights);
  if (parts.length === 0) return byTags([{ amount }]);
  return byTags(parts.map((part, index) => ({ dimensions: shares[index]?.dimensions, amount: part })));
}

/** The same, but first out of the shares that have the tags of a `wanted` one, as far as both go. */
export function spreadAlike(amount: Money, shares: readonly Share[], wanted: readonly Share[]): Share[] {
  const most = new Map(byTags(wanted).map((share) => [tagsKey(share), share.amount]));
  const common = shares.map((share) => ({
    ...share,
    amount: upTo(share.amount, most.get(tagsKey(share)) ?? 0n),
  }));
  const matched = upTo(amount, sum(common.map((share) => share.amount)));
  const alike = spreadOver(matched, common);
  return byTags([...alike, ...spreadOver(amount - matched, less(shares, alike))]);
}

/** A line on the account for each share: a debit for a `sign` of 1, and a credit for -1. */
export function linesFor(account: string, sign: bigint, shares: readonly Share[]): Line[] {
  return shares.map(({ dimensions, amount }) => ({ ...columns(account, sign * amount), dimensions }));
}
