import { accountsOf, amountsOf, type Held, type Traits } from "./traits";

/** One thing that a transaction is known by, as text to pair by. It is "" when the transaction lacks it. */
export type Trait = (traits: Traits) => string;

export const dateOf: Trait = ({ date }) => date;
export const memoOf: Trait = ({ memo }) => memo;
export const idOf: Trait = ({ id }) => id;
/** "EFT" or "To print" is no number. */
export const refOf: Trait = ({ ref }) => (/\d/.test(ref) ? ref : "");
export const typedRefOf: Trait = (traits) => refOf(traits) && `${traits.type}\n${traits.name}\n${traits.ref}`;

/** A key that is empty when any of its parts is. */
export function allOf(...traits: Trait[]): Trait {
  return (each) => {
    const parts = traits.map((trait) => trait(each));
    return parts.includes("") ? "" : parts.join("\n\n");
  };
}

export const differ = (a: string, b: string): boolean => a !== "" && b !== "" && a !== b;
export const agree = (a: string, b: string): boolean => a !== "" && a === b;

export const isImported = ({ imports }: Held): boolean => imports.length > 0;

export function haveSameWords(a: Traits, b: Traits): boolean {
  return agree(a.name, b.name) || agree(a.memo, b.memo);
}

/** In how many of the date, the words, the amounts and the accounts two transactions agree. */
export function likeness(a: Traits, b: Traits): number {
  const words = haveSameWords(a, b) || (agree(refOf(a), refOf(b)) && agree(a.id, b.id));
  const others = [dateOf, amountsOf, accountsOf].filter((trait) => agree(trait(a), trait(b)));
  return Number(words) + others.length;
}

/** A program's own ids, or two document numbers, tell transactions apart however alike they are. */
export function areDistinct(a: Traits, b: Traits): boolean {
  return differ(refOf(a), refOf(b)) || (a.type !== "" && b.type !== "" && differ(a.id, b.id));
}
