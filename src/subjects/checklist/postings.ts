import { depreciationDue } from "../assets/rules/depreciate";
import { trackOf as assetTrack } from "../assets/rules/figures";
import { assetsOf } from "../assets/rules/lookup";
import { isHeld } from "../assets/rules/model";
import { moneyOf, type Books } from "../../books/books";
import { workOn } from "./rules/model";
import { recurringDue } from "../recurring/rules/run";
import { trackOf as scheduleTrack } from "../schedules/rules/figures";
import { cancellationOf } from "../schedules/rules/model";
import type { Due } from "../../books/registers/register";
import { schedulesDue } from "../schedules/rules/run";
import { chargesOf, totalThrough, type Track } from "../../books/registers/track";
import { positivePart } from "../../kernel/amounts";
import { sum } from "../../kernel/balance";
import { addDays, monthEnd, monthStart, type Day } from "../../values/day";
import { countOf } from "../../values/text";
import { doneIf, type Item, type Provider, type WorkbookFacts } from "../checklist-item";

const entries = (count: number): string => countOf(count, "entry", "entries");

/** There are books to ask only once their Journal has verified. */
export const journalVerifies: Provider = ({ books, through }) => [
  {
    key: "journal",
    title: "The Journal verifies",
    status: "done",
    detail: `${entries(books.entries.count(({ date }) => date <= through))} to the period's end, all as posted.`,
    subject: { kind: "journal" },
  },
];

/** A draft of an earlier period counts too, since a lock would shut it out as well. */
export function draftsThrough({ draftDates }: WorkbookFacts, through: Day): number | undefined {
  return draftDates?.filter((date) => date <= through).length;
}

export const noDraftsLeft: Provider = ({ books, through, workbook }) => {
  const item = {
    key: "drafts",
    title: "No drafts are left",
    topic: "Drafts",
    subject: { kind: "drafts" },
  } as const;
  const signed = workOn(books.checklists, through).signOffs.findLast(({ drafts }) => drafts !== undefined);
  const count = workbook ? draftsThrough(workbook, through) : signed?.drafts;
  if (count === undefined) {
    return workbook
      ? [{ ...item, status: "open", detail: "The Drafts sheet couldn't be read." }]
      : [{ ...item, status: "unrecorded", detail: "Drafts are counted at a sign-off." }];
  }
  const detail = `${count === 0 ? "None" : entries(count)} on Drafts for the period${workbook ? "" : " when it was signed"}.`;
  return [{ ...item, status: doneIf(count === 0), detail, stamp: workbook ? undefined : signed?.stamp }];
};

/** A catch-up leaves nothing to post in the months that it skipped, and leaves them short. */
function caughtUpLater(books: Books, tracks: readonly Track[], day: Day): string | undefined {
  const short = sum(
    tracks.map((track) => positivePart(track.scheduledThrough(day) - totalThrough(chargesOf(track), day))),
  );
  if (short === 0n) return undefined;
  return `Nothing is left to post, but ${moneyOf(books, short)} of what was scheduled by then is in a later period.`;
}

function dueItem(
  key: string,
  topic: string,
  verb: "is" | "are",
  { count, amount, command }: Due,
  whenDone = "Nothing is due.",
): Item[] {
  const subject = { kind: "due", command } as const;
  const title = `${topic} ${verb} posted`;
  if (count === 0) return [{ key, title, status: "done", detail: whenDone, subject }];
  return [{ key, title, topic, status: "open", detail: `${entries(count)} to post.`, amount, subject }];
}

/** Charges are by whole months, and a fiscal year may end inside one. */
function lastMonthEnd(through: Day): Day {
  return through === monthEnd(through) ? through : addDays(monthStart(through), -1);
}

export const depreciationPosted: Provider = ({ books, through }) => {
  if (assetsOf(books).length === 0) return [];
  const day = lastMonthEnd(through);
  const tracks = assetsOf(books)
    .filter(isHeld)
    .map((asset) => assetTrack(books, asset));
  return dueItem(
    "depreciation",
    "Depreciation",
    "is",
    depreciationDue(books, day),
    caughtUpLater(books, tracks, day),
  );
};

export const schedulesPosted: Provider = ({ books, through }) => {
  if (books.schedules.isEmpty()) return [];
  const running = [...books.schedules.values()].filter((schedule) => !cancellationOf(schedule));
  const tracks = running.map((schedule) => scheduleTrack(books, schedule));
  const later = caughtUpLater(books, tracks, lastMonthEnd(through));
  return dueItem("schedules", "Schedules", "are", schedulesDue(books, through), later);
};

export const recurringPosted: Provider = ({ books, through }) =>
  books.recurring.isEmpty()
    ? []
    : dueItem("recurring", "Recurring entries", "are", recurringDue(books, through));
