import { countOf } from "../../values/text";
import type { Day } from "../../values/day";
import { doneIf, POSTINGS, type ItemProvider, type WorkbookFacts } from "../checklist-item";
import { workOn } from "./rules/model";

const entries = (count: number): string => countOf(count, "entry", "entries");

/** There are books to ask only once their Journal has verified. */
export const journalVerifies: ItemProvider = {
  heading: POSTINGS,
  order: 10,
  items: ({ books, through }) => [
    {
      key: "journal",
      title: "The Journal verifies",
      status: "done",
      detail: `${entries(books.entries.count(({ date }) => date <= through))} to the period's end, all as posted.`,
      about: { kind: "journal" },
    },
  ],
};

/** A draft of an earlier period counts too, since a lock would shut it out as well. */
export function draftsThrough({ draftDates }: WorkbookFacts, through: Day): number | undefined {
  return draftDates?.filter((date) => date <= through).length;
}

export const noDraftsLeft: ItemProvider = {
  heading: POSTINGS,
  order: 20,
  items({ books, through, workbook }) {
    const item = {
      key: "drafts",
      title: "No drafts are left",
      topic: "Drafts",
      remedy: { label: "Go to Drafts", screen: "drafts" },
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
  },
};
