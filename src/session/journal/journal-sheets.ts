import { indexInSteps } from "../../books/ledger/ledger";
import { PreconditionFailed, WorkbookError, type Precondition, type Workbook } from "../../excel/workbook";
import type { Appended } from "../../journal/append";
import { checkpointText } from "../../journal/checkpoint";
import { missingRows, type PlacedRow } from "../../journal/read";
import { cellsOf, COLUMNS, isBlank, isRow, RowReader, type Row } from "../../journal/row";
import type { Tip } from "../../journal/tip";
import { hasUpgrade } from "../../journal/upgrade";
import { draftRowsOf } from "../../tasks/repair/draft-rows";
import type { RepairPlan } from "../../tasks/repair/plan";
import { booksSheet, CHECKPOINT_ROW } from "../../sheets/books-sheet";
import { journalSheet } from "../../sheets/journal-sheet";
import type { SheetLayout } from "../../sheets/layout";
import type { DateSystem } from "../../values/day";
import { finishInSlices } from "../../values/progress";
import { assumedDatesNotice, lostPostingsNotice, type JournalListener } from "./messages";
import type { OpenPackage } from "../open-package";
import { findOwnSheets } from "../own-sheets";
import { RecentPostings, type DeviceStorage } from "./recent-postings";
import { RecoveryCopy } from "./recovery-copy";
import { restoreSheets } from "./restore-sheets";
import { readJournal, type JournalReading } from "./read-journal";
import type { Standing } from "../standing";
import type { UpgradeConsent } from "../upgrade-consent";
import { finishInterruptedWork, protectAgain } from "./finish-interrupted";
import type { Mending } from "./mending";

interface SheetLocations {
  readonly sheetId: string;
  readonly booksSheetId: string;
  readonly checkpointRow: number;
}

/** The Journal as last verified. It is what a hand edit is put back from. */
interface VerifiedJournal extends SheetLocations {
  tip: Tip;
  /** In sequence. */
  readonly rows: PlacedRow[];
  /** The lowest row on the sheet, which isn't the last in sequence once the sheet is sorted. */
  bottom: PlacedRow;
}

function cutShort(sheet: string, rows: number, rowsExpected: number): Standing {
  return { status: "damaged", problems: [{ sheet, ...missingRows(rows + 1, rowsExpected, rows + 2) }] };
}

/**
 * Keeps the Journal and Books sheets and the verified books in step. It is the only writer of new records, and
 * so the place where an upgrade waits for the user's consent. Its calls must not overlap.
 */
export class JournalSheets {
  dateSystem: DateSystem = 1900;
  private verified?: VerifiedJournal;
  private readonly recovery: RecoveryCopy;
  private readonly recent: RecentPostings;

  constructor(
    private readonly workbook: Workbook,
    private readonly listener: JournalListener,
    private readonly upgrade: UpgradeConsent,
    private readonly openPackage: OpenPackage,
    storage: DeviceStorage,
  ) {
    this.recovery = new RecoveryCopy(workbook, listener);
    this.recent = new RecentPostings(storage);
  }

  get sheetIds(): { readonly journal?: string; readonly books?: string; readonly cover?: string } {
    const cover = this.openPackage.cover.get()?.sheetId;
    return { journal: this.verified?.sheetId, books: this.verified?.booksSheetId, cover };
  }

  get isRecoveryCopyDue(): boolean {
    return this.recovery.isDue;
  }

  /** The posted rows, in sequence. */
  rows(): Row[] {
    return this.verified?.rows.map(({ row }) => row) ?? [];
  }

  /** The same, each with its row on the sheet. */
  placedRows(): PlacedRow[] {
    return [...(this.verified?.rows ?? [])];
  }

  /** The sheet rows, from 1, of an entry's lines. */
  placesOf(entry: number): number[] {
    return (this.verified?.rows ?? []).filter(({ row }) => row.entry === entry).map(({ at }) => at);
  }

  holds({ seq, hash }: Pick<Row, "seq" | "hash">): boolean {
    return this.verified?.rows[seq - 1]?.row.hash === hash;
  }

