import { totalDebits } from "../../kernel/entry";
import type { Day } from "../../values/day";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { versionOn } from "../../values/versions";
import { stands } from "../../books/entries/lookup";
import type { Entry, Line } from "../../books/entries/model";
import { allowancesOf } from "../../books/entries/origins";
import { moveOf, onlyCancels } from "../reclassification/rules/moves";
import type { Answer, Query, Thresholds } from "./rules/model";
import { receiptsOf } from "./receipts";

/** The de minimis safe harbor for a taxpayer with no applicable financial statement (Notice 2015-82). */
const DE_MINIMIS = 2_500_00n;

/** Costs that buy no property, however large. */
const RUNNING_COST =
  /\b(rent|wages?|salar(y|ies)|payroll|compensation|benefits?|guaranteed|tax(es)?|interest|insurance|depreciation|amorti[sz]ation|utilities|bad debts?|cost of (goods|sales))\b/i;

export function thresholdsOn({ evidence, company }: Books, day: Day): Thresholds {
  return (
    versionOn(evidence.thresholds, day) ?? (company.currency === "USD" ? { capitalizeOver: DE_MINIMIS } : {})
  );
}

export function answerTo({ evidence }: Books, entry: Entry, query: Query): Answer | undefined {
  return evidence.answers.get(entry.number)?.[query];
}

function isTransaction(books: Books, entry: Entry): boolean {
  return !entry.opening && !entry.closing && entry.reverses === undefined && stands(books, entry);
}

/** The statements of the two accounts are its evidence. */
function isTransfer({ chart }: Books, { lines }: Entry): boolean {
  return lines.every(({ account }) => chart.get(account)?.flow === "cash" || chart.get(account)?.card);
}

/** Whether the thresholds ask for a receipt, whether or not it has one. */
export function needsReceipt(books: Books, entry: Entry): boolean {
  const { receiptsOver } = thresholdsOn(books, entry.date);
  if (receiptsOver === undefined || totalDebits(entry.lines) <= receiptsOver) return false;
  return allowancesOf(books, entry).wantsReceipt && isTransaction(books, entry) && !isTransfer(books, entry);
}

export function lacksReceipt(books: Books, entry: Entry): boolean {
  return (
    needsReceipt(books, entry) && receiptsOf(books, entry).length === 0 && !answerTo(books, entry, "receipt")
  );
}

export function isWatched({ evidence }: Books, { code, name, type }: Account): boolean {
  return type === "expense" && (evidence.watched.get(code) ?? !RUNNING_COST.test(name));
}

/** Its expense lines above the capitalization threshold. The safe harbor goes by the item, so lines aren't added up. */
export function largeExpensesOf(books: Books, entry: Entry): Line[] {
  const { capitalizeOver } = thresholdsOn(books, entry.date);
  if (capitalizeOver === undefined) return [];
  const large = entry.lines.filter((line, index) => {
    const account = line.debit > capitalizeOver ? books.chart.get(line.account) : undefined;
    const posted = { entry, index };
    return account && isWatched(books, account) && !moveOf(books, posted) && !onlyCancels(books, posted);
  });
  return large.length > 0 && isTransaction(books, entry) && allowancesOf(books, entry).mayHideAnAsset
    ? large
    : [];
}

export function isFlagged(books: Books, entry: Entry): boolean {
  return largeExpensesOf(books, entry).length > 0 && !answerTo(books, entry, "expense");
}
