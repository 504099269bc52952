import type { Books } from "../../books/books";
import { frozenThrough } from "../../books/periods/model";
import { earlierOf, monthEnd, type Day } from "../../values/day";

/** The last day of the period that a reader was given, and how that is known. */
export interface Delivered {
  readonly through: Day;
  readonly basis: "package" | "cover" | "lock" | "signOff" | "month" | "recorded";
}

interface Clues {
  /** The books as they stood at the checkpoint. */
  readonly then: Books;
  /** The day on which its last row was recorded. */
  readonly recorded: Day;
  /** The last days of any packages in the present workbook that were made at that checkpoint. */
  readonly covers: readonly Day[];
}

/** Books are delivered by whole months, but days that hadn't come yet were no part of them. */
function byEntries({ then: { span }, recorded }: Clues): Delivered[] {
  if (!span) return [];
  const through = earlierOf(monthEnd(span.last), recorded);
  return [{ through, basis: through === monthEnd(span.last) ? "month" : "recorded" }];
}

/**
 * A checkpoint doesn't say which period went with it. The latest day that the books point to is taken, since an
 * entry wrongly listed as dated back costs the reader a glance, and one that is missed may mislead them.
 */
export function deliveredBy(clues: Clues): Delivered | undefined {
  const { then, covers } = clues;
  const locked = frozenThrough(then.periods);
  const signed = then.checklists.work.filter(({ signOffs }) => signOffs.size > 0).keys();
  const candidates = [
    ...covers.map((through): Delivered => ({ through, basis: "cover" })),
    ...(locked ? [{ through: locked, basis: "lock" } as const] : []),
    ...[...signed].map((through): Delivered => ({ through, basis: "signOff" })),
    ...byEntries(clues),
  ];
  return candidates.find(({ through }) => candidates.every((other) => other.through <= through));
}

/** Whether an entry of that day and kind changes the period. A closing entry is always dated in it, and changes no result. */
export function isDatedBack(date: Day, kind: string, through: Day | undefined): boolean {
  return through !== undefined && date <= through && kind !== "closing";
}
