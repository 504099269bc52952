import { WorkbookError, type Change, type Place, type Modes, type Workbook } from "../excel/workbook";
import { append, clerkNow, type Clerk } from "../journal/append";
import type { Problem } from "../journal/problem";
import type { Row } from "../journal/row";
import type { Tip } from "../journal/tip";
import type { Command } from "../subjects/registry";
import type { SigningKey } from "../subjects/signatures/rules/keys";
import type { RepairPlan } from "../tasks/repair/plan";
import type { WorkbookCells } from "../values/cell";
import type { DateSystem } from "../values/day";
import { finishInSlices, type OnProgress, type Progress, type Work } from "../values/progress";
import { restoreAccounts } from "./accounts";
import { AfterRecording } from "./after-recording";
import { SheetWatch } from "./audit/sheet-watch";
import { CloseChecklist } from "./close/checklist";
import { Drafts } from "./drafts/drafts";
import { RescuedEntries } from "./drafts/rescued-entries";
import { JournalQueue } from "./journal-queue";
import { JournalSheets } from "./journal/journal-sheets";
import type { JournalListener } from "./journal/messages";
import { NO_STORAGE, type DeviceStorage } from "./journal/recent-postings";
import { Notices } from "./notices";
import { OpenBooks } from "./open-books";
import { OpenPackage, type AskToRecordInPackage } from "./open-package";
import { postCommands, type Appending, type PostResult } from "./posting";
import { debounce } from "./queue";
import { placeOfLatest, selectEntry, selectProblem } from "./show-in-journal";
import type { Standing } from "./standing";
import { Statements } from "./statements";
import { Store, type Readable } from "./store";
import { UpgradeConsent, type AskToUpgrade } from "./upgrade-consent";

/** The open workbook, as the pane, the ribbon and the functions all share it. It only joins its parts together. */
export class Session {
  private readonly queue = new JournalQueue();
  private readonly waiting = new Store(false);
  private readonly editCount = new Store(0);
  private readonly rescued = new RescuedEntries();
  private readonly sheets: JournalSheets;
  private readonly openBooks: OpenBooks;
  private readonly afterRecording: AfterRecording;

  readonly standing: Readable<Standing>;
  readonly notices = new Notices();
  readonly progress: Readable<Progress | undefined> = this.queue.progress;
  readonly isWaiting: Readable<boolean> = this.waiting;
  /** It goes up whenever someone changes a sheet, for a screen that shows what one holds. */
  readonly edits: Readable<number> = this.editCount;
  readonly modes: Readable<Modes>;
  readonly upgrade: UpgradeConsent;
  readonly openPackage: OpenPackage;
  readonly drafts: Drafts;
  readonly statements: Statements;
  readonly sheetWatch: SheetWatch;
  readonly close: CloseChecklist;
  /** The name that goes on what is posted. */
  author = "";

  constructor(
    readonly workbook: Workbook,
    storage: DeviceStorage = NO_STORAGE,
    askToUpgrade: AskToUpgrade = () => Promise.resolve(false),
    askToRecordInPackage: AskToRecordInPackage = () => Promise.resolve(false),
  ) {
    const { queue, notices, rescued } = this;
    const modes = new Store(workbook.modes());
    workbook.onModes((now) => modes.set(now));
    this.modes = modes;
    const upgrade = new UpgradeConsent(askToUpgrade);
    this.upgrade = upgrade;
    this.openPackage = new OpenPackage(askToRecordInPackage);
    const listener: JournalListener = {
      onProgress: queue.onProgress,
      onNotice: (notice) => notices.add(notice),
      onEntriesForDrafts: (entries) => rescued.add(entries),
    };
    this.sheets = new JournalSheets(workbook, listener, upgrade, this.openPackage, storage);
    this.afterRecording = new AfterRecording(workbook, this.sheets, this.openPackage, notices);
    this.openBooks = new OpenBooks({
      workbook,
      sheets: this.sheets,
      queue,
      notices,
      onChanged: (now, before, wasRecorded) => this.onBooksChanged(now, before, wasRecorded),
      onVerified: () => this.moveRescuedToDrafts(),
    });
    const { standing } = this.openBooks;
    this.standing = standing;
    this.drafts = new Drafts({ workbook, standing, upgrade, post: (commands) => this.post(commands) });
    this.close = new CloseChecklist({ workbook, standing, drafts: this.drafts.summary, notices });
    this.statements = new Statements({
      workbook,
      standing,
      queue,
      notices,
      booksAt: (checkpoint) => this.sheetWatch.booksAt(checkpoint),
      faultsOn: (sheetId) =>
        this.sheetWatch.findings
          .get()
          .changed.flatMap(({ id, problems }) =>
            id === sheetId ? problems.flatMap(({ cell }) => cell ?? []) : [],
          ),
      onDrawn: (id) => this.sheetWatch.onDrawn(id),
    });
    this.sheetWatch = new SheetWatch({
      workbook,
      standing,
      queue,
      placedRows: () => this.sheets.placedRows(),
      hasStatements: () => this.statements.sheets.get().length > 0,
      isPackage: () => this.openPackage.isPackage,
      onSurvey: (survey) => void this.statements.refresh(survey),
    });
  }

  readonly dateSystem = (): DateSystem => this.sheets.dateSystem;
  private readonly clerk = (): Clerk => clerkNow(this.author);

  /** Should Excel fail to answer, the next call looks anyway. */
  readonly refreshModesSoon = debounce(() => void this.workbook.refreshModes().catch(() => undefined));

