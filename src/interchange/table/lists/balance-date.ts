import type { Value } from "../../../values/cell";
import { type Day, monthEnd } from "../../../values/day";
import { lastDayOfMonthIn } from "../dates";
import { readDay } from "../../../values/typed-day";
import type { Reading } from "../reading";
import { bodyOf, type Table, titlesOf } from "../table";

/** What follows "As of", or the end of a span such as "January 1 - December 31, 2025". */
const PERIOD_END =
  /(?:\b(?:as (?:of|at|on)|at|ended|ending|through|to)[\s:]+|\s[-–]\s)(?!.*\b(?:to|at|of)\s)(.+)/i;
const MONTH_AND_YEAR = /\p{L}{3,}\.? \d{4}$/u;

/** A date that stands alone in a title may be the day of printing, unless it heads the amounts or ends a month. */
function bareDatesOf({ rows, layout }: Table, titles: readonly Value[]): Value[] {
  const above = rows[layout.headerRow - 1] ?? [];
  const endsMonth = (title: Value): boolean => {
    const typed = readDay(title, { dateSystem: 1900 });
    return typed.kind === "day" && typed.day === monthEnd(typed.day);
  };
  // A bare number is a date only if it is too large to be a year.
  return titles
    .filter((title) => typeof title === "string" || Number(title) > 9999)
    .filter((title) => above.includes(title) || endsMonth(title))
    .reverse();
}

/** The date that a column, the amounts' own heading or the titles give, as in "As of Dec 31, 2025". */
export function balanceDateOf(table: Table, { choices, dates, found }: Reading): Day | undefined {
  if (choices.openingDate) return choices.openingDate;
  const dated = [...bodyOf(table)].find((row) => dates.isDate(row.value("date")));
  if (dated) return dates.of(dated);

  const place = { sheet: table.name, row: table.origin.row };
  // The titles date the report, which may not be the day of the figures that the user picked from it.
  const titles = choices.figures ? [] : titlesOf(table).slice(1);
  const periods = [
    table.figures ?? "",
    ...titles.flatMap((title) => PERIOD_END.exec(String(title))?.[1] ?? []),
  ];
  const months = titles.flatMap((title) => MONTH_AND_YEAR.exec(String(title))?.[0] ?? []);
  for (const stated of [...periods, ...bareDatesOf(table, titles), ...months]) {
    const endOfMonth = lastDayOfMonthIn(String(stated));
    if (endOfMonth) return endOfMonth;
    if (dates.isDate(stated)) return dates.at(stated, place);
  }
  const message =
    "This trial balance does not give its date. At the end of which day were these the balances?";
  found.ask({ choice: "openingDate", message, answers: [], place });
  return undefined;
}
