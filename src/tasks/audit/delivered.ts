import type { Books } from "../../books/books";
import { frozenThrough } from "../../books/periods/model";
import { addDays, earlierOf, laterOf, monthEnd, monthStart, type Day } from "../../values/day";

/** The last day of the period that a reader was given, and how that is known. */
export interface Delivered {
  readonly through: Day;
  readonly basis: "package" | "cover" | "lock" | "signOff" | "month";
  /** As far as the period was surely over. Any days after it are of a month that was still under way. */
  readonly sureThrough: Day;
}

type Clue = Omit<Delivered, "sureThrough">;

interface Clues {
  /** The books as they stood at the checkpoint. */
  readonly then: Books;
  /** The latest day on which any of its rows was recorded. */
  readonly recorded: Day;
  /** The last days of any packages in the present workbook that were made at that checkpoint. */
  readonly covers: readonly Day[];
}

/**
 * A checkpoint doesn't say which period went with it. The latest day that the books point to is taken, since an
 * entry wrongly listed as dated back costs the reader a glance, and one that is missed may mislead them. The
 * poster's clock only tells what is sure, because anyone can set it back.
 */
export function deliveredBy({ then, recorded, covers }: Clues): Delivered | undefined {
  const locked = frozenThrough(then.periods);
  const signed = then.checklists.work.filter(({ signOffs }) => signOffs.size > 0).keys();
  const stated = [
    ...covers.map((through): Clue => ({ through, basis: "cover" })),
    ...(locked ? [{ through: locked, basis: "lock" } as const] : []),
    ...[...signed].map((through): Clue => ({ through, basis: "signOff" })),
  ];
  const clues = [
    ...stated,
    ...(then.span ? [{ through: monthEnd(then.span.last), basis: "month" } as const] : []),
  ];
  const latest = clues.find(({ through }) => clues.every((other) => other.through <= through));
  const lastMonthOver = addDays(monthStart(recorded), -1);
  const over = stated.map(({ through }) => through).reduce(laterOf, lastMonthOver);
  return latest && { ...latest, sureThrough: earlierOf(over, latest.through) };
}

/** Whether an entry of that day and kind changes the period. A closing entry is always dated in it, and changes no result. */
export function isDatedBack(date: Day, kind: string, through: Day | undefined): boolean {
  return through !== undefined && date <= through && kind !== "closing";
}
