import { compareDays, monthEnd, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import * as field from "../../../books/fields";
import { openDayFrom } from "../../../books/periods/open-day";
import { defineRule, NOTHING_DUE, type PlannedEntry } from "../../../books/rule";
import { amountOfEntries, checkRunDay } from "../../../books/registers/register";
import { catchesUp, runLines, runsDue, type Charge, type Track } from "../../../books/registers/track";
import { unknownSchedule } from "./add";
import { monthEndsOf, taggedAs, trackOf } from "./figures";
import { cancellationOf, scheduleOrigin, type Schedule } from "./model";
import * as say from "./wording";

/** Its own month ends, and any later one at which a reversal or a correction may have left it short. */
function monthEndsToRun(schedule: Schedule, { runs, trueUps, settlements }: Track): Day[] {
  const posted = [...runs, ...trueUps, ...settlements].map(({ date }) => monthEnd(date));
  return [...new Set([...monthEndsOf(schedule), ...posted])].sort(compareDays);
}

/** What the schedule has yet to post. A shut month's charge moves to the first open month end. */
export function runsToCome(books: Books, schedule: Schedule, through: Day): Charge[] {
  if (cancellationOf(schedule)) return [];
  const track = trackOf(books, schedule);
  const all = monthEndsToRun(schedule, track);
  const open = [...new Set(all.map((day) => monthEnd(openDayFrom(books.periods, day))))];
  const reached = open.filter((day) => day <= through);
  // With no open month end in reach, what was missed is still due, though the run can't post it.
  return runsDue(books, track, reached.length > 0 ? reached : all.filter((day) => day <= through));
}

export function entriesDue(books: Books, schedules: readonly Schedule[], through: Day): PlannedEntry[] {
  const entries = schedules.flatMap((schedule) => {
    const track = trackOf(books, schedule);
    return runsToCome(books, schedule, through).map((run) => ({
      date: run.date,
      memo: say.runMemo(books, { schedule, date: run.date, isCatchingUp: catchesUp(track, run) }),
      lines: taggedAs(books, schedule, runLines(track, run.amount)),
      origin: scheduleOrigin("schedule", schedule.id),
    }));
  });
  return entries.sort((a, b) => compareDays(a.date, b.date));
}

export const runSchedules = defineRule(
  "runSchedules",
  { through: field.day, schedule: field.optionalName },
  (books, { through, schedule: id }) => {
    const only = id === undefined ? undefined : books.schedules.get(id);
    if (id !== undefined && !only) return [unknownSchedule(id)];
    const entries = entriesDue(books, only ? [only] : [...books.schedules.values()], through);
    const [first] = entries;
    if (!first) return NOTHING_DUE;
    const refusals = checkRunDay(books, first.date, "through");
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.ran(books, { through, entries: entries.length, amount: amountOfEntries(entries) }),
      effects: entries.map((entry) => ({ entry })),
    };
  },
);