  /**
   * Reads and verifies the whole Journal, and puts back what was edited since it last verified, if it may. It never
   * mends a read-only workbook, nor a package that is to be left alone.
   */
  async verify(wanted: Mending): Promise<Standing> {
    const { workbook, listener, verified } = this;
    let reading = await readJournal(workbook, listener.onProgress);
    this.openPackage.found(reading.sheets.cover);
    const { isReadOnly } = workbook.modes();
    let mending = isReadOnly || this.openPackage.isLeftAlone ? "nothing" : wanted;
    const wasEdited = verified !== undefined && this.isRestorable(reading, verified);
    if (wasEdited && mending !== "nothing") {
      await restoreSheets(workbook, { ...verified, rows: this.rows() }, listener);
      reading = await readJournal(workbook, listener.onProgress);
      // With the undo list gone already, there is nothing to be saved by waiting.
      mending = "everything";
    }
    const { audit, sheets } = reading;
    const { journal, books } = sheets;
    this.dateSystem = reading.dateSystem;
    if (reading.isDateSystemAssumed) listener.onNotice(assumedDatesNotice(reading.dateSystem));
    if (audit.status !== "verified") return audit;
    if (audit.rows.length === 0 && !sheets.recovery) return { status: "no-books" };
    if (!journal || !books || !sheets.checkpoint) {
      return { status: "damaged", problems: sheets.problems };
    }
    // A Journal that is sound but cut short can't be put back here, so it mustn't pass.
    if (isReadOnly && wasEdited) return cutShort(journal.name, audit.rows.length, verified.rows.length);
    const { rows, hasWritten } =
      mending === "nothing"
        ? { rows: [...audit.rows], hasWritten: false }
        : await finishInterruptedWork(workbook, audit, { journal, books }, listener);
    if (hasWritten) mending = "everything";
    if (mending === "everything") await protectAgain(workbook, [journal, books], listener);
    const { tip } = this.adopt(audit.tip, rows, {
      sheetId: journal.id,
      booksSheetId: books.id,
      checkpointRow: mending === "nothing" ? sheets.checkpointRow : CHECKPOINT_ROW,
    });
    await this.recovery.catchUp(sheets.recovery, this.rows(), mending);
    const lacking = this.recovery.rowsBeyondJournal;
    if (isReadOnly && lacking > 0) return cutShort(journal.name, rows.length, rows.length + lacking);
    if (tip !== verified?.tip) await finishInSlices(indexInSteps(tip.books), listener.onProgress);
    return { status: "verified", ...tip };
  }

  /**
   * The rows first, then the checkpoint: a posting is complete, and counts, as soon as its last row is in.
   * Each step goes ahead only if the Journal ends as expected, which takes reading three rows however long it is.
   */
  async write({ rows, tip }: Appended): Promise<void> {
    const { workbook, listener, verified } = this;
    this.requireConsentFor(rows);
    if (!verified) return this.drawFirstSheets(rows, tip);
    const placed = rows.map((row, index) => ({ row, at: verified.bottom.at + index + 1 }));
    const bottom = placed.at(-1) ?? verified.bottom;
    const after = verified.tip.checkpoint.hash;
    const block = { sheetId: verified.sheetId, row: verified.bottom.at, column: 0, cells: rows.map(cellsOf) };
    await workbook.write(
      [{ ...block, protect: true }],
      listener.onProgress,
      this.endsWith(verified, verified.bottom),
    );
    const checkpoint = {
      sheetId: verified.booksSheetId,
      row: verified.checkpointRow,
      column: 1,
      protect: true,
    };
    const blocks = [
      { ...checkpoint, cells: [[checkpointText(tip.checkpoint)]] },
      ...this.recovery.blocksFor(rows, after),
    ];
    await workbook.write(blocks, undefined, this.endsWith(verified, bottom)).catch((error: unknown) => {
      // The rows were written, so this is no longer a write that left everything as it was.
      throw error instanceof PreconditionFailed ? new WorkbookError(error.message) : error;
    });
    for (const row of placed) verified.rows.push(row);
    Object.assign(verified, { bottom, tip });
    this.remember({ rows, tip }, after);
  }

