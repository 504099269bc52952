import type { Books } from "../../books/books";
import { Refused } from "../../books/refusal";
import { requireHeldFrom } from "../../books/rollover/cut-over";
import { buildReport } from "../../reports/build";
import { longDay, type Day } from "../../values/day";
import { isMonth, type Month } from "../../values/month";
import type { Work } from "../../values/progress";
import { shorten } from "../../values/text";
import { partsOf, type IncludedPart, type Part } from "./contents";
import { cautionsOn, PACK_COVER_TAB, packCover } from "./cover";
import { lastDayOf } from "./rules/commentary";
import type { SavedPack } from "./rules/model";
import { findPack } from "./saved";

/** A pack for one month, ready to be drawn in the workbook or written to a file. */
export interface PackPlan {
  readonly pack: SavedPack;
  readonly to: Day;
  /** The cover is the first. */
  readonly parts: readonly [IncludedPart, ...Part[]];
  /** What the sender should know before sending it. */
  readonly notices: readonly string[];
}

function endOfMonth(books: Books, month: Month): Day {
  if (!isMonth(month)) {
    throw new Refused(
      "bad-date",
      `“${shorten(month, 40)}” isn't a month. Write it as YYYY-MM, such as 2026-01.`,
    );
  }
  const [to, first] = [lastDayOf(month), books.span?.first];
  requireHeldFrom(books, to);
  if (!first)
    throw new Refused("no-entries", "Nothing has been posted yet, so there is nothing to put in a pack.");
  if (first <= to) return to;
  throw new Refused(
    "bad-period",
    `The first entry is dated ${longDay(first)}. Choose that month or a later one.`,
  );
}

function covenantNotices(parts: readonly Part[]): string[] {
  const figures = parts.find(({ report }) => report?.request.name === "ratios")?.report?.figures ?? [];
  return [...figures].flatMap(([key, result]) =>
    key.startsWith("covenant.") && result !== "Met"
      ? [`The covenant “${key.slice("covenant.".length)}” is ${String(result).toLowerCase()}.`]
      : [],
  );
}

/** Without a name, the first pack of the books. Throws Refused. */
export function* planPack(books: Books, month: Month, name?: string): Work<PackPlan> {
  const [pack, to] = [findPack(books, name), endOfMonth(books, month)];
  const parts = yield* partsOf(books, pack, to);
  const cover = {
    tab: PACK_COVER_TAB,
    title: packCover.title,
    report: buildReport(books, packCover, { to, of: pack.name }),
  };
  const notices = [
    ...covenantNotices(parts),
    ...cautionsOn(books, parts, to),
    ...books.subjects.flatMap(({ coverRemarks }) => coverRemarks?.(books, to) ?? []),
    ...parts.flatMap(({ title, leftOut }) => (leftOut ? [`Left out: ${title}. ${leftOut}`] : [])),
  ];
  return { pack, to, parts: [cover, ...parts], notices };
}
