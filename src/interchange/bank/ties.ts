import { magnitude } from "../../kernel/amounts";
import { sum } from "../../kernel/balance";
import { formatMoney, type Money } from "../../values/money";
import type { Place } from "../source";
import type { Notes } from "./notes";

export interface Figure {
  readonly amount: Money;
  readonly place: Place;
}

/** What a file says that an account's lines come to. */
export interface Stated {
  readonly opening?: Figure;
  readonly closing?: Figure;
  readonly moneyIn?: Figure;
  readonly moneyOut?: Figure;
  readonly net?: Figure;
}

/** A figure of the file's own, beside what its lines give. */
export interface Comparison {
  readonly what: string;
  readonly stated: Figure;
  readonly found: Money;
}

export function differs({ stated, found }: Comparison): boolean {
  return stated.amount !== found;
}

export function compareBalances(amounts: readonly Money[], { opening, closing }: Stated): Comparison[] {
  if (!opening || !closing) return [];
  return [{ what: "closing balance", stated: closing, found: opening.amount + sum(amounts) }];
}

/** Banks write a total of withdrawals with either sign, so only the sizes are compared. */
export function compareTotals(amounts: readonly Money[], stated: Stated): Comparison[] {
  const totals = [
    ["total of money in", stated.moneyIn, amounts.filter((amount) => amount > 0n)],
    ["total of money out", stated.moneyOut, amounts.filter((amount) => amount < 0n)],
    ["total", stated.net, amounts],
  ] as const;
  return totals.flatMap(([what, figure, parts]) =>
    figure
      ? { what, stated: { ...figure, amount: magnitude(figure.amount) }, found: magnitude(sum(parts)) }
      : [],
  );
}

/** Warns of the first difference of each kind, and gives whether all agree, if there was anything to compare. */
export function reportTies(
  comparisons: readonly Comparison[],
  digits: number,
  notes: Notes,
): boolean | undefined {
  const differences = comparisons.filter(differs);
  for (const kind of new Set(differences.map(({ what }) => what))) {
    const [first, ...others] = differences.filter(({ what }) => what === kind);
    if (!first) continue;
    const [stated, found] = [first.stated.amount, first.found].map((amount) => formatMoney(amount, digits));
    const more = others.length > 0 ? ` It differs in ${others.length + 1} places.` : "";
    const message = `The file's ${kind} is ${stated}, but its lines give ${found}.${more} Lines may be missing or have the wrong sign: check them against the statement.`;
    notes.report("warning", message, first.stated.place);
  }
  return comparisons.length === 0 ? undefined : differences.length === 0;
}
