import type { Map, OrderedMap } from "immutable";
import type { Books } from "../../../books/books";
import type { Line } from "../../../books/entries/model";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Course } from "./course";

/** A commitment, such as a purchase order. It is in no balance, but it uses up limits and budgets. */
export interface Hold {
  readonly id: string;
  readonly date: Day;
  readonly memo: string;
  readonly lines: readonly Line[];
  /** The first day on which it no longer counts. */
  readonly released?: Day;
  /** The number of the entry that released it, if one did. */
  readonly postedAs?: number;
}

export const BOUNDS = ["floor", "ceiling"] as const;
export type Bound = (typeof BOUNDS)[number];

/** It is on the normal side of the account's balance, with its subaccounts. It has one bound or both. */
export interface Limit {
  readonly account: string;
  readonly floor?: Money;
  readonly ceiling?: Money;
  /** The dimension, each of whose values is held to it on its own. */
  readonly per?: string;
}

/** Stands for the lines with no value of a limit's dimension, and for all lines when it has none. */
export const NO_VALUE = "";

/** For each bound and value, the room that entries and holds have gained or taken, day by day. */
export type Courses = Readonly<Record<Bound, Map<string, Course>>>;

export interface KeptLimit extends Limit {
  readonly courses: Courses;
}

declare module "../../../books/books" {
  interface Books {
    readonly holds: OrderedMap<string, Hold>;
    /** By the account's code. */
    readonly limits: OrderedMap<string, KeptLimit>;
  }
}

export function holdsOpenOn({ holds }: Books, day: Day): Hold[] {
  return [...holds.values()].filter(({ date, released }) => date <= day && (!released || day < released));
}

export function withHolds(books: Books, holds: readonly Hold[]): Books {
  return { ...books, holds: books.holds.merge(holds.map((hold) => [hold.id, hold] as const)) };
}

export function boundsOf(limit: Limit): Bound[] {
  return BOUNDS.filter((bound) => limit[bound] !== undefined);
}
