import { indexInSteps } from "../books/ledger/ledger";
import { SheetsMoved, WorkbookError, type Precondition, type Workbook } from "../excel/workbook";
import type { Appended } from "../journal/append";
import { checkpointText } from "../journal/checkpoint";
import type { PlacedRow } from "../journal/read";
import { cellsOf, COLUMNS, isBlank, isRow, RowReader, type Row } from "../journal/row";
import type { Tip } from "../journal/tip";
import { draftRowsOf } from "../tasks/repair/draft-rows";
import { booksSheet, CHECKPOINT_ROW } from "../sheets/books-sheet";
import { journalSheet } from "../sheets/journal-sheet";
import type { DateSystem } from "../values/day";
import { finishInSlices } from "../values/progress";
import { lostNews, type Listener } from "./notices";
import { findOwnSheets } from "./own-sheets";
import { RecentPostings, type DeviceStorage } from "./recent";
import { RecoveryCopy } from "./recovery";
import { restore } from "./restore";
import { look, type Sight } from "./sight";
import type { Standing } from "./standing";
import { tidy } from "./tidy";

interface Whereabouts {
  readonly sheetId: string;
  readonly coverId: string;
  readonly checkpointRow: number;
}

/** The Journal as last verified. It is what a hand edit is put back from. */
interface Kept extends Whereabouts {
  tip: Tip;
  /** In sequence. */
  readonly rows: PlacedRow[];
  /** The lowest row on the sheet, which isn't the last in sequence once the sheet is sorted. */
  bottom: PlacedRow;
}

/** Keeps the Journal and Books sheets and the verified books in step. Its calls must not overlap. */
export class Keeper {
  dateSystem: DateSystem = 1900;
  private kept?: Kept;
  private readonly recovery: RecoveryCopy;
  private readonly recent: RecentPostings;

  constructor(
    private readonly workbook: Workbook,
    private readonly listener: Listener,
    storage: DeviceStorage,
  ) {
    this.recovery = new RecoveryCopy(workbook, listener);
    this.recent = new RecentPostings(storage);
  }

  get sheetIds(): { readonly journal?: string; readonly cover?: string } {
    return { journal: this.kept?.sheetId, cover: this.kept?.coverId };
  }

  /** The posted rows, in sequence. */
  rows(): Row[] {
    return this.kept?.rows.map(({ row }) => row) ?? [];
  }

  /** The sheet rows, from 1, of an entry's lines. */
  placesOf(entry: number): number[] {
    return (this.kept?.rows ?? []).filter(({ row }) => row.entry === entry).map(({ at }) => at);
  }

  holds({ seq, hash }: Pick<Row, "seq" | "hash">): boolean {
    return this.kept?.rows[seq - 1]?.row.hash === hash;
  }

  /** Has the next inspection take the sheets as it finds them. */
  forget(): void {
    this.kept = undefined;
  }

  /**
   * Reads and verifies the whole Journal. With `mayMend`, it also puts back what was edited since it last
   * verified. It never mends a co-author's change, which may be a posting that is still arriving.
   */
  async inspect(mayMend: boolean): Promise<Standing> {
    const { workbook, listener, kept } = this;
    let sight = await look(workbook, listener.onProgress);
    if (mayMend && kept && this.isRestorable(sight, kept)) {
      await restore(workbook, { ...kept, rows: this.rows() }, listener);
      sight = await look(workbook, listener.onProgress);
    }
    const { audit, sheets } = sight;
    const { journal, cover } = sheets;
    this.dateSystem = sheets.dateSystem;
    if (audit.status !== "verified") return audit;
    if (audit.rows.length === 0 && !sheets.recovery) return { status: "no-books" };
    if (!journal || !cover || !sheets.checkpoint) {
      return { status: "damaged", problems: sheets.problems };
    }
    const rows = mayMend ? await tidy(workbook, audit, { journal, cover }, listener) : [...audit.rows];
    const checkpointRow = mayMend ? CHECKPOINT_ROW : sheets.checkpointRow;
    const { tip } = this.keep(audit.tip, rows, { sheetId: journal.id, coverId: cover.id, checkpointRow });
    await this.recovery.follow(sheets.recovery, this.rows(), mayMend);
    if (tip !== kept?.tip) await finishInSlices(indexInSteps(tip.books), listener.onProgress);
    return { status: "verified", ...tip };
  }

