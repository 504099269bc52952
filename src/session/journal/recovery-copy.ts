import { WorkbookError, type Block, type SheetInfo, type Workbook } from "../../excel/workbook";
import { checkRecovery, chunksOf, readRecovery } from "../../journal/recovery";
import type { Row } from "../../journal/row";
import { portableSha256 } from "../../journal/sha256";
import { draftRowsOf } from "../../tasks/repair/draft-rows";
import { recoverySheet } from "../../sheets/recovery-sheet";
import type { Cell } from "../../values/cell";
import { finishInSlices } from "../../values/progress";
import { readSheet } from "../blocks";
import type { Mending } from "./mending";
import { cutBackNotice, type JournalListener } from "./messages";

const RECOVERY_COLUMNS = 4;

/** The hidden copy of the Journal. It never stops a posting: when it can't be kept up, it catches up later. */
export class RecoveryCopy {
  /** Where the next rows go. Undefined while the copy isn't known to be whole. */
  private end?: { readonly sheetId: string; readonly row: number };
  /** It is missing or behind, and waits for the user to record something. */
  isDue = false;
  /** How many rows it holds after the Journal's last, when it may not be mended. */
  rowsBeyondJournal = 0;

  constructor(
    private readonly workbook: Workbook,
    private readonly listener: JournalListener,
  ) {}

  /** What to write for a posting's rows. */
  blocksFor(rows: readonly Row[], previousHash: string | undefined): Block[] {
    if (!this.end) return [];
    const cells = chunksOf(rows, previousHash);
    const block = { ...this.end, column: 0, cells, protect: true };
    this.end = { ...this.end, row: this.end.row + cells.length };
    return [block];
  }

  /** Compares the copy with the verified rows, and mends it as far as it may. One that was changed is put back. */
  async catchUp(sheet: SheetInfo | undefined, rows: readonly Row[], mending: Mending): Promise<void> {
    const { workbook, listener } = this;
    this.end = undefined;
    this.isDue = false;
    this.rowsBeyondJournal = 0;
    try {
      const cells = sheet ? await readSheet(workbook, sheet, RECOVERY_COLUMNS, listener.onProgress) : [];
      const check = await finishInSlices(checkRecovery(cells, rows), listener.onProgress);
      const isSound = sheet !== undefined && !check.fault;
      const wasChanged = sheet !== undefined && !isSound;
      if (isSound && (mending === "everything" || check.rows === rows.length)) {
        this.end = { sheetId: sheet.id, row: cells.length };
        const lagging = rows.slice(check.rows);
        if (lagging.length > 0) await workbook.write(this.blocksFor(lagging, rows[check.rows - 1]?.hash));
      } else if (mending === "everything" || (mending === "journal" && wasChanged)) {
        await this.saveExtraEntries(cells, rows);
        const layout = recoverySheet(rows);
        const sheetId = await workbook.draw(layout, sheet?.id, listener.onProgress);
        this.end = { sheetId, row: layout.rows.length };
      } else {
        this.isDue = true;
        if (wasChanged) this.rowsBeyondJournal = (await this.rowsAfter(cells, rows)).length;
      }
    } catch (error) {
      if (!(error instanceof WorkbookError)) throw error;
      this.end = undefined;
      listener.onNotice({ title: "The recovery copy isn't up to date", message: error.message });
    }
  }

  /** Rows that follow on from the Journal's last are a sign that it was cut back, checkpoint and all. */
  private async rowsAfter(cells: readonly Cell[][], rows: readonly Row[]): Promise<Row[]> {
    const copied = await finishInSlices(readRecovery(cells, portableSha256), this.listener.onProgress);
    const last = copied.findIndex(({ hash }) => hash === rows.at(-1)?.hash);
    return last < 0 ? [] : copied.slice(last + 1);
  }

  private async saveExtraEntries(cells: readonly Cell[][], rows: readonly Row[]): Promise<void> {
    const extra = await this.rowsAfter(cells, rows);
    if (extra.length === 0) return;
    this.listener.onEntriesForDrafts(draftRowsOf(extra));
    this.listener.onNotice(cutBackNotice(extra));
  }
}
