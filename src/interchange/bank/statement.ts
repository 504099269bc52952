import type { BankFormat } from "../../subjects/bank/rules/line-key";
import type { BankLayout } from "../../subjects/bank/rules/model";
import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Finding, Place, Question } from "../source";

export const MOST_BANK_LINES = 5_000;
export const TOO_MANY_LINES = "This file has more than 5,000 lines. Download a shorter period from the bank.";

export interface BankLine {
  /** The day that the bank posted it. */
  readonly date: Day;
  /** Money in is positive, so a card's charges are negative and its payments positive. */
  readonly amount: Money;
  /** What a payment processor kept, negative when it gave a fee back. `amount` is net of it. */
  readonly fee?: Money;
  readonly description: string;
  readonly check?: string;
  readonly place: Place;
}

/** One account's part of a bank's file. */
export interface BankStatement {
  readonly format: BankFormat;
  /** The last characters of the account's number, when the file gives it. */
  readonly endsIn?: string;
  readonly isCard?: boolean;
  readonly currency?: string;
  readonly lines: readonly BankLine[];
  /** The bank's own balance, as debits less credits. */
  readonly closing?: { readonly date: Day; readonly netDebit: Money };
}

/** The file waits until the user has settled this part of its layout. */
export interface BankQuestion extends Omit<Question, "choice"> {
  readonly choice: "outflows" | "dayOrder" | "decimalMark";
}

export interface BankReading {
  readonly statements: readonly BankStatement[];
  readonly findings: readonly Finding[];
  readonly questions: readonly BankQuestion[];
  /** How a table was read, for the user to change and the books to remember. */
  readonly table?: { readonly headings: readonly string[]; readonly layout: BankLayout };
}

/** Whether every line was read, so that the file may be used. */
export function isSound({ findings, questions }: BankReading): boolean {
  return questions.length === 0 && findings.every(({ severity }) => severity !== "problem");
}

/** From the bank's own field, where 0 means none, or else from a description such as "Check Paid #558". */
export function checkNumberOf(field: string, description: string): string | undefined {
  const inWords = /^(?:check|cheque|chk)\b(?: paid)?(?: no\.?)?[ #]*(\d{1,10})\b/i.exec(description)?.[1];
  return (/^\d{1,10}$/.test(field) ? field : inWords)?.replace(/^0+/, "") || undefined;
}
