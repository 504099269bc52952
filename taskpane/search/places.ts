import type { Target } from "../kit/navigation";
import { JOBS, ON_THE_BAR } from "../screens";

/** Somewhere that the search can lead. */
export interface Place {
  readonly title: string;
  readonly detail?: string;
  /** What else finds it. */
  readonly words?: string;
  readonly screen: string;
  readonly target?: Target;
}

/** Forms that are looked for by their own name, and not by that of the screen that has them. */
const TASKS: readonly Place[] = [
  {
    title: "Journal entry",
    detail: "Post a new one",
    words: "JE write check expense deposit refund owner draw contribution",
    screen: "post",
  },
  {
    title: "Correct or reverse an entry",
    detail: "Open it in the Journal",
    words: "undo fix void edit delete mistake",
    screen: "journal",
  },
  { title: "New invoice", words: "create sale", screen: "invoices", target: { action: "add" } },
  { title: "New bill", words: "enter", screen: "bills", target: { action: "add" } },
  {
    title: "New credit note",
    words: "memo refund customer",
    screen: "invoices",
    target: { action: "credit" },
  },
  {
    title: "Receive a payment, or write one off",
    detail: "Open its invoice",
    words: "deposit bad debt",
    screen: "invoices",
  },
  { title: "Pay a bill", detail: "Open the bill", words: "write check", screen: "bills" },
  {
    title: "Sell or dispose of an asset",
    detail: "Open the asset",
    words: "disposal retire",
    screen: "assets",
  },
  {
    title: "Close a month: lock it",
    detail: "Keeps new entries out, and can be undone",
    words: "closing the month-end period books",
    screen: "periods",
    target: { action: "lock" },
  },
  { title: "Unlock a month", words: "reopen period", screen: "periods", target: { action: "unlock" } },
  {
    title: "Final year-end close",
    detail: "Can't be undone",
    words: "closing the year entry retained earnings",
    screen: "periods",
    target: { action: "close" },
  },
  { title: "Add an account", words: "new", screen: "accounts", target: { action: "add" } },
  {
    title: "Default accounts",
    detail: "Where Witness Books posts by itself",
    words: "roles",
    screen: "accounts",
    target: { action: "roles" },
  },
  {
    title: "Add a customer or vendor",
    words: "new party name",
    screen: "parties",
    target: { action: "add" },
  },
  { title: "Add a fixed asset", words: "new", screen: "assets", target: { action: "add" } },
  { title: "Run depreciation", words: "post depreciate", screen: "assets", target: { action: "run" } },
  {
    title: "Run prepaids and deferrals",
    words: "post amortize",
    screen: "schedules",
    target: { action: "run" },
  },
  { title: "Run recurring entries", words: "post", screen: "recurring", target: { action: "run" } },
];

export const PLACES: readonly Place[] = [
  ...ON_THE_BAR.map(({ id, title, words }) => ({ title, words, screen: id })),
  ...JOBS.flatMap((job) =>
    job.screens.map(({ id, title, words }) => ({ title, detail: `More > ${job.title}`, words, screen: id })),
  ),
  ...TASKS,
];