  /**
   * The rows first, then the checkpoint: a posting is complete, and counts, as soon as its last row is in.
   * Each step goes ahead only if the Journal ends as expected, which takes reading three rows however long it is.
   */
  async write({ rows, tip }: Appended): Promise<void> {
    const { workbook, listener, kept } = this;
    if (!kept) return this.start(rows, tip);
    const placed = rows.map((row, index) => ({ row, at: kept.bottom.at + index + 1 }));
    const bottom = placed.at(-1) ?? kept.bottom;
    const after = kept.tip.checkpoint.hash;
    const block = { sheetId: kept.sheetId, row: kept.bottom.at, column: 0, cells: rows.map(cellsOf) };
    await workbook.write(
      [{ ...block, protect: true }],
      listener.onProgress,
      this.endsWith(kept, kept.bottom),
    );
    const checkpoint = { sheetId: kept.coverId, row: kept.checkpointRow, column: 1, protect: true };
    const blocks = [
      { ...checkpoint, cells: [[checkpointText(tip.checkpoint)]] },
      ...this.recovery.blocksFor(rows, after),
    ];
    await workbook.write(blocks, undefined, this.endsWith(kept, bottom)).catch((error: unknown) => {
      // The rows were written, so this is no longer a write that left everything as it was.
      throw error instanceof SheetsMoved ? new WorkbookError(error.message) : error;
    });
    for (const row of placed) kept.rows.push(row);
    Object.assign(kept, { bottom, tip });
    this.remember({ rows, tip }, after);
  }

  /** Keeps a posting on this device, in case the workbook loses it. */
  remember({ rows, tip }: Pick<Appended, "rows" | "tip">, after: string): void {
    this.recent.remember(tip.books, { after, rows });
  }

  private endsWith({ sheetId, coverId, checkpointRow, tip }: Kept, bottom: PlacedRow): Precondition {
    return {
      places: [
        { sheetId, area: { row: bottom.at - 1, column: 0, rows: 2, columns: COLUMNS.length } },
        { sheetId: coverId, area: { row: checkpointRow, column: 1, rows: 1, columns: 1 } },
      ],
      holds: ([journal = [], cover = []]) => {
        const [last = [], next = []] = journal;
        const row = new RowReader(this.dateSystem).read(last);
        const endsAlike = isRow(row) && row.hash === bottom.row.hash && isBlank(next);
        return endsAlike && cover[0]?.[0] === checkpointText(tip.checkpoint);
      },
    };
  }

  private async start(rows: readonly Row[], tip: Tip): Promise<void> {
    const { workbook, listener } = this;
    const before = await findOwnSheets(workbook);
    const layout = journalSheet(rows, tip.books.company.digits);
    const sheetId = await workbook.draw(layout, before.journal?.id, listener.onProgress);
    const coverId = await workbook.draw(booksSheet(tip), before.cover?.id);
    const placed = rows.map((row) => ({ row, at: row.seq + 1 }));
    this.keep(tip, placed, { sheetId, coverId, checkpointRow: CHECKPOINT_ROW });
    await this.recovery.follow(before.recovery, rows, true);
  }

  private isRestorable({ audit, sheets }: Sight, kept: Kept): boolean {
    if (sheets.hasCopies || audit.status === "newer") return false;
    if (audit.status !== "verified" || !sheets.checkpoint) return true;
    const isCutShort = audit.rows.length < kept.rows.length;
    return isCutShort && audit.rows.every(({ row }) => this.holds(row));
  }

  private keep(tip: Tip, rows: PlacedRow[], whereabouts: Whereabouts): Kept {
    const now = rows.map(({ row }) => row);
    const overwritten = this.rows().filter((row) => now[row.seq - 1]?.hash !== row.hash);
    const missing = [...this.recent.takeLost(tip.books, now), ...overwritten];
    const lost = [...new Map(missing.map((row) => [row.hash, row])).values()];
    if (lost.length > 0) {
      this.listener.onSetAside(draftRowsOf(lost));
      this.listener.onNews(lostNews(lost));
    }
    const before = this.kept?.tip;
    this.kept = {
      ...whereabouts,
      // The same books stay the same object, so that nothing is worked out again.
      tip: before?.checkpoint.hash === tip.checkpoint.hash ? before : tip,
      rows,
      bottom: rows.reduce((lowest, row) => (row.at > lowest.at ? row : lowest)),
    };
    return this.kept;
  }
}
