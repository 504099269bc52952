import type { OrderedMap } from "immutable";
import type { Books } from "../../../books/books";
import type { Line } from "../../../books/entries/model";
import type { Day } from "../../../values/day";

/** A commitment, such as a purchase order. It is in no balance, but it uses up limits and budgets. */
export interface Hold {
  readonly id: string;
  readonly date: Day;
  readonly memo: string;
  readonly lines: readonly Line[];
  /** The first day on which it no longer counts. */
  readonly released?: Day;
}

declare module "../../../books/books" {
  interface Books {
    readonly holds: OrderedMap<string, Hold>;
  }
}

export function holdsOpenOn({ holds }: Books, day: Day): Hold[] {
  return [...holds.values()].filter(({ date, released }) => date <= day && (!released || day < released));
}
