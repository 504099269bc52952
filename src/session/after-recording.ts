import type { Books } from "../books/books";
import type { Workbook } from "../excel/workbook";
import type { Tip } from "../journal/tip";
import { ensureDraftsSheet, refreshAccounts } from "./accounts";
import { addRuleColumns } from "./bank/rules-upkeep";
import { addDraftColumns } from "./drafts/columns";
import type { JournalSheets } from "./journal/journal-sheets";
import type { Notices } from "./notices";
import type { OpenPackage } from "./open-package";
import type { Standing } from "./standing";

/**
 * The writes that follow from the books. They wait until the user has recorded something, since any write empties
 * Excel's undo list, and opening a workbook must leave it as it was.
 */
export class AfterRecording {
  /** The books that the Accounts sheet was last brought up to. */
  private listed?: Books;
  private startsWithDocument = false;

  constructor(
    private readonly workbook: Workbook,
    private readonly sheets: JournalSheets,
    private readonly openPackage: OpenPackage,
    private readonly notices: Notices,
  ) {}

  async updateSheets(now: Tip, before: Standing): Promise<void> {
    await this.notices.warnOnFailure(() => this.updateAccounts(now, before));
    await this.notices.warnOnFailure(() => this.updateDimensions(now, before));
    if (this.startsWithDocument || this.openPackage.isPackage) return;
    this.startsWithDocument = true;
    await this.notices.warnOnFailure(() => this.workbook.loadWithDocument());
  }

  private async updateDimensions({ books }: Tip, before: Standing): Promise<void> {
    if (before.status !== "verified" || books.dimensions === before.books.dimensions) return;
    await addDraftColumns(this.workbook, books);
    await addRuleColumns(this.workbook, books);
  }

  private async updateAccounts(now: Tip, before: Standing): Promise<void> {
    const { workbook, sheets, listed } = this;
    if (before.status === "no-books") await ensureDraftsSheet(workbook, now);
    else if (now.books.chart !== listed?.chart || now.books.roles !== listed.roles)
      await refreshAccounts(workbook, now, ({ rows, hash }) => sheets.holds({ seq: rows, hash }));
    this.listed = now.books;
  }
}
