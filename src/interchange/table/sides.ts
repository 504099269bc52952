import type { Value } from "../../values/cell";
import type { Money } from "../../values/money";
import type { Side } from "./headings";

export interface Sides {
  readonly debits: Money;
  readonly credits: Money;
}

export const NO_SIDES: Sides = { debits: 0n, credits: 0n };

const SIDE_SUFFIX = /(?<=[\d\s])(dr|cr)\.?\s*$/i;
const DEBIT = /^(d|dr|db|debit|s|soll)\.?$/i;
const CREDIT = /^(c|cr|credit|h|haben)\.?$/i;
const MONEY_IN = /^((money|cash) ?)?in$|^(dep|deposit|income|receipt|received|inflow|revenue)s?$/i;
const MONEY_OUT =
  /^((money|cash) ?)?out$|^(w|wd|withdrawal|expense|expenditure|payment|paid|spent|outflow|disbursement|check|cheque)s?$/i;

export function plusSides(sides: Sides, more: Sides): Sides {
  return { debits: sides.debits + more.debits, credits: sides.credits + more.credits };
}

export function sidesOf(amount: Money): Sides {
  return amount < 0n ? { debits: 0n, credits: -amount } : { debits: amount, credits: 0n };
}

/** "12.00 Cr" without its "Cr". */
export function withoutSide(value: Value): Value {
  return typeof value === "string" ? value.replace(SIDE_SUFFIX, "") : value;
}

export function sideOfWord(word: string): Side | undefined {
  if (DEBIT.test(word)) return "debit";
  return CREDIT.test(word) ? "credit" : undefined;
}

export function sideAfterAmount(text: string): Side | undefined {
  return sideOfWord(SIDE_SUFFIX.exec(text)?.[1] ?? "");
}

export type Direction = "in" | "out";

/** How to read a column of words such as Deposit and Withdrawal. Undefined if it is no such column. */
export function directionReader(
  column: readonly string[],
): ((word: string) => Direction | undefined) | undefined {
  const words = [...new Set(column)].filter(Boolean);
  // D is a deposit beside W, and a debit beside C.
  const hasWithdrawals = words.some((word) => /^wd?$/i.test(word));
  // Beside Check or Expense, a Payment is one that a customer made.
  const hasOtherOut = words.some((word) => MONEY_OUT.test(word) && !/^payments?$/i.test(word));
  const read = (word: string): Direction | undefined => {
    if (MONEY_IN.test(word) || (hasWithdrawals && /^d$/i.test(word))) return "in";
    return MONEY_OUT.test(word) && !(hasOtherOut && /^payments?$/i.test(word)) ? "out" : undefined;
  };
  const filled = column.filter(Boolean);
  return filled.filter(read).length * 5 > filled.length * 4 ? read : undefined;
}
