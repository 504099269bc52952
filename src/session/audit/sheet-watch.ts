import type { Books } from "../../books/books";
import {
  CORNER,
  WorkbookError,
  type Change,
  type SheetInfo,
  type Survey,
  type Workbook,
} from "../../excel/workbook";
import type { Checkpoint } from "../../journal/checkpoint";
import { isJournal, isRecoverySheet } from "../../journal/locate";
import type { PlacedRow } from "../../journal/read";
import type { Witness } from "../../tasks/audit/witness";
import { finishInSlices, type Pace } from "../../values/progress";
import type { JournalQueue } from "../journal-queue";
import { debounce, onceSoon, Queue } from "../queue";
import type { Standing } from "../standing";
import { Store, type Readable } from "../store";
import { EarlierBooks } from "./earlier-books";
import {
  changedSheets,
  linesSheetsIn,
  NOTHING_CHECKED,
  staleSheets,
  type ChangedSheet,
  type OwnVerdict,
  type SheetFindings,
} from "./findings";
import { cellsIn } from "./live-cells";
import type { OwnDelivery } from "./own-delivery";

/** What is done unasked must never keep the add-in busy for long. */
const LIMITS = {
  /** About 5,000 Journal rows. A larger workbook has only the cells of its report sheets checked. */
  workbookCells: 120_000,
  /** A report is rebuilt in one step, so a longer one waits for Verify. */
  sheetCells: 60_000,
};
/** Hiding a column or drawing a shape raises no event, so what was found goes out of date by itself. */
const TRUSTED_MS = 30_000;
/** A run of postings is checked once, when it is over. */
const AFTER_POSTING_MS = 2_000;

const loadChecks = () => import("./checks");

export interface SheetWatchHost {
  readonly workbook: Workbook;
  readonly standing: Readable<Standing>;
  readonly queue: JournalQueue;
  readonly placedRows: () => readonly PlacedRow[];
  readonly hasStatements: () => boolean;
  readonly isPackage: () => boolean;
  /** Given each survey that a check takes. */
  readonly onSurvey: (survey: Survey) => void;
}

function holdsJournal({ name, corner: rows }: SheetInfo): boolean {
  return isJournal({ name, rows }) || isRecoverySheet({ name, rows });
}

/**
 * Checks the sheets that are made from the books, in the background and whenever they may have changed. It only
 * reads, and gives way to postings. What it finds stops nothing, since no figure is ever read from those sheets.
 */
export class SheetWatch {
  private readonly store = new Store(NOTHING_CHECKED);
  readonly findings: Readable<SheetFindings> = this.store;

  /** One check at a time, so that an earlier one never has the last word. */
  private readonly checks = new Queue();
  private readonly earlierBooks = new EarlierBooks();
  private isStarted = false;
  private limits = LIMITS;
  private checkedAt = 0;
  private cues = 0;
  /** Those that were ours at the last check, by id. */
  private watched = new Set<string>();
  /** What was last found in the workbook's file, which the cells alone may not show. */
  private lastInFile: { readonly changed: readonly ChangedSheet[]; readonly cues: number } = {
    changed: [],
    cues: 0,
  };
  /** By sheet id, how many cues had come when it was last rewritten. */
  private readonly rewrittenAt = new Map<string | undefined, number>();
  /** The same, for when it was the add-in that drew it. */
  private readonly drawnAt = new Map<string, number>();
  /** How many cues had come when the check that gave the findings began. */
  private foundAt = 0;

  constructor(private readonly host: SheetWatchHost) {}

  /** The first check follows once the Journal has verified. */
  async start(limits: Partial<typeof LIMITS> = {}): Promise<void> {
    const { standing, workbook } = this.host;
    this.isStarted = true;
    this.limits = { ...LIMITS, ...limits };
    let wasVerified = standing.get().status === "verified";
    standing.subscribe(() => {
      const isVerified = standing.get().status === "verified";
      if (isVerified && wasVerified) this.onPosted();
      else if (isVerified) this.cue();
      wasVerified = isVerified;
    });
    this.cue();
    // Excel may refuse, as in a view that it doesn't call read-only. Findings go out of date by themselves anyway.
    await workbook.onRestyle((sheetId) => this.watched.has(sheetId) && this.cue()).catch(() => undefined);
  }