  async start(): Promise<void> {
    const { workbook, notices } = this;
    workbook.onWaiting((isWaiting) => this.waiting.set(isWaiting));
    workbook.onDateSystem(() => this.openBooks.onDateSystemChange());
    await notices.warnOnFailure(() => workbook.onChange((change) => this.onSheetChange(change)));
    await this.verify();
  }

  /** Reads and replays the whole Journal again. The outcome is the new `standing`. */
  async verify(): Promise<void> {
    await this.queue.run(() => this.openBooks.verify());
    await this.readOtherSheets();
  }

  private async readOtherSheets(): Promise<void> {
    await this.drafts.refresh();
    await this.notices.warnOnFailure(() => this.statements.refresh());
    await this.notices.warnOnFailure(() => this.close.refresh());
  }

  /**
   * Posts all of the commands or none, and with a key signs the last. Rejects with UpgradeDeclined,
   * PackageLeftAlone, or a WorkbookError when the workbook is read-only or Excel fails.
   */
  post(commands: readonly Command[], key?: SigningKey): Promise<PostResult> {
    return this.postWith((tip, clerk) => append(tip, commands, clerk), key);
  }

  /** The same for the sample company, in a workbook that has no books. */
  async postSample(): Promise<PostResult> {
    return this.postWith((await import("../tasks/sample")).appendSample);
  }

  private postWith(appending: Appending, key?: SigningKey): Promise<PostResult> {
    const { openBooks, sheets, queue } = this;
    const clerk = (): Clerk => ({ ...this.clerk(), key });
    return this.record(() => postCommands({ openBooks, sheets, queue, clerk }, appending));
  }

  /** What a repair would do, from the recovery copy and any earlier copies of the file. Rejects with Refused. */
  previewRepair(earlier: readonly WorkbookCells[]): Promise<RepairPlan> {
    return this.queue.run(async (onProgress) => {
      const { previewRepair } = await import("./repair");
      return previewRepair(this.workbook, earlier, this.clerk(), onProgress);
    });
  }

  /** It is planned and carried out in one task, or it would write over a posting made in between. */
  async repair(earlier: readonly WorkbookCells[]): Promise<void> {
    await this.record(async (onProgress) => {
      const { previewRepair, carryOutRepair } = await import("./repair");
      const plan = await previewRepair(this.workbook, earlier, this.clerk(), onProgress);
      this.openBooks.markTouched();
      await carryOutRepair(this.sheets, plan);
      this.rescued.add(plan.drafts);
      await this.openBooks.verify("everything");
    });
    await this.readOtherSheets();
  }

  /** The verified Journal, for making another workbook from it. */
  journal(): { readonly tip: Tip; readonly rows: readonly Row[] } {
    const standing = this.standing.get();
    if (standing.status !== "verified")
      throw new WorkbookError("The books don't verify. See Home for what to do.");
    return { tip: { books: standing.books, checkpoint: standing.checkpoint }, rows: this.sheets.rows() };
  }

  /** Runs a task while nothing is being posted, with its progress in the pane. The task must not post. */
  runBetweenPostings<Result>(task: (onProgress: OnProgress) => Promise<Result>): Promise<Result> {
    return this.queue.run(task);
  }

  /** Runs long work in slices, with its progress in the pane. */
  runWithProgress<Result>(work: Work<Result>): Promise<Result> {
    return finishInSlices(work, this.queue.onProgress).finally(() => this.queue.progress.set(undefined));
  }

  /** For an Accounts sheet that was changed. */
  restoreAccounts(sheetId: string): Promise<void> {
    return this.queue.run(() => {
      this.sheetWatch.onDrawn(sheetId);
      return restoreAccounts(this.workbook, this.journal().tip, sheetId);
    });
  }

  showProblem(problem: Problem): Promise<void> {
    return selectProblem(this.workbook, problem);
  }

  /** Where the latest entry ends on the Journal sheet, while the books verify. */
  latestEntryPlace(): Place | undefined {
    return this.standing.get().status === "verified" ? placeOfLatest(this.sheets) : undefined;
  }

  showEntry(number: number): Promise<void> {
    return selectEntry(this.workbook, this.sheets, number);
  }

  /** Queues a task that adds to the Journal. */
  private async record<Result>(task: (onProgress: OnProgress) => Promise<Result>): Promise<Result> {
    await this.workbook.requireWritable();
    if (this.openPackage.isLeftAlone) await this.openPackage.ask();
    return this.upgrade.askingIfNeeded(() => this.queue.run(task));
  }

  private async onBooksChanged(now: Standing, before: Standing, wasRecorded: boolean): Promise<void> {
    if (now.status !== "verified") return;
    if (wasRecorded) {
      await this.afterRecording.updateSheets(now, before);
      this.close.onRecorded();
    }
    if (before.status === "verified") this.drafts.booksChanged();
    else this.drafts.refreshSoon();
  }

  /** Not awaited, since Drafts may itself be waiting in the queue to post. */
  private moveRescuedToDrafts(): void {
    if (this.modes.get().isReadOnly) return;
    void this.notices.warnOnFailure(() => this.rescued.moveTo(this.drafts));
  }

  private onSheetChange(change: Change): void {
    // The user may have just typed a formula, or be about to rely on one.
    this.refreshModesSoon();
    this.editCount.set(this.editCount.get() + 1);
    this.drafts.onSheetChange(change);
    this.close.onSheetChange(change);
    if (change.kind === "sheetAdded" || change.kind === "sheetDeleted") {
      void this.notices.warnOnFailure(() => this.statements.refresh());
    }
    this.openBooks.onSheetChange(change);
    this.sheetWatch.onSheetChange(change);
  }
}
