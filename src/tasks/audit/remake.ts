import { Refused } from "../../books/refusal";
import type { Verified } from "../../journal/audit";
import type { Tip } from "../../journal/tip";
import { LATEST_FRAME, latestLayout } from "../../reports/layouts";
import type { ShownSheet } from "../../sheets/shown";
import { correctedFigures, type CorrectedFigure } from "./compare-figures";
import { isPossibleLayout, rebuildAt } from "./corrections";
import { derivationOf, type Derivation, type Rebuilt } from "./derived";
import { findingAt, type Finding } from "./findings";

/** A sheet that bears our stamp. */
export interface Stamped {
  readonly sheet: ShownSheet;
  readonly derivation: Derivation;
}

/** What the books at a sheet's checkpoint give for it. */
export interface Remade extends Rebuilt {
  readonly tip: Tip;
}

export function stampedIn(sheets: readonly ShownSheet[]): Stamped[] {
  return sheets.flatMap((sheet) => {
    const derivation = derivationOf(sheet);
    return derivation ? [{ sheet, derivation }] : [];
  });
}

/** Makes the sheet again, at the checkpoint and in the layout that it names, or says why that can't be done. */
export function remake({ sheet, derivation }: Stamped, journal: Verified): Remade | Finding {
  const { checkpoint, layout, frame, earlierLayouts, stampRows } = derivation;
  const about = (row: number, message: string): Finding => findingAt(sheet.name, { row, column: 0 }, message);
  const books = journal.snapshots.get(checkpoint.rows);
  if (!books || journal.rows[checkpoint.rows - 1]?.row.hash !== checkpoint.hash) {
    return about(
      stampRows.checkpoint,
      "It names a checkpoint that this Journal never had, so it comes from other books, or the Journal was rewritten since. Make it again.",
    );
  }
  if (layout > latestLayout(earlierLayouts) || frame > LATEST_FRAME) {
    const message =
      "It names a layout that this version doesn't know, so it wasn't checked. Either a later version made it, or its stamp was changed. Update Witness Books, and don't rely on the sheet until it verifies.";
    return { ...about(stampRows.layout, message), isNewer: true };
  }
  if (!isPossibleLayout(derivation, books)) {
    const message =
      "It names a layout that never existed for these books, so its stamp was changed. Make it again.";
    return about(stampRows.layout, message);
  }
  const tip = { books, checkpoint };
  const rebuilt = rebuildAt(derivation, tip, layout);
  if (!(rebuilt instanceof Refused)) return { ...rebuilt, tip };
  return about(
    stampRows.layout,
    `The books at its checkpoint give no such report, so its stamp was changed. ${rebuilt.message}`,
  );
}

export const isRemade = (result: Remade | Finding): result is Remade => "tip" in result;

/** How the books as they now stand differ from a sheet that was made earlier. Undefined when they give the same. */
export function figuresMovedSince(
  derivation: Derivation,
  then: Remade,
  now: Tip,
): CorrectedFigure[] | undefined {
  if (then.tip.checkpoint.rows === now.checkpoint.rows) return undefined;
  const today = rebuildAt(derivation, now, derivation.layout);
  if (today instanceof Refused) return [];
  const figures = correctedFigures(now.books, then.stated, today.stated);
  return figures.length > 0 ? figures : undefined;
}
