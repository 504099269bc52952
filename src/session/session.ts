import { SheetsMoved, WorkbookError, type Change, type Workbook } from "../excel/workbook";
import { append, clerkNow, type Appended, type NotAppended } from "../journal/append";
import type { Problem } from "../journal/problem";
import { columnOf, COLUMNS, type Row } from "../journal/row";
import { EMPTY_TIP, type Tip } from "../journal/tip";
import type { RepairPlan } from "../tasks/repair/plan";
import type { NewDraftRow } from "../sheets/drafts-sheet";
import type { WorkbookCells } from "../values/cell";
import type { DateSystem } from "../values/day";
import { finishInSlices, type OnProgress, type Progress, type Work } from "../values/progress";
import { ensureDraftsSheet, refreshAccounts } from "./accounts";
import { CloseDesk } from "./close";
import { Drafts } from "./drafts/drafts";
import { Keeper } from "./keeper";
import type { News } from "./notices";
import { findOwnSheets } from "./own-sheets";
import { afterPause, Queue } from "./queue";
import { NO_STORAGE, type DeviceStorage } from "./recent";
import type { Notice, Standing } from "./standing";
import { Statements } from "./statements";
import { Store, type Readable } from "./store";

export type PostResult = Appended | NotAppended;

const NOT_VERIFIED: NotAppended = {
  ok: false,
  refusals: [
    {
      command: 0,
      code: "not-verified",
      message: "Nothing posts until the books verify. See Home for what to do.",
    },
  ],
};

/** The add-in's hold on the open workbook. The pane, the ribbon and the functions all share one. */
export class Session {
  private readonly stores = {
    standing: new Store<Standing>({ status: "opening" }),
    notices: new Store<readonly Notice[]>([]),
    progress: new Store<Progress | undefined>(undefined),
    isWaiting: new Store(false),
  };
  readonly standing: Readable<Standing> = this.stores.standing;
  readonly notices: Readable<readonly Notice[]> = this.stores.notices;
  readonly progress: Readable<Progress | undefined> = this.stores.progress;
  readonly isWaiting: Readable<boolean> = this.stores.isWaiting;
  readonly drafts: Drafts;
  readonly statements: Statements;
  readonly close: CloseDesk;
  /** The name that goes on what is posted. */
  author = "";

  private readonly keeper: Keeper;
  private readonly queue = new Queue();
  private readonly onProgress: OnProgress = (progress) => this.stores.progress.set(progress);
  private noticesGiven = 0;
  /** Entries that wait to go to Drafts until the books verify. */
  private setAside: (readonly NewDraftRow[])[] = [];
  /** Who has touched the books' sheets since they were last read. */
  private unseen?: "local" | "remote";

  constructor(
    readonly workbook: Workbook,
    storage: DeviceStorage = NO_STORAGE,
  ) {
    const { onProgress } = this;
    this.keeper = new Keeper(
      workbook,
      {
        onProgress,
        onNews: (news) => this.tell(news),
        onSetAside: (entries) => (this.setAside = this.setAside.concat(entries)),
      },
      storage,
    );
    this.drafts = new Drafts({ workbook, standing: this.standing, post: (commands) => this.post(commands) });
    this.close = new CloseDesk({
      workbook,
      standing: this.standing,
      drafts: this.drafts.summary,
      besides: (work) => this.besides(work),
    });
    this.statements = new Statements(workbook, this.standing, (task) => this.alone(task));
  }

  readonly dateSystem = (): DateSystem => this.keeper.dateSystem;

  async start(): Promise<void> {
    this.workbook.onWaiting((isWaiting) => this.stores.isWaiting.set(isWaiting));
    await this.besides(() => this.workbook.onChange((change) => this.notice(change)));
    await this.verify();
    if (this.standing.get().status === "verified") await this.besides(() => this.workbook.loadWithDocument());
  }

  /** Reads and replays the whole Journal again. The outcome is the new `standing`. */
  async verify(): Promise<void> {
    await this.inTurn(() => this.inspect(true));
    await this.drafts.refresh();
    await this.besides(() => this.statements.refresh());
    await this.besides(() => this.close.refresh());
  }

