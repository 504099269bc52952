import { sum } from "../../kernel/balance";
import { scale } from "../../kernel/rounding";
import { plainDecimal, toDecimal, toWeights } from "../../values/money";
import type { Member } from "./rules/model";

const DECIMALS = 4;

/** Each share as "33.3333%", for showing only: income is split by the exact weights. */
export function percentsOf(members: readonly Pick<Member, "share">[]): string[] {
  const weights = toWeights(members.map(({ share }) => share));
  const hundred = 100n * 10n ** BigInt(DECIMALS);
  return weights.map(
    (weight) => `${plainDecimal(toDecimal(scale(hundred, weight, sum(weights)), DECIMALS))}%`,
  );
}