  onSheetChange({ sheetId, kind, area }: Change): void {
    if (kind === "protection") return;
    // A sheet is known by its heading, so pasting one in can make any sheet pass for a statement.
    const touchesHeading = !area || (area.column === 0 && area.row < CORNER.rows && area.rows > 1);
    if (this.watched.has(sheetId) || touchesHeading) this.onRewritten(sheetId);
  }

  /** For a sheet that the add-in has drawn, or is about to. */
  onDrawn(sheetId: string): void {
    const found = this.store.get();
    this.store.set({ ...found, stale: found.stale.filter((id) => id !== sheetId) });
    this.onRewritten(sheetId);
    this.drawnAt.set(sheetId, this.cues);
  }

  /** For when the findings are about to be shown. */
  checkIfOld(): void {
    if (this.store.get().isChecking) this.checkSoon();
    else if (Date.now() - this.checkedAt > TRUSTED_MS) this.cue();
  }

  /** The books as they stood at a checkpoint. Undefined when this Journal never had it. */
  booksAt({ rows: count, hash }: Checkpoint): Promise<Books | undefined> {
    return this.checks.run(async () => {
      const [now, rows] = [this.host.standing.get(), this.host.placedRows()];
      if (now.status !== "verified" || rows[count - 1]?.row.hash !== hash) return undefined;
      return (await finishInSlices(this.earlierBooks.at([count], now, rows))).get(count);
    });
  }

  /** The verdict of `wb verify` on the workbook as it stands, with its progress in the pane. */
  verdict(witnesses: readonly Witness[] = []): Promise<OwnVerdict> {
    const { workbook, queue } = this.host;
    return this.checks.run(async () => {
      const { ownDelivery } = await loadChecks();
      const cues = this.cues;
      const own = await queue.run((onProgress) => ownDelivery(workbook, { onProgress }));
      try {
        return await this.judge(own, witnesses, { onProgress: queue.onProgress }, cues);
      } finally {
        queue.progress.set(undefined);
      }
    });
  }

  private onRewritten(sheetId: string): void {
    this.cue();
    this.rewrittenAt.set(sheetId, this.cues);
  }

  /** A posting can outdate a statement and fail a package. With neither, it can only add a caution, which can wait. */
  private onPosted(): void {
    // `WB.VERIFY` follows a package's failing, so that waits for no timer.
    if (this.host.isPackage()) this.cue();
    else if (this.host.hasStatements()) this.cue(this.checkAfterPostings);
    else this.checkedAt = 0;
  }

  private cue(schedule = this.checkSoon): void {
    this.cues += 1;
    if (!this.isStarted) return;
    this.store.set({ ...this.store.get(), isChecking: true });
    schedule();
  }

  private readonly checkSoon = onceSoon(() => void this.checks.run(() => this.checkInBackground()));
  private readonly checkAfterPostings = debounce(this.checkSoon, AFTER_POSTING_MS);

