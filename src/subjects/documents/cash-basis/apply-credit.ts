import { upTo } from "../../../kernel/amounts";
import { sum } from "../../../kernel/balance";
import type { Money } from "../../../values/money";
import type { DocumentLine } from "../rules/model";
import { added, negated, spread, type Parts, type UnsettledLines } from "./unsettled-lines";

/** What decides the fate of a credit's line, when the document has no more of its account. */
export interface LineKinds {
  /** It is money, and so pays the document. Any other line cancels. */
  readonly pays: (line: DocumentLine) => boolean;
  readonly isIncome: (line: DocumentLine) => boolean;
  /** The same for lines that have the same tags. */
  readonly placeOf: (line: DocumentLine) => string;
}

export interface Application {
  /** What was used of each of the credit's lines. */
  readonly used: Parts;
  /** What was cancelled of each of the document's lines. */
  readonly cancelled: Parts;
  /** The rest, which pays the document. */
  readonly paid: Money;
}

/** How much of each of the credit's lines the document still has on the same account. Money cancels nothing. */
function matchable(credit: UnsettledLines, document: UnsettledLines, pays: LineKinds["pays"]): Money[] {
  const left = credit.left((line) => !pays(line));
  const room = new Map<string, Money>();
  return credit.lines.map(({ account }, index) => {
    const free = room.get(account) ?? sum(document.left((line) => line.account === account));
    const part = upTo(left[index] ?? 0n, free);
    room.set(account, free - part);
    return part;
  });
}

/**
 * Takes the amount off the credit's lines, and cancels the document's: those of the same account and tags first, then the account's others, then
 * revenue and expenses against their like, so that a return doesn't cancel sales tax, and then whatever is left.
 */
export function applyLines(
  credit: UnsettledLines,
  document: UnsettledLines,
  amount: Money,
  { pays, isIncome, placeOf }: LineKinds,
): Application {
  const matched = spread(amount, matchable(credit, document, pays));
  const unmatched = spread(amount - sum(matched), added(credit.left(), negated(matched)));
  const used = added(matched, unmatched);
  credit.cancel(used);

  let cancelled: Parts = document.lines.map(() => 0n);
  const cancel = (most: Money, isWanted?: (line: DocumentLine) => boolean): void => {
    if (most === 0n) return;
    const parts = spread(most, document.left(isWanted));
    document.cancel(parts);
    cancelled = added(cancelled, parts);
  };
  const unmatchedOn = (isWanted: (line: DocumentLine) => boolean): Money =>
    sum(credit.lines.map((line, index) => (isWanted(line) ? (unmatched[index] ?? 0n) : 0n)));
  const paid = unmatchedOn(pays);

  credit.lines.forEach((given, index) => {
    const target = sum(cancelled) + (matched[index] ?? 0n);
    const isOnAccount = (line: DocumentLine): boolean => line.account === given.account;
    cancel(target - sum(cancelled), (line) => isOnAccount(line) && placeOf(line) === placeOf(given));
    cancel(target - sum(cancelled), isOnAccount);
  });
  cancel(
    unmatchedOn((line) => !pays(line) && isIncome(line)),
    isIncome,
  );
  cancel(
    unmatchedOn((line) => !pays(line) && !isIncome(line)),
    (line) => !isIncome(line),
  );
  cancel(amount - paid - sum(cancelled));
  return { used, cancelled, paid };
}
