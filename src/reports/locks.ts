import type { Books } from "../books/books";
import { frozenThrough, NO_PERIODS, withEvent, type PeriodEvent } from "../books/periods/model";
import type { Stamp } from "../books/stamp";
import type { Restatement } from "../books/trail/model";
import { earlierOf, longDay, type Day } from "../values/day";
import { finish } from "../values/progress";
import { dateColumn, moneyColumn, ReportBuilder, textColumn } from "./builder";
import { numbersInWords } from "./entry-text";
import { predates } from "./layouts";
import type { ReportDefinition } from "./report";
import { isExcused, plainRenamingsOf, restatementsToShow } from "./restatements/find";
import { NO_REASON, NOT_GIVEN, recordsOf, restatedPeriodInWords } from "./restatements/wording";
import { AGING_OF_ITS_OWN_ACCOUNT, EQUITY_STATEMENT, RESTATEMENTS_DISCLOSED } from "./shared-changes";

const COLUMNS = [
  textColumn("Action"),
  dateColumn("Through"),
  textColumn("Recorded (UTC)"),
  textColumn("By"),
  textColumn("Reason"),
];
const ACTIONS = { lock: "Locked", unlock: "Unlocked back to", close: "Closed" };
const AMOUNT_COLUMNS = [moneyColumn("Before"), moneyColumn("After")];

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
    .map(({ number }) => number);
  return numbers.size === 0 ? "None" : numbersInWords(numbers);
}

function timeOf({ at }: Stamp): string {
  return at.slice(0, 16).replace("T", " ");
}

function addRestatement(report: ReportBuilder, restatement: Restatement): void {
  const { reason, stamp, periods } = restatement;
  report.line(["Restated", "", timeOf(stamp), stamp.by, reason ?? NO_REASON]);
  for (const sentence of recordsOf(restatement))
    report.line(["By this change", "", "", "", sentence], { depth: 1 });
  for (const period of periods) {
    report.heading(restatedPeriodInWords(period), 1);
    for (const { report: title, label, before, after } of period.figures) {
      const amounts = [{ amount: before }, after === undefined ? NOT_GIVEN : { amount: after }];
      report.line([title, { day: period.to }, "", "", label, ...amounts], { depth: 2 });
    }
  }
  report.gap();
}

function addRenaming(report: ReportBuilder, { stamp, periods }: Restatement): void {
  for (const { to, figures } of periods) {
    for (const { label, before: amount } of figures) {
      report.line(["Renamed", { day: to }, timeOf(stamp), stamp.by, label, { amount }, { amount }]);
    }
  }
}

export const lockHistory: ReportDefinition = {
  name: "locks",
  order: 260,
  title: "Locks and unlocks",
  summary: "Every lock, unlock and close with its reason, and each change to a figure that had been locked.",
  dates: "asOf",
  whyUnfiltered: "A lock or a close is of the whole books.",
  earlierLayouts: [
    {
      before: RESTATEMENTS_DISCLOSED,
      was: () => ({
        summary:
          "Every lock, unlock and close with its reason, and what was posted while a period was open again.",
      }),
    },
    { before: EQUITY_STATEMENT },
    { before: AGING_OF_ITS_OWN_ACCOUNT },
  ],
  build(books, { to }) {
    const restatements = finish(restatementsToShow(books, to));
    const renamings = isExcused(books) ? [] : finish(plainRenamingsOf(books, to));
    const changes = restatements.length + renamings.length;
    const report = new ReportBuilder([...COLUMNS, ...(changes > 0 ? AMOUNT_COLUMNS : [])]);
    const detail = (label: string, words: string): number =>
      report.line([label, "", "", "", words], { depth: 1 });
    const events = locksThrough(books, to);
    for (const event of events) {
      const { action, through, reason = NO_REASON, open = [], stamp } = event;
      const what = through ? [ACTIONS[action], { day: through }] : ["Unlocked entirely", ""];
      report.line([...what, timeOf(stamp), stamp.by, reason]);
      for (const item of open) detail("Left open", item);
      if (action === "unlock") detail("Then posted there", postedWhileOpen(books, event, to));
    }
    if (events.length > 0) report.gap();
    if (restatements.length > 0) report.heading("Restated after locking or closing");
    for (const restatement of restatements) addRestatement(report, restatement);
    if (renamings.length > 0) {
      report.heading("Accounts renamed after locking or closing");
      for (const renaming of renamings) addRenaming(report, renaming);
      report.gap();
    }
    const proof = predates(books, RESTATEMENTS_DISCLOSED)
      ? "Neither is authenticated."
      : "Only a signature, which the verifier checks, shows who it was.";
    report.note(
      events.length + changes > 0
        ? `Names are as typed, and times are by the poster's computer. ${proof}`
        : "Nothing has been locked or closed.",
    );
    report.figure("restatements", restatements.length);
    for (const action of Object.keys(ACTIONS)) {
      report.figure(`${action}s`, events.filter((event) => event.action === action).length);
    }
    return report.finish("Locks, Unlocks and Closes", `Of the days through ${longDay(to)}`);
  },
};
