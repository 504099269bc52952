import { moneyOf, type Books } from "../../books/books";
import { standingSignOff } from "./rules/lapse";
import { periodEnd, periodEnds, periodName, periodStart } from "./rules/period";
import { MEMO_LENGTH } from "../../books/fields";
import { openDayFrom } from "../../books/periods/open-day";
import { monthStart, type Day } from "../../values/day";
import { shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import { movementsExplained, noWrongSides, suspenseIsZero } from "./balances";
import { largeExpensesReviewed, receiptsOnRecord } from "../evidence/checklist";
import { firmItems } from "./firm";
import { someOf, type Closing, type Item, type Provider, type WorkbookFacts } from "../checklist-item";
import {
  depreciationPosted,
  journalVerifies,
  noDraftsLeft,
  recurringPosted,
  schedulesPosted,
} from "./postings";
import { payeesAreReady } from "../form1099/checklist";
import { accountsReconciled } from "../reconciliations/checklist";
import { agingsTie, assetsTie, schedulesTie } from "./registers";
import { signOffs } from "./signed";

/** In the order that the work is done. */
const SECTIONS = [
  {
    id: "postings",
    title: "Postings",
    providers: [journalVerifies, noDraftsLeft, recurringPosted, schedulesPosted, depreciationPosted],
  },
  { id: "reconciliations", title: "Reconciliations", providers: [accountsReconciled] },
  { id: "registers", title: "Registers", providers: [agingsTie, schedulesTie, assetsTie] },
  { id: "evidence", title: "Evidence", providers: [receiptsOnRecord, largeExpensesReviewed] },
  { id: "balances", title: "Balances", providers: [suspenseIsZero, noWrongSides] },
  { id: "movements", title: "Large movements", providers: [movementsExplained] },
  { id: "payees", title: "Forms 1099", providers: [payeesAreReady] },
  { id: "firm", title: "The firm's items", providers: [firmItems] },
  { id: "signOffs", title: "Sign-offs", providers: [signOffs] },
] as const satisfies readonly { id: string; title: string; providers: readonly Provider[] }[];

export interface ChecklistSection {
  readonly id: (typeof SECTIONS)[number]["id"];
  readonly title: string;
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

/** The checklist of the period that holds the day. */
export function checklistOf(books: Books, day: Day, workbook?: WorkbookFacts): Checklist {
  const { company } = books;
  const closing = { books, workbook, from: periodStart(company, day), through: periodEnd(company, day) };
  const sections = SECTIONS.map(({ id, title, providers }) => ({
    id,
    title,
    items: providers.flatMap((provider) => provider(closing)),
  })).filter(({ items }) => items.length > 0);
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
