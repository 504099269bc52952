import { type Money, toMoney } from "../values/money";
import type { SourceLine } from "./source";

/** A fraction of a cent counts as nothing here, since the books refuse its line. */
export function amountOf({ amount }: Pick<SourceLine, "amount">, digits: number): Money {
  return toMoney(amount, digits) ?? 0n;
}

/** Debits less credits, by account. */
export function movementsOf(
  entries: readonly { readonly lines: readonly Pick<SourceLine, "account" | "amount">[] }[],
  digits: number,
): Map<string, Money> {
  const movements = new Map<string, Money>();
  for (const { lines } of entries) {
    for (const line of lines)
      movements.set(line.account, (movements.get(line.account) ?? 0n) + amountOf(line, digits));
  }
  return movements;
}
