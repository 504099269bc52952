import type { Value } from "../../../values/cell";
import { type Money, toMoney } from "../../../values/money";
import { readAmount } from "../../../values/typed-amount";
import { readDay } from "../../../values/typed-day";
import { withoutSide } from "../sides";

/** Enough places for any currency, since a guess is made before the currency is known. */
const DIGITS = 4;
/** The serial numbers of 1982 and 2064. */
const [FIRST_SERIAL, LAST_SERIAL] = [30_000, 60_000];

export function looksLikeAmount(value: Value): boolean {
  return ["amount", "ambiguous"].includes(readAmount(withoutSide(value), { digits: DIGITS }).kind);
}

/** A cell's amount, near enough to tell whether rows balance. Zero if it has none. */
export function roughAmount(value: Value = ""): Money {
  if (typeof value === "number") return Number.isFinite(value) ? BigInt(Math.round(value * 100)) * 100n : 0n;
  const typed = readAmount(withoutSide(value), { digits: DIGITS });
  // 1,234 and 1.234 are both far more often thousands than thousandths.
  if (typed.kind === "ambiguous") return roughAmount(value.toString().replace(/[.,]/, ""));
  return (typed.kind === "amount" && toMoney(typed.decimal, DIGITS)) || 0n;
}

export function looksLikeDate(value: Value): boolean {
  if (typeof value === "number") return value >= FIRST_SERIAL && value <= LAST_SERIAL;
  // As text, 45000 is a code or an amount, and 12.10 is an amount.
  if (/^\s*(\d{1,7}|\d+[.,]\d+)\s*$/.test(String(value))) return false;
  return ["day", "ambiguous", "yearless"].includes(readDay(value, { dateSystem: 1900 }).kind);
}

/** Whether more than half of the items pass. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}
