import type { BankFormat } from "../../subjects/bank/rules/line-key";
import type { BankLayout } from "../../subjects/bank/rules/model";
import type { Day } from "../../values/day";
import type { Money } from "../../values/money";
import { UnreadableFile } from "../../values/unreadable";
import type { Finding, Place, Question } from "../source";

const MOST_BANK_LINES = 5_000;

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
  /** The file's name for the account, or the last characters of its number. */
  readonly account?: string;
  /** The last characters of the account's number, when the file gives it. */
  readonly endsIn?: string;
  readonly isCard?: boolean;
  readonly currency?: string;
  /** The decimal places of its amounts, which are those of its own currency. */
  readonly digits: number;
  readonly lines: readonly BankLine[];
  /** The bank's own balance, as debits less credits. */
  readonly closing?: { readonly date: Day; readonly netDebit: Money };
  /** Whether the lines agree with the file's balances and totals. Undefined when it has none to compare. */
  readonly ties?: boolean;
}

/** The file waits until the user has settled this part of its layout. */
export interface BankQuestion extends Omit<Question, "choice"> {
  readonly choice: "outflows" | "fees" | "dayOrder" | "decimalMark";
}

export interface BankFinding extends Finding {
  /** The choice that may settle it, so that the command line can name the flag. */
  readonly settledBy?: "columns" | "sheet" | "outflows";
}

/** What the user has settled for one file. Its columns are laid over those that would be used otherwise. */
export interface BankChoices extends Partial<BankLayout> {
  readonly sheet?: string;
}

export interface BankOptions {
  /** The decimal places of amounts whose currency the file doesn't name. */
  readonly digits: number;
  readonly isCard: boolean;
  /** From the account's last file. It is used if it fits this one. */
  readonly remembered?: BankLayout;
  readonly chosen?: BankChoices;
}

export interface BankReading {
  readonly statements: readonly BankStatement[];
  readonly findings: readonly BankFinding[];
  readonly questions: readonly BankQuestion[];
  /** How the file was read, for the user to change and the books to remember. Only a table's has headings. */
  readonly layout?: BankLayout;
  /** The sheet that was read, among all that hold anything. */
  readonly sheets?: { readonly read: string; readonly all: readonly string[] };
}

export function checkLineCount(count: number): void {
  if (count <= MOST_BANK_LINES) return;
  throw new UnreadableFile("This file has more than 5,000 lines. Download a shorter period from the bank.");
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
