import type { Books } from "../../books/books";
import { entryNumbered } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import type { Scope } from "../../books/ledger/queries";
import { magnitude } from "../../kernel/amounts";
import { sum } from "../../kernel/balance";
import { postingsBehind, type Figure } from "../../reports/figure";
import { toMoney, type Money } from "../../values/money";

export type Side = "debit" | "credit";

/** One of the amounts that a cell's figure is the sum of. */
export interface Part {
  readonly label: string;
  readonly amount: Money;
  readonly isSubtracted: boolean;
  /** The Journal's lines, which add up to the amount. */
  readonly lines?: readonly PostedLine[];
  readonly scope?: Scope;
  /** The entry that it is an amount of. */
  readonly entry?: Entry;
  /** Why it has neither. */
  readonly whyNot?: string;
  /** It comes from the books, whether or not lines add up to it. */
  readonly isFromBooks: boolean;
}

const WORKED_OUT =
  "This figure is worked out from other figures, or from invoices, bills or a register, so no list of lines adds up to it.";

export const totalOf = (parts: readonly Part[]): Money =>
  sum(parts.map(({ amount, isSubtracted }) => (isSubtracted ? -amount : amount)));

export const subtracted = (part: Part): Part => ({ ...part, isSubtracted: !part.isSubtracted });

/** A cell's number, to the currency's smallest unit. */
export function moneyIn({ company: { digits } }: Books, value: number): Money {
  return Math.abs(value) < 1e21 ? (toMoney(value.toFixed(digits), digits) ?? 0n) : 0n;
}

export function untraced(label: string, amount: Money, whyNot = WORKED_OUT, isFromBooks = true): Part {
  return { label, amount, isSubtracted: false, whyNot, isFromBooks };
}

/** A figure is the balance of its lines or else, as in a ledger's Debit or Credit column, one side of them. */
export function partOfLines(label: string, amount: Money, all: readonly PostedLine[], side?: Side): Part {
  const on = (one: Side): PostedLine[] => all.filter(({ line }) => line[one] > 0n);
  const netOf = (lines: readonly PostedLine[]): Money =>
    sum(lines.map(({ line }) => line.debit - line.credit));
  const readings = side ? [on(side), all] : [all, on("debit"), on("credit")];
  const lines = readings.find((some) => magnitude(netOf(some)) === magnitude(amount));
  return lines ? { label, amount, isSubtracted: false, lines, isFromBooks: true } : untraced(label, amount);
}

function isAmountOf({ lines }: Entry, amount: Money): boolean {
  const amounts = [sum(lines.map(({ debit }) => debit)), ...lines.map(({ debit, credit }) => debit + credit)];
  return amounts.includes(magnitude(amount));
}

export function partOfFigure(books: Books, { label, amount, trace, entry: number, side }: Figure): Part {
  if (trace) return { ...partOfLines(label, amount, postingsBehind(books, trace), side), scope: trace };
  const entry = entryNumbered(books, number ?? 0);
  if (!entry) return untraced(label, amount);
  const whyNot = isAmountOf(entry, amount)
    ? undefined
    : "This figure stands beside the entry below, but is a balance or a share, and not one of its amounts.";
  return { label, amount, isSubtracted: false, entry, whyNot, isFromBooks: true };
}
