import { positivePart } from "./amounts";
import { scale } from "./rounding";

/** What the difference does for profit: more income than planned is favourable, and so is less cost. */
export function variance(actual: bigint, budget: bigint, isIncome: boolean): bigint {
  return isIncome ? actual - budget : budget - actual;
}

/** Each hold's amount is on the account's normal side. One that goes the other way frees nothing. */
export function committed(holds: readonly bigint[]): bigint {
  let total: bigint = 0n;
  for (const amount of holds) {
    total = total + positivePart(amount);
  }
  return total;
}

/** What is left of a budget once its actuals and its holds are taken out. Below zero, it is overspent. */
export function available(budget: bigint, actual: bigint, held: bigint): bigint {
  return budget - actual - held;
}

/** The amount, raised by numerator ÷ denominator percent. */
export function uplifted(amount: bigint, numerator: bigint, denominator: bigint): bigint {
  return scale(amount, 100n * denominator + numerator, 100n * denominator);
}

/** Rounds amounts that are in `per`ths of a unit, so that they add up to their own total, rounded. */
export function roundKeepingTotal(amounts: readonly bigint[], per: bigint): bigint[] {
  const parts: bigint[] = [];
  let running: bigint = 0n;
  for (const amount of amounts) {
    parts.push(scale(running + amount, 1n, per) - scale(running, 1n, per));
    running = running + amount;
  }
  return parts;
}
