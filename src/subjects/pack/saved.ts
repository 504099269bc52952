import type { Books } from "../../books/books";
import { Refused } from "../../books/refusal";
import { shorten } from "../../values/text";
import { keyOf, type SavedPack } from "./rules/model";

const PLAIN = ["no-codes", "whole"];

/**
 * What books get until they save a pack of their own. A report with nothing to show is left out of any pack.
 * Packs that were sent are verified against this list, so changing it needs a new layout of the cover.
 */
export const STANDARD_PACK: SavedPack = {
  name: "Standard",
  reports: [
    { report: "summary", show: PLAIN },
    { report: "commentary" },
    { report: "profit-and-loss-comparison", span: "month", show: PLAIN },
    { report: "profit-and-loss-prior-year", span: "year", show: [...PLAIN, "percent-of-sales"] },
    { report: "budget-vs-actual", span: "month", show: PLAIN },
    { report: "balance-sheet-comparison", show: PLAIN },
    { report: "cash-flow", span: "year", show: PLAIN },
    { report: "trailing-twelve-months", show: PLAIN },
    { report: "balance-sheet-by-month", span: "twelveMonths", show: [...PLAIN, "collapsed"] },
    { report: "ratios", show: PLAIN },
  ],
};

/** Whether or not it has been changed and saved under that name. */
export function isStandard({ name }: SavedPack): boolean {
  return keyOf(name) === keyOf(STANDARD_PACK.name);
}

/** The saved ones in their order, and then the standard one, unless one of them has taken its name. */
export function packsOf({ packs: { saved } }: Books): SavedPack[] {
  return [...saved.values(), ...(saved.some(isStandard) ? [] : [STANDARD_PACK])];
}

/** Without a name, the first. Throws Refused. */
export function findPack(books: Books, name?: string): SavedPack {
  const all = packsOf(books);
  const pack = all.find((each) => name === undefined || keyOf(each.name) === keyOf(name.trim()));
  if (pack) return pack;
  const names = all.map((each) => each.name).join(", ");
  throw new Refused(
    "unknown-pack",
    `There is no pack “${shorten(name ?? "", 40)}”. Choose one of: ${names}.`,
  );
}