  /** Posts all of the commands or none. Rejects with a WorkbookError when Excel fails to take them. */
  post(commands: readonly unknown[]): Promise<PostResult> {
    return this.inTurn(async () => {
      const isKnown = this.standing.get().status === "verified" && !this.unseen;
      if (!isKnown) await this.inspect(true);
      return this.decideAndWrite(commands).catch(async (error: unknown) => {
        if (!(error instanceof SheetsMoved)) throw error;
        // Nothing was written, so the commands are decided afresh on the books as they now are.
        await this.inspect(true);
        return this.decideAndWrite(commands);
      });
    });
  }

  /** What a repair would do, from the recovery copy and any earlier copies of the file. Rejects with Refused. */
  previewRepair(earlier: readonly WorkbookCells[]): Promise<RepairPlan> {
    return this.inTurn(() => this.planRepair(earlier));
  }

  /** It is planned and carried out in one turn, or it would write over a posting made in between. */
  async repair(earlier: readonly WorkbookCells[]): Promise<void> {
    await this.inTurn(async () => {
      const plan = await this.planRepair(earlier);
      const { carryOutRepair } = await import("./repair");
      this.keeper.forget();
      // A posting that is next in turn must read the repaired sheets first.
      this.unseen = "local";
      await carryOutRepair(this.workbook, plan, this.onProgress);
      this.setAside = this.setAside.concat(plan.drafts);
    });
    await this.verify();
  }

  /** The verified Journal, for making another workbook from it. */
  journal(): { readonly tip: Tip; readonly rows: readonly Row[] } {
    const standing = this.standing.get();
    if (standing.status !== "verified")
      throw new WorkbookError("The books don't verify. See Home for what to do.");
    return { tip: { books: standing.books, checkpoint: standing.checkpoint }, rows: this.keeper.rows() };
  }

  /** Runs a task while nothing is being posted, with its progress in the pane. The task must not post. */
  alone<Result>(task: (onProgress: OnProgress) => Promise<Result>): Promise<Result> {
    return this.inTurn(() => task(this.onProgress));
  }

  /** Runs long work in slices, with its progress in the pane. */
  showing<Result>(work: Work<Result>): Promise<Result> {
    return finishInSlices(work, this.onProgress).finally(() => this.stores.progress.set(undefined));
  }

  dismiss(noticeId: number): void {
    this.stores.notices.set(this.notices.get().filter(({ id }) => id !== noticeId));
  }

  async showProblem({ sheet, row }: Problem): Promise<void> {
    const found = (await this.workbook.survey()).sheets.find(({ name }) => name === sheet);
    if (found)
      await this.workbook.show(found.id, { row: row - 1, column: 0, rows: 1, columns: COLUMNS.length });
  }

  /** Selects the entry's rows on the Journal sheet: all of them, unless sorting has parted them. */
  async showEntry(number: number): Promise<void> {
    const { journal } = this.keeper.sheetIds;
    const places = this.keeper.placesOf(number);
    const [first] = places;
    if (!journal || !first) return;
    const rows = places.every((place, line) => place === first + line) ? places.length : 1;
    await this.workbook.show(journal, { row: first - 1, column: 0, rows, columns: columnOf("memo") + 1 });
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.queue.run(task).finally(() => this.stores.progress.set(undefined));
  }

  private async planRepair(earlier: readonly WorkbookCells[]): Promise<RepairPlan> {
    const { previewRepair } = await import("./repair");
    return previewRepair(this.workbook, earlier, clerkNow(this.author), this.onProgress);
  }

  private async decideAndWrite(commands: readonly unknown[]): Promise<PostResult> {
    const before = this.standing.get();
    if (before.status !== "verified" && before.status !== "no-books") return NOT_VERIFIED;
    const tip = before.status === "verified" ? before : EMPTY_TIP;
    const result = await finishInSlices(append(tip, commands, clerkNow(this.author)), this.onProgress);
    if (!result.ok || result.rows.length === 0) return result;
    try {
      await this.keeper.write(result);
      await this.settle({ status: "verified", ...result.tip });
    } catch (error) {
      if (!(error instanceof WorkbookError) || error instanceof SheetsMoved) throw error;
      await this.findOutAfter(error, result);
      this.keeper.remember(result, tip.checkpoint.hash);
    }
    // Removing a memo, and noting on the Books sheet that the workbook is retired, are finished as if interrupted.
    const [was, now] = [tip.books, result.tip.books];
    if (now.upkeep.redacted !== was.upkeep.redacted || now.rollover !== was.rollover)
      await this.inspect(true);
    return result;
  }

