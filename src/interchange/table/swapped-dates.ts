import type { Value } from "../../values/cell";
import { type Day, dayOf, longDay, partsOf } from "../../values/day";
import type { TypedDay } from "../../values/typed-day";
import type { Place, Question } from "../source";

export const HALF_CONVERTED =
  "Dates up to the 12th are real dates, and later ones are text, so Excel may have swapped the day and month of the real ones.";

export function swapped(date: Day): Day {
  const { year, month, day } = partsOf(date);
  return dayOf(year, day, month);
}

/**
 * Given dates in the other order than its own, Excel converts those that it can, wrongly, and leaves the rest as
 * text. This is a date that it may have turned round, if a column looks like that.
 */
export function halfConvertedDay(
  column: readonly Value[],
  read: (value: Value) => TypedDay,
): Day | undefined {
  const daysIn = (values: readonly Value[]): Day[] =>
    values.map(read).flatMap((typed) => (typed.kind === "day" ? typed.day : []));
  const real = daysIn(column.filter((value) => typeof value === "number"));
  const text = daysIn(column.filter((value) => /^\d\d?[/.-]\d\d?[/.-]/.test(String(value))));
  const isEarly = (date: Day): boolean => partsOf(date).day <= 12;
  if (text.length === 0 || text.some(isEarly) || !real.every(isEarly)) return undefined;
  return real.find((date) => swapped(date) !== date);
}

export function realDatesQuestion(date: Day, place: Place): Question {
  const answers = [
    { value: "keep", label: `As they are: ${longDay(date)}` },
    { value: "swap", label: `Swapped back: ${longDay(swapped(date))}` },
  ];
  return { choice: "realDates", message: `${HALF_CONVERTED} How are they to be read?`, answers, place };
}
