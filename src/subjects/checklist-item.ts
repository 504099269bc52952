import type { Books } from "../books/books";
import type { Account } from "../books/chart/model";
import type { Signer, Task, WorkpaperTie } from "./checklist/rules/model";
import type { Stamp } from "../books/stamp";
import type { Day } from "../values/day";
import type { Fields } from "../values/json";
import type { Money } from "../values/money";

/** What an item is about, which is all that the pane needs to offer a way of resolving it. */
export type Subject =
  | { readonly kind: "journal" | "drafts" | "none" }
  | { readonly kind: "form1099" | "receipts" | "capitalisation" }
  | { readonly kind: "due"; readonly command: Fields }
  | {
      readonly kind: "reconciliation" | "assets" | "schedules" | "receivables" | "payables";
      readonly account: Account;
    }
  | { readonly kind: "suspense" | "side" | "movement"; readonly account: Account }
  | { readonly kind: "task"; readonly task: Task }
  | { readonly kind: "signOff"; readonly role: Signer };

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
  readonly subject: Subject;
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

export function workpaperKey({ sheet, cell }: Pick<WorkpaperTie, "sheet" | "cell">): string {
  return `${sheet}!${cell}`;
}

export interface Closing {
  readonly books: Books;
  readonly from: Day;
  readonly through: Day;
  /** Without it, items come from what was recorded. */
  readonly workbook?: WorkbookFacts;
}

/** Gives nothing for books that don't use its subject. */
export type Provider = (closing: Closing) => Item[];

export function doneIf(isDone: boolean): Item["status"] {
  return isDone ? "done" : "open";
}

/** The first few, and how many more there are. */
export function someOf(names: readonly string[], most = 3): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en-US")} more` : "");
}
