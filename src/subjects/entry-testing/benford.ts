import { totalDebits } from "../../kernel/entry";
import { countOf } from "../../values/text";
import type { Population } from "./population";

/** log10(1 + 1/d), written out because JavaScript engines may differ in a logarithm's last place. */
const EXPECTED = [0.30103, 0.17609, 0.12494, 0.09691, 0.07918, 0.06695, 0.05799, 0.05115, 0.04576];

/** The mean absolute deviation's limits for first digits (Nigrini, Benford's Law, 2012). */
const CONFORMITY = [
  [0.006, "close conformity"],
  [0.012, "acceptable conformity"],
  [0.015, "marginal conformity"],
] as const;

/** In fewer amounts, chance alone often passes those limits. */
const FEWEST_TO_JUDGE = 500;

export interface Digit {
  readonly digit: number;
  readonly count: number;
  /** These two are shares of 1. */
  readonly found: number;
  readonly expected: number;
}

export interface Benford {
  readonly size: number;
  readonly digits: readonly Digit[];
  /** The largest share, found or expected, for scaling a chart. */
  readonly largest: number;
  /** The mean absolute deviation, to four places. */
  readonly deviation: string;
  readonly conclusion: string;
}

export const percentOf = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** The first digits of the entries' totals. */
export function benfordOf({ chosen }: Population): Benford {
  const firsts = chosen.map(({ lines }) => Number(String(totalDebits(lines))[0]));
  const size = firsts.length;
  const digits = EXPECTED.map((expected, index) => {
    const count = firsts.filter((first) => first === index + 1).length;
    return { digit: index + 1, count, found: count / Math.max(size, 1), expected };
  });
  const mean =
    digits.reduce((total, { found, expected }) => total + Math.abs(found - expected), 0) / digits.length;
  const deviation = mean.toFixed(4);
  const conformity = CONFORMITY.find(([limit]) => mean <= limit)?.[1] ?? "nonconformity";
  const judgement = size < FEWEST_TO_JUDGE ? `under ${FEWEST_TO_JUDGE} are too few to judge` : conformity;
  return {
    size,
    digits,
    largest: Math.max(...digits.flatMap(({ found, expected }) => [found, expected])),
    deviation,
    conclusion: `Mean absolute deviation ${deviation}, in ${countOf(size, "amount")}: ${judgement}.`,
  };
}
