import { type AccountType, isDebitNormal } from "../../../books/chart/model";
import { groupsByKey } from "../../../values/lists";
import type { Side } from "./name-clues";

/** An account's code, and its type if that is stated or its name tells it. */
export interface Coded {
  readonly code: string;
  readonly type?: AccountType;
  readonly side?: Side;
}

/** What a chart's numbering says of an account's type. */
export interface CodeClue {
  readonly type: AccountType;
  /** The other accounts show that the chart follows this numbering. */
  readonly isBorneOut: boolean;
  /** The numbers here are shared by other income and other expenses. */
  readonly isMixed?: boolean;
}

export type Numbering = (code: string, side: Side | undefined) => CodeClue | undefined;

/** Four digits or more, or MYOB's "1-1110", whose first digit is always the account's class. */
const FULL_CODE = /^\d{4}[\d.-]*$|^\d-\d{4}\b/;

/** The digits at the start of "1010", "6-1005 Fees" or "1.2.01". */
function digitsOf(code: string): string {
  const digits = /^\d[\d.-]*/.exec(code)?.[0].replace(/\D/g, "") ?? "";
  return digits.length >= 3 ? digits : "";
}

/** 1 assets, 2 liabilities, 3 equity, 4 revenue, and then expenses. */
function usualType(digits: string): AccountType | undefined {
  if (!/^[1-9]/.test(digits)) return undefined;
  return (["asset", "liability", "equity", "revenue"] as const)[Number(digits[0]) - 1] ?? "expense";
}

/** The classes of France's Plan comptable général. The rest of its class 4 is owed by or to third parties. */
const FRENCH_CLASSES: readonly (readonly [RegExp, AccountType])[] = [
  [/^1[0-4]/, "equity"],
  [/^(1|40[0-8]|419|4[23]|445[57]|487|519)/, "liability"],
  [/^([235]|409|41|4456|486|49)/, "asset"],
  [/^6/, "expense"],
  [/^7/, "revenue"],
];

const frenchNumbering: Numbering = (code, side) => {
  const type = FRENCH_CLASSES.find(([pattern]) => pattern.test(code))?.[1];
  if (type) return { type, isBorneOut: true };
  return code.startsWith("4")
    ? { type: side === "debit" ? "asset" : "liability", isBorneOut: false }
    : undefined;
};

/** Suppliers, customers, value added tax, the bank and sales have these numbers in every French chart. */
function isFrench(accounts: readonly Coded[]): boolean {
  const marks = ["401", "411", "445", "512", "70"].filter((start) =>
    accounts.some(({ code }) => code.startsWith(start)),
  );
  return marks.length >= 4;
}

/** Whether the usual numbering would put more than a third of the accounts' amounts on the wrong side. */
function sidesDisagree(accounts: readonly Coded[]): boolean {
  const verdicts = accounts.flatMap(({ code, side }) => {
    const type = usualType(digitsOf(code));
    return type && side ? isDebitNormal(type) === (side === "debit") : [];
  });
  return verdicts.length >= 4 && verdicts.filter((fits) => !fits).length * 3 > verdicts.length;
}

/**
 * Judges the numbering by the accounts whose type is known. Short codes must prove that they follow the usual
 * one, since Xero's 200 is Sales and its 610 a receivable.
 */
export function numberingOf(accounts: readonly Coded[]): Numbering {
  const numbered = accounts.filter(({ code }) => digitsOf(code) !== "");
  const typed = numbered.filter(({ code, type }) => type && /^[1-6]/.test(code));
  const agreeing = typed.filter(({ code, type }) => usualType(digitsOf(code)) === type).length;
  const others = typed.length - agreeing;
  const isBorneOut = agreeing >= 2 && agreeing >= others * 3;
  if (!isBorneOut && isFrench(numbered)) return frenchNumbering;

  const isPlausible = agreeing >= others && (agreeing >= 2 || !sidesDisagree(numbered));
  const seriesOf = (code: string): string => `${digitsOf(code).length} ${code.charAt(0)}`;
  const sharedTypes = new Map<string, AccountType | undefined>();
  for (const [series, members] of groupsByKey(numbered, ({ code }) => seriesOf(code))) {
    const types = members.flatMap(({ type }) => type ?? []);
    const isTelling = types.length >= 2 && types.length * 2 >= members.length && new Set(types).size === 1;
    if (isTelling) sharedTypes.set(series, types[0]);
  }
  return (code) => {
    if (digitsOf(code) === "") return undefined;
    const isLikely = FULL_CODE.test(code) && isPlausible;
    const usual = isBorneOut || isLikely ? usualType(digitsOf(code)) : undefined;
    const type = sharedTypes.get(seriesOf(code)) ?? usual;
    return type && { type, isBorneOut: isBorneOut && type === usual, isMixed: usual && /^[7-9]/.test(code) };
  };
}
