import { moneyOf } from "../../books/books";
import { labelOf } from "../../books/chart/model";
import { latestSignOff, movedSince } from "./rules/lapse";
import { workOn } from "./rules/model";
import type { PeriodEvent } from "../../books/periods/model";
import type { Stamp } from "../../books/stamp";
import { longDay, type Day } from "../../values/day";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { beforeRewording } from "../../reports/layouts";
import type { Report, ReportDefinition } from "../../reports/report";
import {
  AGING_TIED_TO_LEDGER,
  PAYMENTS_FROM_EQUITY,
  UNCLEARED_REVERSALS,
} from "../../reports/shared-changes";
import { checklistOf, periodState, progressOf, type Checklist } from "./checklist";
import type { Item } from "../checklist-item";

export const STATUS_WORDS: Record<Item["status"], string> = {
  done: "Done",
  open: "Open",
  lapsed: "Lapsed",
  unrecorded: "Not recorded",
};

const COLUMNS = [
  textColumn("Item"),
  textColumn("Status"),
  moneyColumn("Figure"),
  textColumn("Detail"),
  textColumn("Owner, due"),
  textColumn("Recorded (UTC)"),
];

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(", ");
const recorded = (stamp?: Stamp): string => joined(stamp?.by, stamp?.at.slice(0, 10));

/** Under a sign-off: what has moved since, or else what was open when it was signed. */
function addSignOffDetail(report: ReportBuilder, { books, through }: Checklist, { about }: Item): void {
  const signOff = about?.kind === "signOff" && latestSignOff(books, through, about.role);
  if (!signOff) return;
  const moved = movedSince(books, through, signOff);
  for (const { account, measure, signed, now } of moved) {
    const detail = `Signed at ${moneyOf(books, signed)} (${measure}).`;
    report.line([labelOf(account), "Moved", { amount: now }, detail], { depth: 2 });
  }
  if (moved.length > 0) return;
  for (const words of signOff.open ?? []) report.line(["Open when signed", "", "", words], { depth: 2 });
}

/** Undefined for a lock or a close that stops short of the period. */
function stateAfter({ action, through = "" }: PeriodEvent, end: Day): string | undefined {
  if (through < end) return action === "unlock" ? "open" : undefined;
  return action === "close" ? "closed" : "locked";
}

/** The locks, unlocks and closes that changed the period's state. */
function eventsOf({ books, through }: Checklist): PeriodEvent[] {
  const events: PeriodEvent[] = [];
  let state = "open";
  for (const event of books.periods.history) {
    const next = stateAfter(event, through) ?? state;
    if (state === "closed" || next === state) continue;
    events.push(event);
    state = next;
  }
  return events;
}

function addEvents(report: ReportBuilder, checklist: Checklist): void {
  const events = eventsOf(checklist);
  if (events.length > 0) report.heading("Locks and closes");
  for (const { action, through, reason = "", open = [], stamp } of events) {
    const words = { lock: "Locked through", unlock: "Unlocked after", close: "Closed through" }[action];
    const title = through ? `${words} ${longDay(through)}` : "Unlocked";
    report.line([title, "", "", reason, "", recorded(stamp)], { depth: 1 });
    for (const left of open) report.line(["Left open", "", "", left], { depth: 2 });
  }
}

export function checklistReport(checklist: Checklist): Report {
  const report = new ReportBuilder(COLUMNS);
  for (const { heading, items } of checklist.sections) {
    report.heading(heading.title);
    for (const item of items) {
      const { status, amount, detail, owner, due, stamp } = item;
      const figure = amount === undefined ? "" : { amount };
      report.line([item.title, STATUS_WORDS[status], figure, detail, joined(owner, due), recorded(stamp)], {
        depth: 1,
      });
      addSignOffDetail(report, checklist, item);
      report.figure(item.key, status);
    }
  }
  addEvents(report, checklist);
  report.gap();
  report.note("Names are as typed, and are not authenticated.");
  if (
    workOn(checklist.books.checklists, checklist.through).signOffs.some(
      ({ signature }) => signature !== undefined,
    )
  ) {
    report.note("The verifier shows which key signed each sign-off, and whether you have accepted that key.");
  }
  const state = periodState(checklist.books, checklist.through);
  report.figure("open", checklist.open.length);
  report.figure("period", state);
  const subtitle = `${checklist.name}${state === "open" ? "" : ` (${state})`}: ${progressOf(checklist)}`;
  return report.finish("Close checklist", subtitle);
}

export const closeChecklist: ReportDefinition = {
  name: "close-checklist",
  order: 250,
  title: "Close checklist",
  tab: "Checklist",
  summary: "A month's checklist and sign-offs, from what the Journal records.",
  dates: "asOf",
  whyUnfiltered: "A period is checked and signed off for the whole books.",
  earlierLayouts: [
    { before: PAYMENTS_FROM_EQUITY },
    { before: AGING_TIED_TO_LEDGER },
    beforeRewording("Registers", "Subledgers"),
    { before: UNCLEARED_REVERSALS },
  ],
  build: (books, { to }) => checklistReport(checklistOf(books, to)),
};
