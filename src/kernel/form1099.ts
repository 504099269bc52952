import { upTo } from "./amounts";
import { apportion } from "./apportion";
import { scale } from "./rounding";

/** One line of a payee's entry, with what B-19's table asks about its account. */
export interface PaymentLine {
  /** Credits less debits. */
  readonly amount: bigint;
  /** The entry's payment method draws on this account. */
  readonly isMethod: boolean;
  /** That method is a card or a platform, whose processor reports the payment on Form 1099-K. */
  readonly isMethodCard: boolean;
  readonly isCash: boolean;
  /** A financing liability, the account of a member's or a platform's method, or equity that pays the payee. */
  readonly isFinancing: boolean;
  readonly isCard: boolean;
}

export interface Buckets {
  readonly paid: bigint;
  readonly card: bigint;
  readonly undetermined: bigint;
}

/** Law 25: the first match decides. */
export function bucketOf(line: PaymentLine): string {
  if (line.isMethod) return line.isMethodCard ? "card" : "paid";
  if (line.isCash) return "paid";
  if (line.isFinancing) return "undetermined";
  return line.isCard ? "card" : "none";
}

/** Law 25: each bucket is exactly the credits less debits of its lines. */
export function splitPayment(lines: readonly PaymentLine[]): Buckets {
  let paid: bigint = 0n;
  let card: bigint = 0n;
  let undetermined: bigint = 0n;
  for (const line of lines) {
    const bucket: string = bucketOf(line);
    if (bucket === "paid") paid = paid + line.amount;
    if (bucket === "card") card = card + line.amount;
    if (bucket === "undetermined") undetermined = undetermined + line.amount;
  }
  return { paid, card, undetermined };
}

export function totalOf(buckets: Buckets): bigint {
  return buckets.paid + buckets.card + buckets.undetermined;
}

/** Law 25: money moved between the company's own sources pays nobody, so buckets that differ in sign net. */
export function netBuckets(buckets: Buckets): Buckets {
  const hasPositive: boolean = buckets.paid > 0n || buckets.card > 0n || buckets.undetermined > 0n;
  const hasNegative: boolean = buckets.paid < 0n || buckets.card < 0n || buckets.undetermined < 0n;
  if (!hasPositive || !hasNegative) return buckets;
  const total: bigint = totalOf(buckets);
  const isPaid: boolean = buckets.paid * total > 0n;
  const isCard: boolean = buckets.card * total > 0n;
  const isUndetermined: boolean = buckets.undetermined * total > 0n;
  if (isPaid && !isCard && !isUndetermined) return { paid: total, card: 0n, undetermined: 0n };
  if (isCard && !isPaid && !isUndetermined) return { paid: 0n, card: total, undetermined: 0n };
  return { paid: 0n, card: 0n, undetermined: total };
}

/** The part `share` ÷ `whole` of a payment, rounded once, and spread over buckets that are of one sign. */
export function shareOfPayment(buckets: Buckets, share: bigint, whole: bigint): Buckets {
  const total: bigint = totalOf(buckets);
  const sign: bigint = total < 0n ? -1n : 1n;
  const weights: bigint[] = [sign * buckets.paid, sign * buckets.card, sign * buckets.undetermined];
  let paid: bigint = 0n;
  let card: bigint = 0n;
  let undetermined: bigint = 0n;
  let position: bigint = 0n;
  for (const part of apportion(scale(total, share, whole), weights)) {
    if (position === 0n) paid = part;
    if (position === 1n) card = part;
    if (position === 2n) undetermined = part;
    position = position + 1n;
  }
  return { paid, card, undetermined };
}

/** Money from a payee lowers its total only as far as it gives back something that it was paid. */
export function limitToRefund(buckets: Buckets, refunded: bigint): Buckets {
  const received: bigint = -totalOf(buckets);
  if (received <= 0n) return buckets;
  return shareOfPayment(buckets, upTo(refunded, received), received);
}

/** Law 24. */
export function oppositeBuckets(buckets: Buckets): Buckets {
  return { paid: -buckets.paid, card: -buckets.card, undetermined: -buckets.undetermined };
}

/** `certain` counts whatever happens, and each doubtful amount may count or not. */
export function thresholdVerdict(certain: bigint, doubtful: readonly bigint[], threshold: bigint): string {
  let least: bigint = certain;
  let most: bigint = certain;
  for (const amount of doubtful) {
    if (amount < 0n) least = least + amount;
    if (amount > 0n) most = most + amount;
  }
  if (least >= threshold) return "reportable";
  return most >= threshold ? "undetermined" : "underThreshold";
}
