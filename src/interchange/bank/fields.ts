import { cleanText, shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import type { BankStatement } from "./statement";

const LONG_NUMBER = /(\d\D?){7}/;

/** Text from a file on one line, with single spaces. */
export function oneLine(text: string): string {
  return cleanText(text).replace(/\s+/g, " ").trim();
}

/** Two texts about one line, of which either may already hold the other. */
export function joinTexts(first: string, second: string): string {
  if (second.includes(first)) return second;
  return first.includes(second) ? first : `${first} ${second}`;
}

export function accountNumbered(number: string): Pick<BankStatement, "account" | "endsIn"> {
  const endsIn = number.replace(/[^a-z\d]/gi, "").slice(-4) || undefined;
  return { account: endsIn, endsIn };
}

/** A name may be recorded in the Journal, where a whole account number doesn't belong. */
export function accountNamed(name: string): Pick<BankStatement, "account" | "endsIn"> {
  if (LONG_NUMBER.test(name)) return accountNumbered(name.replace(/(\d)\D+$/, "$1"));
  return { account: shorten(maskTins(name), 100) || undefined };
}
