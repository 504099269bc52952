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
import type { Entry } from "../../books/entries/model";
import { findMethod } from "../parties/rules/lookup";
import type { MethodKind, Party } from "../parties/rules/model";
import { isFinancing } from "../parties/rules/money";
import { splitOf } from "../parties/rules/shares";
import { namedEntries, type NamedEntry, type Period } from "../parties/totals";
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
}

function paymentLines(books: Books, { original, dealing }: NamedEntry): PaymentLine[] {
  const method = findMethod(books, dealing.method);
  const isOthers = (code: string): boolean =>
    books.parties.methods.some(({ account, kind }) => account === code && PAID_BY_OTHERS.includes(kind));
  return original.lines.flatMap(({ account: code, debit, credit }) => {
    const account = books.chart.get(code);
    if (!account) return [];
    return {
      amount: credit - debit,
      isMethod: method?.account === code,
      isMethodCard: method !== undefined && REPORTED_BY_PROCESSOR.includes(method.kind),
      isCash: account.flow === "cash",
      isFinancing: isFinancing(account) || isOthers(code),
      isCard: account.card,
    };
  });
}

function paymentsIn(books: Books, named: NamedEntry): Payment[] {
  const { entry, original, parties, dealing, isUndoing } = named;
  const moved = netBuckets(splitPayment(paymentLines(books, named)));
  const all = totalOf(moved) < 0n ? limitToRefund(moved, refundedBy(books, original)) : moved;
  if (totalOf(all) === 0n) return [];
  const { whole, parts } = splitOf(books, original, dealing);
  return parties.map((party, index) => {
    const own = shareOfPayment(all, parts[index] ?? whole, whole);
    const buckets = isUndoing ? oppositeBuckets(own) : own;
    return { party, entry, original, buckets, isUnresolved: parts.length === 0 };
  });
}

/** The period's payments to the parties that pass the test, by date. */
export function paymentsOf(books: Books, period: Period, isWanted: (party: Party) => boolean): Payment[] {
  return namedEntries(books, period)
    .filter(({ parties }) => parties.some(isWanted))
    .flatMap((named) => paymentsIn(books, named))
    .filter(({ party }) => isWanted(party));
}