  /** Excel promises no rollback, so only the sheet can say whether a failed write took. It is never tried again. */
  private async findOutAfter(error: WorkbookError, { rows }: Appended): Promise<void> {
    await this.inspect(true);
    if (rows.every((row) => this.keeper.holds(row))) return;
    const { status } = this.standing.get();
    const outcome =
      status === "verified" || status === "no-books"
        ? "Nothing was posted."
        : "It isn't known whether this was posted. Check the books again, and look in the Journal before you post it again.";
    throw new WorkbookError(`${outcome} ${error.message}`);
  }

  private async inspect(mayMend: boolean): Promise<void> {
    this.unseen = undefined;
    try {
      await this.settle(await this.keeper.inspect(mayMend));
      if (this.standing.get().status === "verified" && this.setAside.length > 0) {
        // Not awaited, since Drafts may itself be waiting for this turn to post.
        void this.besides(() => this.moveToDrafts());
      }
    } catch (error) {
      if (!(error instanceof WorkbookError)) throw error;
      this.stores.standing.set({ status: "unreadable", message: error.message });
    }
  }

  /** What Drafts can't take waits for the next inspection, since it may be held nowhere else by now. */
  private async moveToDrafts(): Promise<void> {
    const entries = this.setAside.splice(0);
    try {
      await this.drafts.add(entries);
    } catch (error) {
      this.setAside = entries.concat(this.setAside);
      throw error;
    }
  }

  /** Announces where the books stand, and brings the sheets that follow from them up to date. */
  private async settle(standing: Standing): Promise<void> {
    const before = this.standing.get();
    const booksBefore = before.status === "verified" ? before.books : undefined;
    if (standing.status === "verified" && standing.books === booksBefore) return;
    this.stores.standing.set(standing);
    if (standing.status !== "verified") return;
    const { books } = standing;
    if (before.status === "no-books") {
      await this.besides(() => ensureDraftsSheet(this.workbook, standing));
      await this.besides(() => this.workbook.loadWithDocument());
    } else if (books.chart !== booksBefore?.chart || books.roles !== booksBefore.roles) {
      await this.besides(() =>
        refreshAccounts(this.workbook, standing, ({ rows, hash }) => this.keeper.holds({ seq: rows, hash })),
      );
    }
    if (booksBefore) this.drafts.booksChanged();
    else this.drafts.refreshSoon();
  }

  private notice(change: Change): void {
    this.drafts.notice(change);
    this.close.notice(change);
    if (change.kind === "sheetAdded" || change.kind === "sheetDeleted") {
      void this.besides(() => this.statements.refresh());
    }
    if (change.kind === "sheetAdded") void this.besides(() => this.lookForCopies(change));
    if (this.mayAffectBooks(change)) this.lookInto(change);
  }

  private async lookForCopies(change: Change): Promise<void> {
    if ((await findOwnSheets(this.workbook)).hasCopies) this.lookInto(change);
  }

  private lookInto(change: Change): void {
    this.unseen = change.isRemote || this.unseen === "remote" ? "remote" : "local";
    this.inspectSoon();
  }

  private mayAffectBooks({ sheetId, kind, area }: Change): boolean {
    const { status } = this.standing.get();
    if (kind === "protection") return false;
    if (status === "no-books") return kind === "sheetAdded";
    const { journal, cover } = this.keeper.sheetIds;
    // While the books don't verify, any change may be the one that mends them.
    if (status !== "verified" || sheetId === cover) return true;
    return sheetId === journal && (kind !== "edited" || (area?.column ?? 0) < COLUMNS.length);
  }

  private readonly inspectSoon = afterPause(() => {
    void this.inTurn(async () => {
      if (this.unseen) await this.inspect(this.unseen === "local");
    });
  });

  /** Runs work whose failure leaves the books sound, and so is only reported. */
  private async besides(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof WorkbookError)) throw error;
      this.tell({ title: "Excel didn't finish a step", message: error.message });
    }
  }

  private tell(news: News): void {
    const others = this.notices.get().filter(({ message }) => message !== news.message);
    this.stores.notices.set([...others, { ...news, id: ++this.noticesGiven }]);
  }
}
