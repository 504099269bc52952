import type { Books } from "../books/books";
import type { EarlierLayout, LayoutChange, ReportDefinition } from "./report";

declare module "../books/books" {
  interface Books {
    /** Set only to rebuild an earlier sheet. It travels with the books, so it reaches all that the sheet draws on. */
    readonly undoneChanges?: ReadonlySet<LayoutChange>;
  }
}

/** Whether the sheet being rebuilt was made before the change. False for everything that is made today. */
export function predates(books: Books, change: LayoutChange): boolean {
  return books.undoneChanges?.has(change) ?? false;
}

export function latestLayout(earlier: readonly EarlierLayout[]): number {
  return earlier.length + 1;
}

/** The books, marked so that a sheet with these earlier layouts is made from them in that layout. */
export function atLayout(books: Books, earlier: readonly EarlierLayout[], layout: number): Books {
  return { ...books, undoneChanges: new Set(earlier.slice(layout - 1).map(({ before }) => before)) };
}

/** The layout in which the sheet is made from these books: the latest, unless they come from `atLayout`. */
export function layoutOf(books: Books, earlier: readonly EarlierLayout[]): number {
  return latestLayout(earlier.filter(({ before }) => !predates(books, before)));
}

/** The report's definition in the layout that is being made. */
export function definitionFor(books: Books, latest: ReportDefinition): ReportDefinition {
  return (latest.earlierLayouts ?? [])
    .filter(({ before }) => predates(books, before))
    .reduceRight((later, { was }) => ({ ...later, ...was?.(later) }), latest);
}

/**
 * The change from frame 1 to frame 2. A frame is what all sheets have in common, so it has a version of its own, and
 * no report lists this among its earlier layouts.
 */
export const STAMP_AT_FOOT: LayoutChange = {
  reason: "Earlier versions put the stamp under the title, and drew every row and column of a report.",
};

export const LATEST_FRAME = 2;

/** The frame in which sheets are made from these books: the latest, unless they come from `inFrame`. */
export function frameOf(books: Books): number {
  return predates(books, STAMP_AT_FOOT) ? 1 : LATEST_FRAME;
}

/** The books, marked so that sheets are made from them in that frame. It goes after `atLayout`. */
export function inFrame(books: Books, frame: number): Books {
  if (frame > 1) return books;
  return { ...books, undoneChanges: new Set([...(books.undoneChanges ?? []), STAMP_AT_FOOT]) };
}

/** The layout before a row's label or a column's header was reworded. */
export function beforeRewording(then: string, now: string): EarlierLayout {
  const reworded = <Text>(text: Text): Text | string => (text === now ? then : text);
  return {
    before: { reason: `“${now}” read “${then}”.` },
    was: (later) => ({
      build(books, period) {
        const report = later.build(books, period);
        return {
          ...report,
          columns: report.columns.map((column) => ({ ...column, header: reworded(column.header) })),
          rows: report.rows.map((row) => ({ ...row, cells: row.cells.map(reworded) })),
        };
      },
    }),
  };
}
