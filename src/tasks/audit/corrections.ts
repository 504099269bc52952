import type { Books } from "../../books/books";
import { Refused } from "../../books/refusal";
import { ownFormatOf } from "../../books/rollover/model";
import type { Tip } from "../../journal/tip";
import { atLayout, latestLayout } from "../../reports/layouts";
import type { LayoutChange } from "../../reports/report";
import { contradicts, correctedFigures, type CorrectedFigure } from "./compare-figures";
import type { Derivation, Rebuilt } from "./derived";

/** How a sheet in an earlier layout differs from what today's gives for the same request and checkpoint. */
export interface Correction {
  /** Empty when the request is now refused. */
  readonly figures: readonly CorrectedFigure[];
  /** Why no such sheet is made any more. */
  readonly refusal?: string;
  readonly reasons: readonly string[];
}

/** Whether some version made sheets of that layout from books of that format. Else anyone could claim a wrong figure. */
export function isPossibleLayout(
  { earlierLayouts, layout }: Derivation,
  { rollover, format }: Books,
): boolean {
  const own = ownFormatOf(rollover, format);
  const since = earlierLayouts.slice(layout - 1);
  return layout >= 1 && since.every(({ before }) => (before.correctsFormat ?? own) >= own);
}

/** The sheet as that layout makes it. */
export function rebuildAt(
  { earlierLayouts, rebuild }: Derivation,
  tip: Tip,
  layout: number,
): Rebuilt | Refused {
  try {
    return rebuild({ ...tip, books: atLayout(tip.books, earlierLayouts, layout) });
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

/** The changes since the sheet's layout that alter its figures, found by making them one at a time. */
function changesThatMatter(
  derivation: Derivation,
  tip: Tip,
  shown: Rebuilt,
  today: Rebuilt | Refused,
): LayoutChange[] {
  const changes = derivation.earlierLayouts.slice(derivation.layout - 1).map(({ before }) => before);
  const between = changes
    .slice(1)
    .map((_, index) => rebuildAt(derivation, tip, derivation.layout + index + 1));
  const versions = [shown, ...between, today];
  return changes.filter(({ correctsFormat }, index) => {
    const [earlier = shown, later = today] = versions.slice(index);
    if (earlier instanceof Refused) return !(later instanceof Refused);
    if (later instanceof Refused) return true;
    if (correctsFormat) return correctedFigures(tip.books, earlier.stated, later.stated).length > 0;
    return contradicts(tip.books, earlier.stated, later.stated);
  });
}

/** Undefined when today's layout gives the same figures as the sheet's own, which gave `shown`. */
export function correctionOf(derivation: Derivation, tip: Tip, shown: Rebuilt): Correction | undefined {
  const latest = latestLayout(derivation.earlierLayouts);
  if (derivation.layout === latest) return undefined;
  const today = rebuildAt(derivation, tip, latest);
  const figures = today instanceof Refused ? [] : correctedFigures(tip.books, shown.stated, today.stated);
  const refusal = today instanceof Refused ? today.message : undefined;
  if (figures.length === 0 && !refusal) return undefined;
  const reasons = changesThatMatter(derivation, tip, shown, today).map(({ reason }) => reason);
  return reasons.length > 0 ? { figures, refusal, reasons } : undefined;
}
