import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { partsPassing } from "../../../books/dimensions/passing";
import type { ReportPeriod } from "../../../reports/report";
import { chainOf } from "../rules/lookup";
import { debitsControl, type ControlRole, type Document } from "../rules/model";
import type { Parts } from "./unsettled-lines";

/** The two lines of the cash basis that are no account: money taken ahead of invoices, and paid ahead of bills. */
export const PREPAYMENTS: Record<ControlRole, symbol> = {
  receivables: Symbol("received ahead"),
  payables: Symbol("paid ahead"),
};

/** An account's code, or one of `PREPAYMENTS`. */
export type CashLine = string | symbol;
export type Change = readonly [line: CashLine, netDebit: Money];
/** By line, the debits less credits that turn a period's accrual figures into the cash basis. */
export type Changes = ReadonlyMap<CashLine, Money>;

export const isWithin = (day: Day, { from, to }: ReportPeriod): boolean => day >= from && day <= to;

export const opposite = (changes: readonly Change[]): Change[] =>
  changes.map(([line, amount]) => [line, -amount]);

export function totalled(changes: readonly Change[]): Changes {
  const totals = new Map<CashLine, Money>();
  for (const [line, amount] of changes) totals.set(line, (totals.get(line) ?? 0n) + amount);
  return totals;
}

/** So much of each of the document's lines, on the side that they are posted. All of each, if none are given. */
export function onLines(
  { kind, lines }: Document,
  parts: Parts = lines.map(({ amount }) => amount),
): Change[] {
  const sign = debitsControl(kind) ? -1n : 1n;
  return lines.map(({ account }, index) => [account, sign * (parts[index] ?? 0n)]);
}

/** What the document and its write-offs put into the period's accrual figures. */
export function accrued(books: Books, { entry, settlements }: Document, period: ReportPeriod): Change[] {
  const writeOffs = settlements.filter(({ kind }) => kind === "writeOff").map((made) => made.entry);
  return [entry, ...writeOffs]
    .flatMap((number) => chainOf(books, number))
    .filter(({ date }) => isWithin(date, period))
    .flatMap((posted) => posted.lines.flatMap((line) => partsPassing(books, posted, line)))
    .map(({ account, debit, credit }): Change => [account, debit - credit]);
}
