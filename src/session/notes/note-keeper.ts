import type { Books } from "../../books/books";
import type { SheetInfo, Workbook } from "../../excel/workbook";
import type { SheetLayout } from "../../sheets/layout";
import { cellAddress, type Area } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import type { Made } from "../remake-statement";
import { displacements, withNotes } from "./place-notes";
import { readNotes, type Annotated, type Note } from "./read-notes";

const [LINES_TO_NAME, COMMENTS_TO_NAME] = [3, 20];

function listOf(items: readonly string[], most: number): string {
  return items.slice(0, most).join("; ") + (items.length > most ? " and others" : "");
}

function goneRemark(tab: string, lines: readonly string[]): string {
  return `“${tab}” no longer has a line for ${listOf(lines, LINES_TO_NAME)}. The notes that were beside it are now at the foot of the sheet.`;
}

/** A statement sheet that is about to be drawn over. */
export interface Redrawing {
  readonly sheet: SheetInfo;
  readonly dateSystem: DateSystem;
  readonly books: Books;
  /** The statement as it was drawn, if that is known. */
  readonly drawn?: Made;
  /** The addresses at which the sheet fails to verify. */
  readonly faults: readonly string[];
}

/** The same with the user's cells on it, if they can be told apart, and the statement as it is now. */
export interface Prepared {
  readonly redrawing: Redrawing;
  readonly annotated: Annotated | undefined;
  readonly made: Made;
}

/**
 * Excel's own comments stay in their cells, since one that was made anew would lose its author and date. Lists those
 * that would then be on another line, or gives "".
 */
export function strayComments(
  cells: readonly Area[],
  { redrawing: { books, dateSystem }, annotated, made }: Prepared,
): string {
  const strays = annotated
    ? displacements(cells, made, annotated, books.chart, dateSystem)
    : cells.map(({ row, column }) => `${cellAddress(row, column)} may belong elsewhere`);
  return listOf(strays, COMMENTS_TO_NAME);
}

/** Carries what users put on a statement over to its next drawing. */
export class NoteKeeper {
  /** By sheet id. If Excel fails once a sheet is cleared, the next run has its notes from here. */
  private readonly unwritten = new Map<string, Annotated>();

  constructor(private readonly workbook: Workbook) {}

  holdsNotesOf(sheetId: string): boolean {
    return this.unwritten.has(sheetId);
  }

  /**
   * A note that spoils the sheet within the report's columns is marked to move aside. Undefined when the user's
   * cells can't be told from the report's, or spoil the sheet from beside it.
   */
  async read({ sheet, dateSystem, books, drawn, faults }: Redrawing): Promise<Annotated | undefined> {
    const hasRemovedMemos = books.upkeep.redacted.size > 0;
    const found = drawn && (await readNotes(this.workbook, { sheet, dateSystem, drawn, hasRemovedMemos }));
    const unwritten = this.unwritten.get(sheet.id);
    if (unwritten && unwritten.notes.length > (found?.notes.length ?? 0)) return unwritten;
    const isAtFault = ({ row, column }: Note): boolean => faults.includes(cellAddress(row, column));
    if (!found || found.notes.some((note) => note.column >= found.headers.length && isAtFault(note)))
      return undefined;
    return {
      ...found,
      notes: found.notes.map((note) => (isAtFault(note) ? { ...note, isInside: true } : note)),
    };
  }

  /** Gives what to tell the user, if any notes lost their line. */
  async drawWith(
    { redrawing: { sheet, books, dateSystem }, annotated, made }: Prepared,
    draw: (layout: SheetLayout) => Promise<unknown>,
  ): Promise<string | undefined> {
    const kept = annotated?.notes.length ? withNotes(made, annotated, books.chart, dateSystem) : undefined;
    if (annotated && kept) this.unwritten.set(sheet.id, annotated);
    await draw(kept?.layout ?? made.layout);
    this.unwritten.delete(sheet.id);
    return kept?.gone.length ? goneRemark(sheet.name, kept.gone) : undefined;
  }
}
