import { positivePart, upTo } from "../../../kernel/amounts";
import { apportion } from "../../../kernel/apportion";
import { sum } from "../../../kernel/balance";
import type { Money } from "../../../values/money";
import type { DocumentLine } from "../rules/model";

/** An amount for each line of a document. */
export type Parts = readonly Money[];

/** As much of the amount as the limits allow, in proportion to them. */
export function spread(amount: Money, limits: Parts): Money[] {
  const parts = apportion(upTo(amount, sum(limits)), limits);
  return limits.map((_, index) => parts[index] ?? 0n);
}

export const negated = (parts: Parts): Money[] => parts.map((part) => -part);
export const added = (some: Parts, others: Parts): Money[] =>
  some.map((part, index) => part + (others[index] ?? 0n));

/** Payments with no credit between them, which share one set of proportions. */
interface Run {
  readonly weights: Parts;
  paid: Money;
}

/**
 * What is left of each line of a document, as payments and credits take from it. What a run has paid so far is
 * split afresh each time, and a payment takes the difference. So a document that is paid in full counts exactly
 * as its lines, and a reversed payment leaves no odd cent behind.
 */
export class UnsettledLines {
  private remaining: Parts;
  private run?: Run;

  constructor(readonly lines: readonly DocumentLine[]) {
    this.remaining = lines.map(({ amount }) => amount);
  }

  /** What is left of the lines that pass the test, and zero for the others. */
  left(isWanted: (line: DocumentLine) => boolean = () => true): Money[] {
    return this.lines.map((line, index) => (isWanted(line) ? positivePart(this.remaining[index] ?? 0n) : 0n));
  }

  /** Gives each line's share, and a way to take the payment back, which gives the shares that it returns. */
  pay(amount: Money): { readonly shares: Parts; readonly takeBack: () => Parts } {
    const run = (this.run ??= { weights: this.left(), paid: 0n });
    return { shares: this.addTo(run, amount), takeBack: () => this.addTo(run, -amount) };
  }

  /** Takes the parts off without their being paid. Negative parts put them back. */
  cancel(parts: Parts): void {
    if (parts.every((part) => part === 0n)) return;
    this.remaining = added(this.remaining, negated(parts));
    this.run = undefined;
  }

  private addTo(run: Run, amount: Money): Parts {
    if (amount === 0n) return [];
    const before = apportion(run.paid, run.weights);
    run.paid += amount;
    const shares = added(apportion(run.paid, run.weights), negated(before));
    this.remaining = added(this.remaining, negated(shares));
    if (run !== this.run) this.run = undefined;
    return shares;
  }
}
