import Big from "big.js";
import { magnitude } from "../kernel/amounts";
import { groupThousands } from "./text";

/** An amount in the currency's smallest unit, such as cents. */
export type Money = bigint;

const DECIMAL_TEXT = /^[+-]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})$/;
const ALREADY_PLAIN = /^(0|[1-9]\d*)(\.\d*[1-9])?$/;

const exact = (text: string): Big => new Big(text.replace(/^\+/, ""));

/** Whether the text is a plain decimal: digits, perhaps a sign and a point, and nothing else. */
export function isDecimal(text: string): boolean {
  return DECIMAL_TEXT.test(text);
}

/** One spelling for each value: "0100.50" and "100.5" both give "100.5". */
export function plainDecimal(text: string): string {
  return ALREADY_PLAIN.test(text) ? text : exact(text).toFixed();
}

/** Exact, for showing a product that isn't a whole amount. */
export function productOf(a: string, b: string): string {
  return exact(a).times(exact(b)).toFixed();
}

/** Undefined when the decimal holds a fraction of the smallest unit. */
export function toMoney(decimal: string, digits: number): Money | undefined {
  const plain = plainDecimal(decimal);
  const point = plain.indexOf(".");
  const decimals = point < 0 ? 0 : plain.length - point - 1;
  return decimals > digits ? undefined : BigInt(plain.replace(".", "") + "0".repeat(digits - decimals));
}

export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** A rate, quantity or share as an exact fraction over a power of ten. */
export function toFraction(decimal: string): Fraction {
  const [whole = "", fraction = ""] = plainDecimal(decimal).split(".");
  return { numerator: BigInt(whole + fraction), denominator: 10n ** BigInt(fraction.length) };
}

/** Decimal weights as whole numbers in the same proportion. */
export function toWeights(decimals: readonly string[]): bigint[] {
  const fractions = decimals.map(toFraction);
  const scale = fractions.reduce((most, { denominator }) => (denominator > most ? denominator : most), 1n);
  return fractions.map(({ numerator, denominator }) => (numerator * scale) / denominator);
}

/**
 * The decimal that a cell's number stands for. A formula leaves binary noise (0.1 + 0.2, or far more
 * after subtracting large figures), so anything within a ten-thousandth of the smallest unit is that
 * amount. A true fraction, such as 10.005, keeps its digits and is refused later.
 */
export function decimalOfNumber(value: number, digits: number): string {
  if (!Number.isFinite(value)) return String(value);
  const shown = new Big(value).prec(15);
  const rounded = shown.round(digits);
  const isNoise = shown
    .minus(rounded)
    .abs()
    .lt(10 ** -(digits + 4));
  return (isNoise ? rounded : shown).toFixed();
}

/** "-1234.50": the form that commands and figures use. */
export function toDecimal(amount: Money, digits: number): string {
  const sign = amount < 0n ? "-" : "";
  const figures = magnitude(amount)
    .toString()
    .padStart(digits + 1, "0");
  return digits === 0 ? sign + figures : `${sign}${figures.slice(0, -digits)}.${figures.slice(-digits)}`;
}

/** The number for a cell, which is the only place where money is a float. */
export function toNumber(amount: Money, digits: number): number {
  // Dividing two exact floats rounds once, just as reading the decimal does.
  const units = Number(amount);
  return Number.isSafeInteger(units) ? units / 10 ** digits : Number(toDecimal(amount, digits));
}

/** "1,234.50", and a negative in parentheses: the form that people read. */
export function formatMoney(amount: Money, digits: number): string {
  const [whole = "", fraction] = toDecimal(magnitude(amount), digits).split(".");
  const grouped = groupThousands(whole);
  const text = fraction === undefined ? grouped : `${grouped}.${fraction}`;
  return amount < 0n ? `(${text})` : text;
}
