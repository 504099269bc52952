import { moneyOf, type Books } from "../../../books/books";
import { covenantResult, type Ratio } from "../../../kernel/ratios";
import { scale } from "../../../kernel/rounding";
import type { Day } from "../../../values/day";
import { productOf, toFraction, toMoney } from "../../../values/money";
import { MEASURE_UNITS, type Covenant } from "../rules/model";
import { MEASURES, readingOf, type Reading } from "./measures";
import type { Terms } from "./terms";

export type Result = "Met" | "Not met" | "Not tested";

/** By the kernel's word for it. */
const RESULTS: Readonly<Record<string, Result>> = { met: "Met", notMet: "Not met" };

export interface Tested {
  readonly covenant: Covenant;
  readonly reading: Reading;
  readonly result: Result;
  /** Why, where the figures don't make it plain. */
  readonly reasons: readonly string[];
}

/** In the terms of a reading's value. */
function thresholdOf({ company }: Books, { measure, threshold }: Covenant): Ratio {
  if (MEASURE_UNITS[measure] === "amount")
    return { numerator: toMoney(threshold, company.digits) ?? 0n, denominator: 1n };
  return toFraction(MEASURE_UNITS[measure] === "percent" ? productOf(threshold, "0.01") : threshold);
}

/** "At least 1.25", "At most 45 days". */
export function requirementOf(books: Books, covenant: Covenant): string {
  const { measure, bound, threshold } = covenant;
  const [whole, decimals = ""] = threshold.split(".");
  const spelled = {
    ratio: () => `${whole}.${decimals.padEnd(2, "0")}`,
    percent: () => `${threshold}%`,
    days: () => `${threshold} days`,
    amount: () => moneyOf(books, thresholdOf(books, covenant).numerator),
  };
  return `${bound === "atLeast" ? "At least" : "At most"} ${spelled[MEASURE_UNITS[measure]]()}`;
}

/** As a page may show it: an amount in whole units, and a percent or a ratio to its last decimal. */
function roundedForShow({ company }: Books, { name, value }: Reading): Ratio {
  const unit = 10n ** BigInt(company.digits);
  if (MEASURE_UNITS[name] === "amount")
    return { numerator: scale(value.numerator, 1n, unit) * unit, denominator: 1n };
  const denominator = MEASURE_UNITS[name] === "percent" ? 1_000n : 100n;
  return { numerator: scale(value.numerator, denominator, value.denominator), denominator };
}

function tested(books: Books, terms: Terms, covenant: Covenant): Tested {
  const reading = readingOf(terms, covenant.measure);
  const obstacles = [...reading.lacks, ...reading.doubts];
  if (obstacles.length > 0) return { covenant, reading, result: "Not tested", reasons: obstacles };

  const resultOf = (value: Ratio): string =>
    covenantResult(value, thresholdOf(books, covenant), covenant.bound === "atMost");
  const exact = resultOf(reading.value);
  const result = RESULTS[exact] ?? "Not tested";
  const { title } = MEASURES[covenant.measure];
  const reasons = [];
  if (reading.value.denominator <= 0n)
    reasons.push(`${title} has no meaning, since its denominator is zero or less.`);
  else if (resultOf(roundedForShow(books, reading)) !== exact)
    reasons.push(`${title} is tested before it is rounded.`);
  return { covenant, reading, result, reasons };
}

function covenantsOn({ packs }: Books, day: Day): Covenant[] {
  return [...packs.covenants.values()].filter(({ from, until = day }) => from <= day && day <= until);
}

/** Each covenant that is in force on the last day of the terms. */
export function testedCovenants(books: Books, terms: Terms): Tested[] {
  return covenantsOn(books, terms.period.to).map((covenant) => tested(books, terms, covenant));
}
