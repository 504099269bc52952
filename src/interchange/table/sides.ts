import type { Value } from "../../values/cell";
import type { Money } from "../../values/money";
import type { Side } from "./headings";

export interface Sides {
  readonly debits: Money;
  readonly credits: Money;
}

export const NO_SIDES: Sides = { debits: 0n, credits: 0n };

const SIDE_SUFFIX = /([\d\s])(dr|cr)\.?\s*$/i;
const DEBIT = /^(d|dr|db|debit|jd|s|soll)\.?$/i;
const CREDIT = /^(c|cr|credit|jc|h|haben)\.?$/i;

export function plusSides(sides: Sides, more: Sides): Sides {
  return { debits: sides.debits + more.debits, credits: sides.credits + more.credits };
}

export function sidesOf(amount: Money): Sides {
  return amount < 0n ? { debits: 0n, credits: -amount } : { debits: amount, credits: 0n };
}

/** "12.00 Cr" without its "Cr". */
export function withoutSide(value: Value): Value {
  return typeof value === "string" ? value.replace(SIDE_SUFFIX, "$1") : value;
}

export function sideOfWord(word: string): Side | undefined {
  if (DEBIT.test(word)) return "debit";
  return CREDIT.test(word) ? "credit" : undefined;
}

export function sideAfterAmount(text: string): Side | undefined {
  return sideOfWord(SIDE_SUFFIX.exec(text)?.[2] ?? "");
}
