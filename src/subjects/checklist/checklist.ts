import { moneyOf, type Books } from "../../books/books";
import { standingSignOff } from "./rules/lapse";
import { periodEnd, periodEnds, periodName, periodStart } from "./rules/period";
import { MEMO_LENGTH } from "../../books/fields";
import { openDayFrom } from "../../books/periods/open-day";
import { monthStart, type Day } from "../../values/day";
import { shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import { inOrder } from "../../values/order";
import {
  someOf,
  type ChecklistHeading,
  type Closing,
  type Item,
  type WorkbookFacts,
} from "../checklist-item";

export interface ChecklistSection {
  readonly heading: ChecklistHeading;
  readonly items: readonly Item[];
}

export interface Checklist extends Closing {
  /** Such as "March 2026". */
  readonly name: string;
  /** Those that have items. */
  readonly sections: readonly ChecklistSection[];
  readonly items: readonly Item[];
  /** Lapsed ones included. */
  readonly open: readonly Item[];
}

function sectionsOf(closing: Closing): ChecklistSection[] {
  const providers = inOrder(closing.books.subjects.flatMap(({ checklistItems = [] }) => checklistItems));
  const headings = inOrder([...new Set(providers.map(({ heading }) => heading))]);
  return headings
    .map((heading) => ({
      heading,
      items: providers.filter((each) => each.heading === heading).flatMap(({ items }) => items(closing)),
    }))
    .filter(({ items }) => items.length > 0);
}

/** The checklist of the period that holds the day. */
export function checklistOf(books: Books, day: Day, workbook?: WorkbookFacts): Checklist {
  const { company } = books;
  const closing = { books, workbook, from: periodStart(company, day), through: periodEnd(company, day) };
  const sections = sectionsOf(closing);
  const items = sections.flatMap((section) => section.items);
  const open = items.filter(({ status }) => status === "open" || status === "lapsed");
  return { ...closing, name: periodName(company, closing.through), sections, items, open };
}

/** An item as a record lists it among those left open. */
export function inWords(books: Books, { title, topic = title, amount, detail }: Item): string {
  const figure = amount === undefined ? "" : `, ${moneyOf(books, amount)}`;
  return shorten(maskTins(`${topic}${figure}${detail ? `: ${detail}` : ""}`), MEMO_LENGTH);
}

/** What a lock or a close of the period would leave undone, in it and in the earlier ones that it would shut too. */
export function leftOpen({ books, from, open }: Checklist): string[] {
  const { company, periods, span, months } = books;
  const unsigned = periodEnds(company, openDayFrom(periods, span?.first ?? from), from)
    .filter((end) => end < from && months.has(monthStart(end)) && !standingSignOff(books, end, "reviewer"))
    .map((end) => periodName(company, end));
  const earlier =
    unsigned.length === 0 ? [] : [`Earlier periods with no reviewer's sign-off: ${someOf(unsigned, 12)}.`];
  return [...open.map((item) => inWords(books, item)), ...earlier];
}

export function progressOf({ items, open }: Checklist): string {
  const done = items.filter(({ status }) => status === "done").length;
  return `${done} of ${items.length} done${open.length > 0 ? `, ${open.length} open` : ""}`;
}

export function periodState({ periods }: Books, through: Day): "closed" | "locked" | "open" {
  if (through <= (periods.closedThrough ?? "")) return "closed";
  return through <= (periods.lockedThrough ?? "") ? "locked" : "open";
}