  private async checkInBackground(): Promise<void> {
    const { workbook, standing, queue } = this.host;
    await queue.idle();
    const [now, cues, tasks] = [standing.get(), this.cues, queue.taskCount];
    if (!this.store.get().isChecking || now.status === "opening") return;
    if (now.status !== "verified") return this.store.set(NOTHING_CHECKED);

    const pace = { giveWay: queue.idle };
    // Sheets that were read on both sides of a posting don't agree with one another.
    const isOvertaken = (): boolean => queue.taskCount !== tasks;
    try {
      const { ownDelivery, readReports, checkCells } = await loadChecks();
      const survey = await workbook.survey();
      if (cellsIn(survey) <= this.limits.workbookCells) {
        const own = await ownDelivery(workbook, pace, survey);
        return isOvertaken() ? this.checkSoon() : void (await this.judge(own, [], pace, cues));
      }
      const reading = await readReports(workbook, survey, now.books.company, this.limits.sheetCells, pace);
      if (isOvertaken()) return this.checkSoon();
      const work = checkCells(reading, { tip: now, rows: this.host.placedRows() }, this.earlierBooks);
      const audit = await finishInSlices(work, undefined, pace.giveWay);
      const { skipped } = reading;
      const changed = this.withDisguises([
        ...changedSheets(audit.problems, survey),
        ...this.foundEarlierOn(skipped),
      ]);
      await this.publish(
        { depth: "cells", changed, stale: staleSheets(audit, survey), skipped },
        survey,
        cues,
      );
    } catch (error) {
      this.store.set({ ...NOTHING_CHECKED, changed: this.store.get().changed });
      if (!(error instanceof WorkbookError)) throw error;
    }
  }

  private async judge(
    { delivery, survey, whyNoFile }: OwnDelivery,
    witnesses: readonly Witness[],
    { onProgress, giveWay }: Pace,
    cues: number,
  ): Promise<OwnVerdict> {
    const { verdictOn, summaryOf, disclosureOf } = await loadChecks();
    const verdict = await finishInSlices(verdictOn(delivery, witnesses), onProgress, giveWay);
    const summary = summaryOf(verdict);
    const whole = { verdict, summary, disclosure: disclosureOf(verdict, summary), whyNoFile };
    // That the books don't extend a witness is no fault of a sheet's.
    if (verdict.status === "unwitnessed") return whole;
    const found = changedSheets(verdict.problems, survey);
    if (!whyNoFile) this.lastInFile = { changed: found, cues };
    const changed = whyNoFile ? this.withDisguises(found) : found;
    const stale = staleSheets(verdict, survey);
    const depth = whyNoFile ? "cells" : "file";
    await this.publish({ depth: verdict.tip ? depth : "nothing", changed, stale, whole }, survey, cues);
    return whole;
  }

  /** What Verify found on a sheet that is now skipped holds until Verify clears it, or the sheet is drawn again. */
  private foundEarlierOn(skipped: readonly string[]): ChangedSheet[] {
    const isUncleared = (id: string): boolean =>
      skipped.includes(id) && (this.drawnAt.get(id) ?? 0) <= this.foundAt;
    return this.store.get().changed.filter(({ id }) => id !== undefined && isUncleared(id));
  }

  /** Adds what was last found in the file, unless that sheet has been rewritten since. */
  private withDisguises(inCells: readonly ChangedSheet[]): ChangedSheet[] {
    const { changed, cues } = this.lastInFile;
    const earlier = changed
      .filter(({ id }) => (this.rewrittenAt.get(id) ?? 0) <= cues)
      .filter(({ id, name }) => !inCells.some((sheet) => (id ? sheet.id === id : sheet.name === name)));
    return [...inCells, ...earlier];
  }

  private async publish(
    found: Omit<SheetFindings, "isChecking">,
    survey: Survey,
    cues: number,
  ): Promise<void> {
    const { looksMadeFromBooks } = await loadChecks();
    const now = this.host.standing.get();
    const isOurs = (sheet: SheetInfo): boolean =>
      holdsJournal(sheet) || (now.status === "verified" && looksMadeFromBooks(sheet, now.books.company));
    const ours = survey.sheets.filter(isOurs);
    this.watched = new Set([...ours, ...found.changed].flatMap(({ id }) => id ?? []));
    this.checkedAt = Date.now();
    this.foundAt = cues;
    const isCurrent = this.cues === cues;
    if (isCurrent) this.host.onSurvey(survey);
    this.store.set({
      ...found,
      linesSheets: linesSheetsIn(survey),
      isChecking: this.isStarted && !isCurrent,
    });
  }
}
