import type { Books } from "../../books/books";
import type { SheetInfo, Workbook } from "../../excel/workbook";
import type { SheetLayout } from "../../sheets/layout";
import { cellAddress } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import type { NewNotice, Notices } from "../notices";
import { withNotes } from "./place-notes";
import { readNotes, type Annotated, type Made, type Note } from "./read-notes";

const LINES_TO_NAME = 3;

function goneNotice(tab: string, lines: readonly string[]): NewNotice {
  const named =
    lines.slice(0, LINES_TO_NAME).join("; ") + (lines.length > LINES_TO_NAME ? " and others" : "");
  return {
    title: "Some notes moved below the report",
    message: `“${tab}” no longer has a line for ${named}. The notes that were beside it are now at the foot of the sheet.`,
  };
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

/** Carries what users put on a statement over to its next drawing. */
export class NoteKeeper {
  /** By sheet id. If Excel fails once a sheet is cleared, the next run has its notes from here. */
  private readonly unwritten = new Map<string, Annotated>();

  constructor(
    private readonly workbook: Workbook,
    private readonly notices: Notices,
  ) {}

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

  async drawWith(
    { sheet, books, dateSystem }: Redrawing,
    annotated: Annotated | undefined,
    made: Made,
    draw: (layout: SheetLayout) => Promise<unknown>,
  ): Promise<void> {
    const kept = annotated?.notes.length ? withNotes(made, annotated, books.chart, dateSystem) : undefined;
    if (annotated && kept) this.unwritten.set(sheet.id, annotated);
    await draw(kept?.layout ?? made.layout);
    this.unwritten.delete(sheet.id);
    if (kept?.gone.length) this.notices.add(goneNotice(sheet.name, kept.gone));
  }
}
