import type { Books } from "../books/books";
import type { Stamp } from "../books/stamp";
import type { Day } from "../values/day";
import type { CheckedCommand } from "../books/rule";
import type { Money } from "../values/money";
import type { Ordered } from "../values/order";
import type { Destination } from "./destination";

/** What resolves an item: a screen, or a command that the pane previews and posts. The label is its button's. */
export type Remedy = { readonly label: string } & (Destination | { readonly command: CheckedCommand });

export interface Item {
  /** Names its figure in the report, such as "reconciled.1010". */
  readonly key: string;
  readonly title: string;
  /** For a list of what is left open, where a title such as "Depreciation is posted" would read as a fact. */
  readonly topic?: string;
  /** "unrecorded" is for what only a workbook can tell, when nobody recorded it. */
  readonly status: "done" | "open" | "lapsed" | "unrecorded";
  readonly detail: string;
  readonly amount?: Money;
  readonly remedy?: Remedy;
  readonly owner?: string;
  readonly due?: Day;
  /** Of the record that settled it. */
  readonly stamp?: Stamp;
}

export type WorkpaperReading = { readonly amount: Money } | { readonly problem: string };

/** What the open workbook says, which the books alone can't. */
export interface WorkbookFacts {
  /** The date of each entry that waits on Drafts, or undefined when the sheet can't be read. */
  readonly draftDates?: readonly Day[];
  readonly workpapers: ReadonlyMap<string, WorkpaperReading>;
}

export function workpaperKey({ sheet, cell }: { readonly sheet: string; readonly cell: string }): string {
  return `${sheet}!${cell}`;
}

export interface Closing {
  readonly books: Books;
  readonly from: Day;
  readonly through: Day;
  /** Without it, items come from what was recorded. */
  readonly workbook?: WorkbookFacts;
}

/** A heading of the checklist. Headings are in the order that the work is done. */
export interface ChecklistHeading extends Ordered {
  readonly title: string;
}

// Several subjects add to these. A subject may have a heading of its own instead.
export const POSTINGS: ChecklistHeading = { title: "Postings", order: 10 };
export const SUBLEDGERS: ChecklistHeading = { title: "Subledgers", order: 30 };
export const BALANCES: ChecklistHeading = { title: "Balances", order: 50 };

/** What a subject puts under one heading. Its order is its place there. */
export interface ItemProvider extends Ordered {
  readonly heading: ChecklistHeading;
  /** Gives nothing for books that don't use its subject, so that their earlier sheets still verify. */
  readonly items: (closing: Closing) => Item[];
}

export function doneIf(isDone: boolean): Item["status"] {
  return isDone ? "done" : "open";
}

/** The first few, and how many more there are. */
export function someOf(names: readonly string[], most = 3): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en-US")} more` : "");
}
