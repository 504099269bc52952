/** Earnings before interest and income tax. */
export function ebit(netIncome: bigint, interest: bigint, incomeTax: bigint): bigint {
  return netIncome + interest + incomeTax;
}

/** The same, before depreciation and amortization too. */
export function ebitda(netIncome: bigint, interest: bigint, incomeTax: bigint, depreciation: bigint): bigint {
  return ebit(netIncome, interest, incomeTax) + depreciation;
}

/** Over a period's sales or costs, this is how many days of them the balance stands for. */
export function dayWeighted(balance: bigint, days: bigint): bigint {
  return balance * days;
}

/** A measure or a threshold, which is never divided out. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/**
 * "met", "notMet" or "untested", by cross-multiplying. A measure over zero or less is never met: debts over a
 * negative equity would otherwise come under any ceiling.
 */
export function covenantResult(measure: Ratio, threshold: Ratio, isCeiling: boolean): string {
  if (threshold.denominator <= 0n) return "untested";
  if (measure.denominator <= 0n) return isCeiling && measure.numerator > 0n ? "notMet" : "untested";
  const actual: bigint = measure.numerator * threshold.denominator;
  const required: bigint = threshold.numerator * measure.denominator;
  const isWithin: boolean = isCeiling ? actual <= required : actual >= required;
  return isWithin ? "met" : "notMet";
}
