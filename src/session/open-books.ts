import { WorkbookError, type Change, type Workbook } from "../excel/workbook";
import { COLUMNS } from "../journal/row";
import type { JournalQueue } from "./journal-queue";
import type { JournalSheets } from "./journal/journal-sheets";
import type { Mending } from "./journal/mending";
import type { Notices } from "./notices";
import { findOwnSheets } from "./own-sheets";
import { onceSoon } from "./queue";
import type { Standing } from "./standing";
import { Store, type Readable } from "./store";

export interface OpenBooksHost {
  readonly workbook: Workbook;
  readonly sheets: JournalSheets;
  readonly queue: JournalQueue;
  readonly notices: Notices;
  /** `wasRecorded` is whether it was this user's recording something that changed them. */
  readonly onChanged: (now: Standing, before: Standing, wasRecorded: boolean) => Promise<void>;
  /** Called after each verification that the books pass, whether or not they changed. */
  readonly onVerified: () => void;
}

/** Holds where the workbook's books stand, and verifies them again whenever their sheets are touched. */
export class OpenBooks {
  private readonly store = new Store<Standing>({ status: "opening" });
  readonly standing: Readable<Standing> = this.store;
  /** Who has touched the books' sheets since they were last read. */
  private touchedBy?: "user" | "co-author";

  constructor(private readonly host: OpenBooksHost) {}

  /** Reads and replays the whole Journal. Call it from a task of the queue. */
  async verify(mending: Mending = "journal"): Promise<void> {
    this.touchedBy = undefined;
    try {
      const { sheets } = this.host;
      const { dateSystem } = sheets;
      const now = await sheets.verify(mending);
      // The books may be the same, but every date given to a formula now means another day.
      if (sheets.dateSystem !== dateSystem) this.store.set({ status: "opening" });
      await this.publish(now, mending === "everything");
      if (this.standing.get().status === "verified") this.host.onVerified();
    } catch (error) {
      if (!(error instanceof WorkbookError)) throw error;
      this.store.set({ status: "unreadable", message: error.message });
    }
  }

  async verifyUnlessCurrent(): Promise<void> {
    if (this.standing.get().status !== "verified" || this.touchedBy) await this.verify();
  }

  /** Has a posting that is next in the queue read the sheets first. */
  markTouched(): void {
    this.touchedBy = "user";
  }

  async publish(now: Standing, wasRecorded: boolean): Promise<void> {
    const before = this.standing.get();
    if (now.status === "verified" && before.status === "verified" && now.books === before.books) return;
    this.store.set(now);
    await this.host.onChanged(now, before, wasRecorded);
  }

  onSheetChange(change: Change): void {
    if (change.kind === "sheetAdded") void this.host.notices.warnOnFailure(() => this.checkAdded(change));
    if (this.mayAffectBooks(change)) this.verifyAfter(change);
  }

  /** It moves every date in the Journal, as an edit of them all would. */
  onDateSystemChange(): void {
    this.verifyAfter({ isRemote: false });
  }

  private async checkAdded(change: Change): Promise<void> {
    const { hasCopies, cover } = await findOwnSheets(this.host.workbook);
    if (hasCopies || cover?.sheetId === change.sheetId) this.verifyAfter(change);
  }

  private mayAffectBooks({ sheetId, kind, area }: Change): boolean {
    const { status } = this.standing.get();
    if (kind === "protection") return false;
    if (status === "no-books") return kind === "sheetAdded";
    const { journal, books, cover } = this.host.sheets.sheetIds;
    // While the books don't verify, any change may be the one that mends them.
    if (status !== "verified" || sheetId === books) return true;
    if (sheetId === cover) return kind === "sheetDeleted";
    return sheetId === journal && (kind !== "edited" || (area?.column ?? 0) < COLUMNS.length);
  }

  private verifyAfter({ isRemote }: Pick<Change, "isRemote">): void {
    this.touchedBy = isRemote || this.touchedBy === "co-author" ? "co-author" : "user";
    this.verifySoon();
  }

  private readonly verifySoon = onceSoon(() => {
    void this.host.queue.run(async () => {
      if (this.touchedBy) await this.verify(this.touchedBy === "user" ? "journal" : "nothing");
    });
  });
}
