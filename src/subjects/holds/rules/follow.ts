import type { Books } from "../../../books/books";
import { retaggedBetween } from "../../../books/dimensions/retagging";
import { entryNumbered } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { gather } from "../../../values/lists";
import type { Follower } from "../../../books/rule";
import { withinLimits } from "./breach";
import { withUses } from "./count";
import { holdReleasedBy } from "./holds";
import { withHolds, type Hold } from "./model";
import { isRenamed, respelled } from "./renames";
import { everythingLimited, limitsOver, undoing, usesOf } from "./uses";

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
  if (before.dimensions !== books.dimensions && isRenamed(before, books)) return respelled(books);
  const releases = releasesBy(books, entries);
  const holds = releases.map(({ ended }) => ended);
  const after = holds.length > 0 ? withHolds(books, holds) : books;
  if (after.limits.isEmpty()) return after;

  const retagged = retaggedBetween(before, after).filter((number) => number <= before.entries.size);
  const retaggedIn = (version: Books): Entry[] =>
    retagged.flatMap((number) => entryNumbered(version, number) ?? []);
  const posted = entries.flatMap(({ number }) => entryNumbered(after, number) ?? []);
  const [gone, come] = isRearranged(before, after)
    ? [everythingLimited(before), everythingLimited(after)]
    : [
        { entries: retaggedIn(before), holds: releases.map(({ open }) => open) },
        { entries: [...retaggedIn(after), ...posted], holds },
      ];
  const uses = [...undoing(usesOf(before, gone)), ...usesOf(after, come)];
  // A close only moves what was earned into equity, and must always be possible. A caution says what it does.
  if (entries.some(({ closing }) => closing)) return withUses(after, uses);
  const [only, second] = entries;
  return withinLimits(after, uses, only && !second && !only.origin && !only.reverses ? only.lines : []);
};
