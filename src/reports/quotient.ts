import { magnitude } from "../kernel/amounts";
import { scale } from "../kernel/rounding";
import { formatMoney, toDecimal } from "../values/money";

/** One figure divided by another. It stays exact until it is shown, as a percent or as a ratio such as "1.25". */
export interface Quotient {
  readonly numerator: bigint;
  readonly denominator: bigint;
  readonly as: "percent" | "ratio";
}

/** What stands for a quotient that isn't meaningful, as one over zero isn't. */
export const NOT_MEANINGFUL = "n/m";

/** The decimal places that a reader is shown, and those that a program is given. */
const PLACES = { percent: 1, ratio: 2, decimal: 6, number: 12 };

export const percentOf = (numerator: bigint, denominator: bigint): Quotient => ({
  numerator,
  denominator,
  as: "percent",
});

export const ratioOf = (numerator: bigint, denominator: bigint): Quotient => ({
  numerator,
  denominator,
  as: "ratio",
});

export function isMeaningful({ denominator }: Quotient): boolean {
  return denominator !== 0n;
}

/** In units of its last decimal place. */
function rounded({ numerator, denominator }: Quotient, places: number): bigint {
  return scale(denominator < 0n ? -numerator : numerator, 10n ** BigInt(places), magnitude(denominator));
}

/** "42.4%" or "1.25", and a negative in parentheses. */
export function formatQuotient(quotient: Quotient): string {
  if (!isMeaningful(quotient)) return NOT_MEANINGFUL;
  if (quotient.as === "ratio") return formatMoney(rounded(quotient, PLACES.ratio), PLACES.ratio);
  const percent = formatMoney(rounded(quotient, PLACES.percent + 2), PLACES.percent);
  return percent.replace(/\)?$/, "%$&");
}

/** "0.423500" for 42.35%, for programs to read. */
export function quotientDecimal(quotient: Quotient, places = PLACES.decimal): string {
  return isMeaningful(quotient) ? toDecimal(rounded(quotient, places), places) : NOT_MEANINGFUL;
}

/** For a cell: 0.4235 for 42.35%, in the 15 digits that every program keeps. */
export function quotientNumber(quotient: Quotient): number | string {
  if (!isMeaningful(quotient)) return NOT_MEANINGFUL;
  return Number(Number(quotientDecimal(quotient, PLACES.number)).toPrecision(15));
}
