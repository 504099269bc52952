import type { Books } from "../../../books/books";
import type { Entry, Line } from "../../../books/entries/model";
import type { Day } from "../../../values/day";
import { plainDecimal, toDecimal } from "../../../values/money";
import type { PlannedEntry } from "../entries";
import { digestOf } from "../marks";

export interface TraitLine {
  readonly account: string;
  /** A plain decimal, below zero for a credit. */
  readonly amount: string;
}

/** What a transaction is known by, in the books and in a file alike. What it lacks is "". */
export interface Traits {
  readonly date: Day;
  readonly id: string;
  readonly type: string;
  /** A digest of the payee or customer. */
  readonly name: string;
  readonly ref: string;
  readonly memo: string;
  /** In order of account and amount. */
  readonly lines: readonly TraitLine[];
}

/** A transaction of the file. */
export interface Incoming extends Traits {
  readonly entry: PlannedEntry;
}

/** An entry of the books that a file may have too. */
export interface Held extends Traits {
  readonly entry: Entry;
  /** The standing imports whose files had it, by number. */
  readonly imports: readonly number[];
  readonly isRedacted: boolean;
}

/** The date and the amounts by account. */
export function figuresOf({ date, lines }: Traits): string {
  return [date, ...lines.flatMap(({ account, amount }) => [account, amount])].join("\n");
}

export const contentOf = (traits: Traits): string => `${figuresOf(traits)}\n\n${traits.memo}\n${traits.ref}`;

/** It leaves out memos and entries' numbers, so that it outlasts a redaction and a roll-forward. */
export function digestOfVersions(versions: readonly Traits[]): string {
  return digestOf(versions.flatMap((each) => [figuresOf(each), each.ref, each.id]).join("\n"), 16);
}

export function accountsOf({ lines }: Traits): string {
  return [...new Set(lines.map(({ account }) => account))].join("\n");
}

export function amountsOf({ lines }: Traits): string {
  const amounts = lines.map(({ amount }) => amount);
  return amounts.sort().join("\n");
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function inOrder(lines: readonly TraitLine[]): TraitLine[] {
  return lines.toSorted((a, b) => compareText(a.account, b.account) || compareText(a.amount, b.amount));
}

export function traitLineOf({ company }: Books, { account, debit, credit }: Line): TraitLine {
  return { account, amount: plainDecimal(toDecimal(debit - credit, company.digits)) };
}

export function incomingOf(entry: PlannedEntry): Incoming {
  const { date, memo, ref = "", mark, lines } = entry;
  const [id, type, name] = mark;
  return { date, id, type, name, ref, memo: memo.trim(), lines: inOrder(lines), entry };
}
