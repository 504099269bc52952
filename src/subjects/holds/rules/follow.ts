import type { Books } from "../../../books/books";
import type { Entry } from "../../../books/entries/model";
import { gather } from "../../../values/lists";
import type { Follower } from "../../../books/rule";
import { withinLimits } from "./breach";
import { withUses } from "./count";
import { holdReleasedBy } from "./holds";
import { withHolds, type Hold } from "./model";
import { everythingIn, limitsOver, undoing, usesOf } from "./uses";

/** Whether an account has changed its side under a limit, or has moved under one or out from it. */
function isRearranged(before: Books, after: Books): boolean {
  if (before.chart === after.chart) return false;
  return before.chart.some(({ code, type, parent }) => {
    const now = after.chart.get(code);
    if (now?.type === type && now.parent === parent) return false;
    return limitsOver(before, code).length + limitsOver(after, code).length > 0;
  });
}

function releasesBy(books: Books, entries: readonly Entry[]): { open: Hold; ended: Hold }[] {
  return gather(entries, (entry) => {
    const open = books.holds.get(holdReleasedBy(entry) ?? "");
    return open ? [{ open, ended: { ...open, released: entry.date, postedAs: entry.number } }] : [];
  });
}

/**
 * Ends the holds that a command's entries name, and holds all that it did to the limits. Only where it ends
 * counts, so a merge or an undone import isn't refused for the order of its entries.
 */
export const keepLimits: Follower = (before, books, entries) => {
  if (books.limits.isEmpty() && books.holds.isEmpty()) return books;
  const releases = releasesBy(books, entries);
  const holds = releases.map(({ ended }) => ended);
  const after = holds.length > 0 ? withHolds(books, holds) : books;
  if (after.limits.isEmpty()) return after;

  const [gone, come] = isRearranged(before, after)
    ? [everythingIn(before), everythingIn(after)]
    : [{ holds: releases.map(({ open }) => open) }, { entries, holds }];
  const uses = [...undoing(usesOf(before, gone)), ...usesOf(after, come)];
  // A close only moves what was earned into equity, and must always be possible. A caution says what it does.
  if (entries.some(({ closing }) => closing)) return withUses(after, uses);
  const [only, second] = entries;
  return withinLimits(after, uses, only && !second && !only.origin && !only.reverses ? only.lines : []);
};
