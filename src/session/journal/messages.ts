import type { Row } from "../../journal/row";
import type { NewDraftRow } from "../../sheets/drafts-sheet";
import type { DateSystem } from "../../values/day";
import type { OnProgress } from "../../values/progress";
import { countOf, shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import type { RestorePlan } from "./restore-plan";
import type { Edit } from "./typed-in";
import type { NewNotice } from "../notices";

export interface JournalListener {
  readonly onProgress: OnProgress;
  readonly onNotice: (news: NewNotice) => void;
  /** Given entries that are leaving the books' own sheets, and belong on Drafts. */
  readonly onEntriesForDrafts: (entries: readonly (readonly NewDraftRow[])[]) => void;
}

const ENTRIES_TO_NAME = 5;
const EDITS_TO_NAME = 4;

function entriesOn(rows: readonly Row[]): number[] {
  return [...new Set(rows.flatMap(({ entry }) => (entry === "" ? [] : [entry])))];
}

/** "entry 4", "entries 4, 5 and 9", "120 entries". */
function listOf(entries: readonly number[]): string {
  if (entries.length > ENTRIES_TO_NAME) return countOf(entries.length, "entry", "entries");
  const numbers = new Intl.ListFormat("en-GB").format(entries.map(String));
  return `${entries.length === 1 ? "entry" : "entries"} ${numbers}`;
}

function editsInWords(edits: readonly Edit[]): string {
  const named = edits.slice(0, EDITS_TO_NAME).map(({ posted, column, value }) => {
    const isDate = column.holds === "date" && typeof value === "number";
    const what = isDate ? "a new Date" : `“${shorten(maskTins(String(value)), 60)}” under ${column.header}`;
    return posted.entry === "" ? what : `${what} in entry ${posted.entry}`;
  });
  const more = edits.length - named.length;
  return [...named, ...(more > 0 ? [`and ${countOf(more, "more cell")}`] : [])].join("; ");
}

export function restoredNotice({ restored, typedIn }: Pick<RestorePlan, "restored" | "typedIn">): NewNotice {
  const entries = entriesOn(restored);
  const moved = typedIn.blocks.flat().length;
  const which = entries.length === 0 ? "" : ` (${listOf(entries)})`;
  const sentences = [
    restored.length > 0 &&
      `${countOf(restored.length, "posted row")}${which} had been changed or deleted, and went back as posted.`,
    typedIn.edits.length > 0 && `Not kept: ${editsInWords(typedIn.edits)}.`,
    moved > 0 && `${countOf(moved, "row")} typed or pasted into the Journal moved to Drafts.`,
    "The Journal takes no edits, so that your CPA can rely on it.",
    entries.length > 0 ? "To change an entry, post a correction." : "Post from the pane or from Drafts.",
  ];
  return {
    title: "The Journal was put back",
    message: sentences.filter(Boolean).join(" "),
    entries: entries.length > ENTRIES_TO_NAME ? [] : entries,
  };
}

export const COLUMNS_RESTORED: NewNotice = {
  title: "The Journal was put back",
  message:
    "Its columns can't be moved, added to or deleted. Columns of your own can go to the right of Hash, where any that you had are now, as values.",
};

export const BOOKS_SHEET_RESTORED: NewNotice = {
  title: "The Books sheet was put back",
  message: "It holds the checkpoint that shows the Journal is complete, so it can't be changed or deleted.",
};

/** Rows that had been posted aren't in the Journal, though it is sound in itself. */
export function lostPostingsNotice(lost: readonly Row[]): NewNotice {
  const entries = entriesOn(lost);
  const records = lost
    .filter(({ kind, entry, memo }) => entry === "" && memo !== "" && kind !== "upgrade")
    .map(({ memo }) => `“${memo}”`);
  const sentences = [
    "Someone else may have posted at the same moment, or the workbook was closed without saving, or this is an older copy.",
    entries.length > 0 &&
      `What was posted as ${listOf(entries)} is missing. Typed entries are back on Drafts, to check and post again, less any that a reversal had cancelled.`,
    records.length > 0 &&
      `Do these again if they still apply: ${records.slice(0, ENTRIES_TO_NAME).join("; ")}.`,
    "Only one person should post at a time.",
  ];
  return {
    title: "Some postings are no longer in the Journal",
    message: sentences.filter(Boolean).join(" "),
  };
}

export function cutBackNotice(extra: readonly Row[]): NewNotice {
  return {
    title: "The Journal may have been cut back",
    message: `The recovery copy held ${countOf(extra.length, "row")} after the Journal's last. Any entries among them are now on Drafts: check them, and post those that belong.`,
  };
}

export function assumedDatesNotice(dateSystem: DateSystem): NewNotice {
  return {
    title: "Check the dates in your formulas",
    message:
      `Excel doesn't say whether this read-only workbook counts dates from 1900 or 1904, so ${dateSystem} is taken, ` +
      "which fits any dates in the Journal. If that is wrong, a date in a formula is read four years out. To settle " +
      "it, type a date in an empty cell and choose Verify, or open the workbook for editing.",
  };
}
