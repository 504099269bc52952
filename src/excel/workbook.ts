import type { ColumnLayout, DropDown, SheetLayout, Style, StyledArea } from "../sheets/layout";
import type { StampLines } from "../sheets/stamp-lines";
import type { Area, Cell, OutputCell } from "../values/cell";
import type { DateSystem } from "../values/day";
import type { OnProgress } from "../values/progress";

/** How much of each sheet's top left corner a survey reads: enough to know the sheet by its heading. */
export const CORNER = { rows: 8, columns: 26 } as const;

export interface SheetInfo {
  /** Survives renaming. */
  readonly id: string;
  readonly name: string;
  readonly isProtected: boolean;
  readonly isHidden: boolean;
  /** From A1 to the last cell that holds something. */
  readonly rows: number;
  readonly columns: number;
  readonly corner: readonly (readonly Cell[])[];
  /** That of a statement, a cover or a tie-out, wherever it stands. */
  readonly stamp?: StampLines;
}

export interface DateFinding {
  readonly dateSystem: DateSystem;
  /** The workbook is read-only, shows no date and gives no file, so this is a guess, which `assumeDateSystem` can better. */
  readonly isDateSystemAssumed?: boolean;
}

export interface Survey extends DateFinding {
  readonly sheets: readonly SheetInfo[];
}

export interface Place {
  readonly sheetId: string;
  readonly area: Area;
}

/** What a cell has besides its contents. */
export interface CellLook {
  readonly style: Style;
  /** Its value is that of a formula in another cell. */
  readonly isSpilled: boolean;
}

/** Cells to write from a top left corner. Every row has the same length, and "" clears a cell. */
export interface Block {
  readonly sheetId: string;
  readonly row: number;
  readonly column: number;
  readonly cells: readonly (readonly OutputCell[])[];
  /** Leave the sheet protected even if it wasn't. A sheet that was protected always is again. */
  readonly protect?: boolean;
}

/** An Excel Table, as it stands. */
export interface TableInfo {
  /** Survives renaming. */
  readonly id: string;
  readonly name: string;
  readonly headers: readonly string[];
  /** Its cells, without the headers and the totals. */
  readonly body: Area;
  readonly showsHeaders: boolean;
  readonly showsTotals: boolean;
  readonly isFiltered: boolean;
}

/** A table's new size and contents. The cells that it grows over must be empty. */
export interface TableRefill {
  readonly sheetId: string;
  readonly table: TableInfo;
  /** It starts where the table's body does now. */
  readonly body: Area;
  /** Those that are new or are renamed, by their place in the table. */
  readonly columns: readonly {
    readonly index: number;
    readonly header: string;
    readonly added?: { readonly layout: ColumnLayout; readonly headerStyle: Style };
  }[];
  readonly blocks: readonly Block[];
}

/** Something that this add-in didn't do itself. It is a cue to look, and says nothing of the cells. */
export interface Change {
  readonly sheetId: string;
  readonly kind: "edited" | "moved" | "sorted" | "protection" | "sheetDeleted" | "sheetAdded";
  /** The cells of an edit, when they are one block. "moved" is inserted or deleted rows, columns or cells. */
  readonly area?: Area;
  /** Made by a co-author. */
  readonly isRemote: boolean;
}

/** What some cells must hold for a write to go ahead. They are read in the write's own first round trip. */
export interface Precondition {
  readonly places: readonly Place[];
  /** What Excel must count dates from. */
  readonly dateSystem?: DateSystem;
  readonly holds: (cells: Cell[][][]) => boolean;
}

/** How Excel has the workbook open. Either can change at any time, and raises no event. */
export interface Modes {
  readonly isReadOnly: boolean;
  /** Excel then takes no new result from a `WB.` formula. */
  readonly isCalculationManual: boolean;
}

export interface CheckResult {
  readonly assumption: string;
  /** "noted" is a fact about this Excel, and "skipped" a check that a read-only workbook doesn't allow. */
  readonly outcome: "passed" | "failed" | "noted" | "skipped" | "notTestable";
  /** What Excel did or, when code can't try it, how to try it by hand. */
  readonly seen: string;
}

/** Something went wrong in Excel. The message is for the user, and says what to do. */
export class WorkbookError extends Error {}

export class ReadOnlyWorkbook extends WorkbookError {
  constructor() {
    super(
      "This workbook is open read-only, so nothing was recorded or changed. To work in it, open it for editing.",
    );
  }
}

/** A write's precondition didn't hold, so nothing was written. */
export class PreconditionFailed extends WorkbookError {
  constructor(message = "Someone else is changing the books at this moment. Wait a little, and try again.") {
    super(message);
  }
}

