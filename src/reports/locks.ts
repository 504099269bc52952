import type { Books } from "../books/books";
import { frozenThrough, NO_PERIODS, withEvent, type PeriodEvent } from "../books/periods/model";
import { earlierOf, longDay, type Day } from "../values/day";
import { countOf } from "../values/text";
import { dateColumn, ReportBuilder, textColumn } from "./builder";
import type { ReportDefinition } from "./report";

const COLUMNS = [
  textColumn("Action"),
  dateColumn("Through"),
  textColumn("Recorded (UTC)"),
  textColumn("By"),
  textColumn("Reason"),
];
const ACTIONS = { lock: "Locked", unlock: "Unlocked back to", close: "Closed" };
const MOST_NUMBERED = 12;

/** The locks, unlocks and closes that changed the standing of any day up to this one. */
export function locksThrough({ periods: { history } }: Books, day: Day): PeriodEvent[] {
  let periods = NO_PERIODS;
  return history.toArray().filter((event) => {
    const before = (event.action === "close" ? periods.closedThrough : frozenThrough(periods)) ?? "";
    periods = withEvent(periods, event);
    return earlierOf(before, event.through ?? "") < day;
  });
}

/** The entries posted before the next lock, unlock or close, and dated in days that had been locked. */
function postedWhileOpen({ periods: { history }, entries }: Books, unlock: PeriodEvent, to: Day): string {
  const index = history.indexOf(unlock);
  const everLocked =
    history
      .take(index)
      .map(({ through = "" }) => through)
      .max() ?? "";
  const numbers = entries
    .slice(unlock.lastEntry, history.get(index + 1)?.lastEntry)
    .filter(({ date }) => date <= earlierOf(everLocked, to))
    .map(({ number }) => `#${number}`);
  if (numbers.size === 0) return "None";
  const listed = numbers.take(MOST_NUMBERED).join(", ") + (numbers.size > MOST_NUMBERED ? ", …" : "");
  return `${countOf(numbers.size, "entry", "entries")}: ${listed}`;
}

export const lockHistory: ReportDefinition = {
  name: "locks",
  order: 260,
  title: "Locks and unlocks",
  summary: "Every lock, unlock and close with its reason, and what was posted while a period was open again.",
  dates: "asOf",
  build(books, { to }) {
    const report = new ReportBuilder(COLUMNS);
    const detail = (label: string, words: string): number =>
      report.line([label, "", "", "", words], { depth: 1 });
    const events = locksThrough(books, to);
    for (const event of events) {
      const { action, through, reason = "No reason given", open = [], stamp } = event;
      const when = stamp.at.slice(0, 16).replace("T", " ");
      const what = through ? [ACTIONS[action], { day: through }] : ["Unlocked entirely", ""];
      report.line([...what, when, stamp.by, reason]);
      for (const item of open) detail("Left open", item);
      if (action === "unlock") detail("Then posted there", postedWhileOpen(books, event, to));
    }
    if (events.length > 0) report.gap();
    report.note(
      events.length > 0
        ? "Names are as typed, and times are by the poster's computer. Neither is authenticated."
        : "Nothing has been locked or closed.",
    );
    for (const action of Object.keys(ACTIONS)) {
      report.figure(`${action}s`, events.filter((event) => event.action === action).length);
    }
    return report.finish("Locks, Unlocks and Closes", `Of the days through ${longDay(to)}`);
  },
};
