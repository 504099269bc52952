import {
  limitToRefund,
  netBuckets,
  oppositeBuckets,
  shareOfPayment,
  splitPayment,
  totalOf,
  type Buckets,
  type PaymentLine,
} from "../../kernel/form1099";
import type { Books } from "../../books/books";
import type { Entry, Line } from "../../books/entries/model";
import { predates } from "../../reports/layouts";
import { PAYMENTS_FROM_EQUITY } from "../../reports/shared-changes";
import { findMethod } from "../parties/rules/lookup";
import type { MethodKind, Party } from "../parties/rules/model";
import { isFinancing } from "../parties/rules/money";
import { carriedPartOf } from "../../books/rollover/cut-over";
import { isBeforeCutOver } from "../../books/rollover/model";
import { dayOf, partsOf, type Day } from "../../values/day";
import { splitOf } from "../parties/rules/shares";
import { namedEntries, type NamedEntry, type Period } from "../parties/totals";
import { equityCreditsPaying, isWriteOff } from "./paid-from-equity";
import { refundedBy } from "./refunds";

const REPORTED_BY_PROCESSOR: readonly MethodKind[] = ["businessCard", "memberCard", "platform"];
const PAID_BY_OTHERS: readonly MethodKind[] = ["memberCard", "memberCheck", "platform"];

/** One payee's part of one entry. */
export interface Payment {
  readonly party: Party;
  readonly entry: Entry;
  /** The entry itself, unless it is a reversal. */
  readonly original: Entry;
  readonly buckets: Buckets;
  /** The entry's shares no longer come to its whole, so all of it is counted. */
  readonly isUnresolved: boolean;
  /** The equity account that was credited, when an owner paid. */
  readonly equityAccount?: string;
}

function paymentLines(
  books: Books,
  { original, dealing }: NamedEntry,
  fromEquity: readonly Line[],
): PaymentLine[] {
  const method = findMethod(books, dealing.method);
  const skipsEquity = isWriteOff(books, original) && !predates(books, PAYMENTS_FROM_EQUITY);
  const isOthers = (code: string): boolean =>
    books.parties.methods.some(({ account, kind }) => account === code && PAID_BY_OTHERS.includes(kind));
  return original.lines.flatMap((line) => {
    const account = books.chart.get(line.account);
    if (!account || (skipsEquity && account.type === "equity")) return [];
    return {
      amount: line.credit - line.debit,
      isMethod: method?.account === account.code,
      isMethodCard: method !== undefined && REPORTED_BY_PROCESSOR.includes(method.kind),
      isCash: account.flow === "cash",
      isFinancing: isFinancing(account) || isOthers(account.code) || fromEquity.includes(line),
      isCard: account.card,
    };
  });
}

function paymentsIn(books: Books, named: NamedEntry): Payment[] {
  const { entry, original, parties, dealing, isUndoing } = named;
  return parties.flatMap((party, index) => {
    const fromEquity = predates(books, PAYMENTS_FROM_EQUITY)
      ? []
      : equityCreditsPaying(books, original, party);
    const moved = netBuckets(splitPayment(paymentLines(books, named, fromEquity)));
    const all = totalOf(moved) < 0n ? limitToRefund(moved, refundedBy(books, original)) : moved;
    if (totalOf(all) === 0n) return [];
    const { whole, parts } = splitOf(books, original, dealing);
    const own = shareOfPayment(all, parts[index] ?? whole, whole);
    const buckets = isUndoing ? oppositeBuckets(own) : own;
    return {
      party,
      entry,
      original,
      buckets,
      isUnresolved: parts.length === 0,
      equityAccount: fromEquity[0]?.account,
    };
  });
}

/** Those of the calendar year that holds `to`, through that day. A roll-forward within the year carries them. */
export function paymentsInYear(books: Books, to: Day, isWanted: (party: Party) => boolean): Payment[] {
  const { year } = partsOf(to);
  const isHeld = !isBeforeCutOver(books.rollover, dayOf(year, 12, 31));
  return paymentsOf(isHeld ? carriedPartOf(books) : books, { from: dayOf(year, 1, 1), to }, isWanted);
}

/** The period's payments to the parties that pass the test, by date. */
export function paymentsOf(books: Books, period: Period, isWanted: (party: Party) => boolean): Payment[] {
  return namedEntries(books, period)
    .filter(({ parties }) => parties.some(isWanted))
    .flatMap((named) => paymentsIn(books, named))
    .filter(({ party }) => isWanted(party));
}
