import { magnitude } from "./amounts";
import { sum } from "./balance";
import { scale } from "./rounding";

/** The nearest multiple of the unit, such as 100 cents. A half goes away from zero, so a loss rounds as a gain does. */
export function nearestWhole(amount: bigint, unit: bigint): bigint {
  return scale(amount, 1n, unit) * unit;
}

/** Whether `shown` is one of the two whole amounts that the exact one lies between, or is itself that amount. */
export function isFairRounding(exact: bigint, shown: bigint, unit: bigint): boolean {
  if (unit <= 0n) return false;
  return shown % unit === 0n && magnitude(shown - exact) < unit;
}

/** By how much a total passes its parts. It foots when that is zero. */
export function gapInFooting(total: bigint, added: readonly bigint[], subtracted: readonly bigint[]): bigint {
  return total - (sum(added) - sum(subtracted));
}
