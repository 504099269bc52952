import { moneyOf, type Books } from "../../books/books";
import type { Carry, Figure } from "../../subjects/carry";
import { addDays, LAST_DAY, longDay, monthEnd, partsOf, type Day } from "../../values/day";
import { carriesOf } from "./declarations";

type FiguresOf = (carry: Carry, books: Books) => Figure[] | undefined;

/** Where carried books differ from the old ones: at the year end, at each later month end, and in all. */
export function differences(old: Books, carried: Books, through: Day): string[] {
  const compare = (figuresOf: FiguresOf, when = ""): string[] => {
    const allOf = (books: Books): Figure[] =>
      carriesOf(books).flatMap((carry) => figuresOf(carry, books) ?? []);
    const [before, after] = [new Map(allOf(old)), new Map(allOf(carried))];
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((label) => {
      const [was, is] = [before.get(label) ?? 0n, after.get(label) ?? 0n];
      if (was === is) return [];
      return `${label}${when} is ${moneyOf(old, was)} in the old workbook and ${moneyOf(old, is)} in the new.`;
    });
  };
  const later = old.months
    .union(carried.months)
    .map(monthEnd)
    .filter((day) => day > through);
  const years = later.map((day) => partsOf(day).year).add(partsOf(addDays(through, 1)).year);
  return [
    ...[through, ...later.toArray().sort()].flatMap((day) =>
      compare((carry, books) => carry.figuresOn?.(books, day), ` on ${longDay(day)}`),
    ),
    ...[...years].flatMap((year) =>
      compare((carry, books) => carry.figuresOfYear?.(books, year), ` in ${year}`),
    ),
    ...compare((carry, books) => carry.figuresOn?.(books, LAST_DAY)),
    ...compare((carry, books) => carry.runningTotals?.(books)),
  ];
}
