import { useState } from "react";
import { activeValuesOf, apportion, readAmount, toMoney, type Books, type Money } from "../../src/api";
import { fieldsOf, useFields, type Fields } from "./form-values";

/** A dimension, and what was typed beside each value of any dimension, by `weightKey`. */
export interface TypedWeights {
  readonly name: string;
  readonly typed: Readonly<Record<string, string>>;
}

export const weightKey = (name: string, value: string): string => `${name}=${value}`;

/** What was typed outlasts the form, since the same floor areas or head counts serve for many lines. */
export function useWeights(
  books: Books,
  startsOn = books.dimensions.find(({ active }) => active)?.name,
): Fields<TypedWeights> {
  const kept = useFields({ typed: {} }, "weights");
  const [name, setName] = useState<string>();
  return fieldsOf<TypedWeights>({ name: name ?? startsOn ?? "", typed: kept.values.typed }, (changes) => {
    if (changes.name !== undefined) setName(changes.name);
    if (changes.typed) kept.set({ typed: changes.typed });
  });
}

const DIGITS = 6;

/** "60", "60%" or "1,200.5" as a plain decimal. Undefined for what isn't a number of zero or more. */
function readWeight(text: string): string | undefined {
  const read = readAmount(text.replace(/%\s*$/, ""), { digits: DIGITS, mark: "." });
  if (read.kind === "blank") return "0";
  if (read.kind !== "amount") return undefined;
  return (toMoney(read.decimal, DIGITS) ?? -1n) >= 0n ? read.decimal : undefined;
}

export interface Weight {
  readonly value: string;
  /** A decimal above zero. */
  readonly weight: string;
}

/** The values that have a weight, or what the user must put right first. */
export function weightsIn(books: Books, { name, typed }: TypedWeights): Weight[] | string {
  const dimension = books.dimensions.get(name);
  const weights: Weight[] = [];
  for (const value of dimension ? activeValuesOf(dimension) : []) {
    const weight = readWeight(typed[weightKey(name, value)] ?? "");
    if (weight === undefined)
      return `The weight of ${value} isn't a number above zero. Type one, or clear it.`;
    if (weight !== "0") weights.push({ value, weight });
  }
  return weights.length >= 2 ? weights : "Type a weight for two or more values, such as 60 and 40.";
}

export interface WeightedPart {
  readonly value: string;
  readonly amount: Money;
}

/** The parts add up to the amount exactly. A value whose part rounds to nothing has none. */
export function partsByWeight(amount: Money, weights: readonly Weight[]): WeightedPart[] {
  const parts = apportion(
    amount,
    weights.map(({ weight }) => toMoney(weight, DIGITS) ?? 0n),
  );
  return weights
    .map(({ value }, index) => ({ value, amount: parts[index] ?? 0n }))
    .filter((part) => part.amount !== 0n);
}