  /**
   * Puts a repaired Journal in place, after which the next verification takes the sheets as it finds them.
   * What is replaced is put on its own sheet first, so that an interruption loses nothing.
   */
  async writeRepair(plan: RepairPlan, replaced: SheetLayout | undefined): Promise<void> {
    const { workbook } = this;
    const { onProgress } = this.listener;
    this.requireConsentFor(plan.added);
    this.verified = undefined;
    if (replaced) await workbook.draw(replaced, undefined, onProgress);
    // The plan has already told the user all that restoring would.
    await restoreSheets(workbook, plan, {
      onProgress,
      onNotice: () => undefined,
      onEntriesForDrafts: () => undefined,
    });
  }

  /** Keeps a posting on this device, in case the workbook loses it. The books must never claim a package's. */
  remember({ rows, tip }: Pick<Appended, "rows" | "tip">, after: string): void {
    if (!this.openPackage.isPackage) this.recent.remember(tip.books, { after, rows });
  }

  private requireConsentFor(added: readonly Row[]): void {
    if (hasUpgrade(added)) this.upgrade.require();
  }

  private endsWith(
    { sheetId, booksSheetId, checkpointRow, tip }: VerifiedJournal,
    bottom: PlacedRow,
  ): Precondition {
    return {
      dateSystem: this.dateSystem,
      places: [
        { sheetId, area: { row: bottom.at - 1, column: 0, rows: 2, columns: COLUMNS.length } },
        { sheetId: booksSheetId, area: { row: checkpointRow, column: 1, rows: 1, columns: 1 } },
      ],
      holds: ([journal = [], books = []]) => {
        const [last = [], next = []] = journal;
        const row = new RowReader(this.dateSystem).read(last);
        const endsAlike = isRow(row) && row.hash === bottom.row.hash && isBlank(next);
        return endsAlike && books[0]?.[0] === checkpointText(tip.checkpoint);
      },
    };
  }

  private async drawFirstSheets(rows: readonly Row[], tip: Tip): Promise<void> {
    const { workbook, listener } = this;
    const before = await findOwnSheets(workbook);
    const layout = journalSheet(rows, tip.books.company.digits);
    const sheetId = await workbook.draw(layout, before.journal?.id, listener.onProgress);
    const booksSheetId = await workbook.draw(booksSheet(tip), before.books?.id);
    const placed = rows.map((row) => ({ row, at: row.seq + 1 }));
    this.adopt(tip, placed, { sheetId, booksSheetId, checkpointRow: CHECKPOINT_ROW });
    await this.recovery.catchUp(before.recovery, rows, "everything");
  }

  private isRestorable({ audit, sheets }: JournalReading, verified: VerifiedJournal): boolean {
    if (sheets.hasCopies || audit.status === "newer") return false;
    if (audit.status !== "verified" || !sheets.checkpoint) return true;
    const isCutShort = audit.rows.length < verified.rows.length;
    return isCutShort && audit.rows.every(({ row }) => this.holds(row));
  }

  private adopt(tip: Tip, rows: PlacedRow[], locations: SheetLocations): VerifiedJournal {
    const now = rows.map(({ row }) => row);
    const overwritten = this.rows().filter((row) => now[row.seq - 1]?.hash !== row.hash);
    // A package shares its books' first rows, and rightly lacks what was posted after it was made.
    // A read-only workbook can't take lost entries back, so the device keeps them for one that can.
    const isOnlyRead = this.openPackage.isPackage || this.workbook.modes().isReadOnly;
    const postedFromHere = isOnlyRead ? [] : this.recent.takeLost(tip.books, now);
    const missing = [...postedFromHere, ...overwritten];
    const lost = [...new Map(missing.map((row) => [row.hash, row])).values()];
    if (lost.length > 0) {
      this.listener.onEntriesForDrafts(draftRowsOf(lost));
      this.listener.onNotice(lostPostingsNotice(lost));
    }
    const before = this.verified?.tip;
    this.verified = {
      ...locations,
      // The same books stay the same object, so that nothing is worked out again.
      tip: before?.checkpoint.hash === tip.checkpoint.hash ? before : tip,
      rows,
      bottom: rows.reduce((lowest, row) => (row.at > lowest.at ? row : lowest)),
    };
    return this.verified;
  }
}
