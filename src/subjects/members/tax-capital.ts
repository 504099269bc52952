import { sum } from "../../kernel/balance";
import { addExactly, roundShares, type ExactShare, type Portion } from "../../kernel/members";
import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { sourceOf } from "../../books/entries/lookup";
import { assetsAcquiredBy, basisOf } from "../assets/queries";
import { memberEntries } from "./capital";
import { equityMovesOf } from "./moves";

/** A member's part in one contribution of property, or in its reversal. */
export interface PropertyContribution {
  readonly member: string;
  readonly entry: Entry;
  /** Their share of its value above its tax basis (IRC §704(c)). Negative for a built-in loss. */
  readonly builtInGain: Money;
  /** Whether the asset register has a tax basis for all that the entry brought in. */
  readonly isBasisKnown: boolean;
}

/** The built-in gains of one set of members who contribute together, kept exact so that no cent piles up. */
class RunningSplit {
  private shares: readonly ExactShare[] = [];
  private denominator = 1n;
  private given: readonly Portion[] = [];

  add(gain: Money, credits: readonly Portion[]): Portion[] {
    const whole = sum(credits.map(({ amount }) => amount));
    const before = this.given;
    this.shares = addExactly(this.shares, this.denominator, gain, credits, whole);
    this.denominator *= whole;
    this.given = roundShares(this.shares, this.denominator);
    return this.given.map(({ account, amount }, at) => ({
      account,
      amount: amount - (before[at]?.amount ?? 0n),
    }));
  }
}

/** From the books' first entry through the day, so that an entry's odd cent is the same in every period. */
export function propertyContributions(books: Books, through: Day): PropertyContribution[] {
  const splits = new Map<string, RunningSplit>();
  return memberEntries(books, { to: through }).flatMap((entry) => {
    const { original, isUndoing } = sourceOf(books, entry);
    const moves = equityMovesOf(books, original);
    const property = sum(moves.map((move) => move.contributedProperty));
    if (property === 0n) return [];
    const credits = moves
      .map((move) => ({ account: move.member, amount: move.contributedCash + move.contributedProperty }))
      .filter(({ amount }) => amount > 0n);
    const assets = assetsAcquiredBy(books, original.number);
    const gain = sum(assets.map((asset) => basisOf(asset)?.builtInGain ?? 0n));
    const isBasisKnown = assets.every(basisOf) && sum(assets.map(({ cost }) => cost)) >= property;

    const together = JSON.stringify(credits.map(({ account }) => account));
    const split = splits.get(together) ?? new RunningSplit();
    splits.set(together, split);
    return split
      .add(isUndoing ? -gain : gain, credits)
      .map(({ account, amount }) => ({ member: account, entry, builtInGain: amount, isBasisKnown }));
  });
}