/**
 * All that the add-in asks of Excel. Calls run one at a time, wait while a cell is being edited, are
 * paged to stay under Excel's size limits, and reject with a WorkbookError.
 */
export interface Workbook {
  /** As they were at the last call, each of which looks. */
  modes(): Modes;
  /** Looks now, for when the user may have changed one, or the date system. */
  refreshModes(): Promise<void>;
  onModes(listener: (modes: Modes) => void): void;
  /** Rejects with ReadOnlyWorkbook, as every call that changes the workbook does. */
  requireWritable(): Promise<void>;
  /** Turns manual calculation off, which Excel does for every open workbook. */
  calculateAutomatically(): Promise<void>;
  sheets(): Promise<SheetInfo[]>;
  /** Found afresh. Where no sheet shows a date, that takes the workbook's file or a write, so ask only when it matters. */
  dateSystem(sheets: readonly SheetInfo[]): Promise<DateFinding>;
  assumeDateSystem(dateSystem: DateSystem): void;
  /** Told when a call finds that the date system has changed. */
  onDateSystem(listener: () => void): void;
  /** The sheets and the date system together. */
  survey(): Promise<Survey>;
  /** One full rectangle for each place. Small places share one round trip. */
  read(places: readonly Place[], onProgress?: OnProgress): Promise<Cell[][][]>;
  readLooks(place: Place): Promise<CellLook[][]>;
  /**
   * Writes the blocks in order, lifting protection, and any filter that hides one of their rows, then reads them back and
   * rejects if any cell differs. Text stays text. After a rejection, any part may have been written.
   */
  write(blocks: readonly Block[], onProgress?: OnProgress, onlyIf?: Precondition): Promise<void>;
  /** Draws a new sheet, or draws over the sheet `replacing`, which keeps its name and its comments. Gives the sheet's id. */
  draw(layout: SheetLayout, replacing?: string, onProgress?: OnProgress): Promise<string>;
  tables(sheetId: string): Promise<TableInfo[]>;
  /** Resizes a table and writes its cells, so that it stays the same table. Its filter is cleared, and its sort kept. */
  refillTable(refill: TableRefill, onProgress?: OnProgress): Promise<void>;
  /** The cells that have a threaded comment. Pop-up notes show only in the `file`. */
  commentedCells(sheetId: string): Promise<Area[]>;
  /** How many shapes, pictures and charts of the user's lie on a sheet. */
  countDrawings(sheetId: string): Promise<number>;
  removeDrawings(sheetId: string): Promise<void>;
  /** The workbook as Excel would save it. It rejects where Excel gives add-ins no file, as on the web it may not. */
  file(onProgress?: OnProgress): Promise<Uint8Array>;
  /** Inserts whole empty rows above `row`, lifting protection as needed. */
  insertRows(sheetId: string, row: number, count: number): Promise<void>;
  /** Lays out the columns under a heading that was added to a sheet, and styles the heading. */
  styleColumns(sheetId: string, layout: ColumnLayout, heading: StyledArea): Promise<void>;
  /** Sets the drop-down of an area, in place of any that it had. */
  setDropDown(sheetId: string, dropDown: DropDown): Promise<void>;
  /** Brings a sheet to the front, and selects the area. */
  show(sheetId: string, area?: Area): Promise<void>;
  /** Undefined when the selection isn't one block of cells. */
  selection(): Promise<Place | undefined>;
  onChange(listener: (change: Change) => void): Promise<void>;
  /**
   * Told when cells are formatted or rows hidden, by anyone. Other changes to a sheet's look raise no event. A
   * read-only workbook raises none at all, so once it can be edited, the listener is told of every sheet.
   */
  onRestyle(listener: (sheetId: string) => void): Promise<void>;
  onSelection(listener: () => void): Promise<void>;
  /** Told when a call starts, and stops, waiting on Excel for longer than a moment. */
  onWaiting(listener: (isWaiting: boolean) => void): void;
  /** Tries what the add-in assumes of Excel, on a scratch sheet that it removes again. */
  check(onProgress?: OnProgress): Promise<CheckResult[]>;
  /** Has the add-in start whenever this workbook is opened. */
  loadWithDocument(): Promise<void>;
  /** False for an .xlsx that is known to be too large for `openCopy` in this Excel. */
  canOpenCopy(file: Uint8Array): boolean;
  /** Opens an .xlsx as a new workbook, beside this one. */
  openCopy(file: Uint8Array): Promise<void>;
}
