import type { Books } from "../../books/books";
import { heldDayFrom } from "../../books/rollover/model";
import type { WorkpaperTie } from "../../subjects/checklist/rules/model";
import { WorkbookError, type Change, type SheetInfo, type Workbook } from "../../excel/workbook";
import { checklistOf } from "../../subjects/checklist/checklist";
import type { WorkbookFacts } from "../../subjects/checklist-item";
import { CLOSE_NAME, closeSheetPeriod } from "../../sheets/close-mark";
import { ownTabsOf } from "../../sheets/stale-warning";
import { periodEnd } from "../../subjects/checklist/rules/period";
import { FIRST_DAY, isDay, type Day } from "../../values/day";
import { readSheet, showsLayout } from "../blocks";
import { noSheet, placeOf, readWorkpapers, tieOutsOf } from "./workpapers";
import type { DraftsSummary } from "../drafts/drafts";
import type { Notices } from "../notices";
import { debounce, Queue } from "../queue";
import type { Standing } from "../standing";
import { Store, type Readable } from "../store";

export interface CloseHost {
  readonly workbook: Workbook;
  readonly standing: Readable<Standing>;
  readonly drafts: Readable<DraftsSummary>;
  readonly notices: Notices;
}

/** A draft whose date can't be read may belong to any period, so it counts in all. */
function datesOf({ entries, problem }: DraftsSummary): Day[] | undefined {
  if (problem) return undefined;
  return entries
    .filter(({ verdict }) => verdict !== "posted")
    .map(({ command: { date } }) => (isDay(date) ? date : FIRST_DAY));
}

/** The workbook's part in a close: what Drafts and the workpapers say, and the Close sheet. */
export class CloseChecklist {
  private readonly stores = {
    facts: new Store<WorkbookFacts>({ draftDates: [], workpapers: new Map() }),
    period: new Store<Day | undefined>(undefined),
  };
  readonly facts: Readable<WorkbookFacts> = this.stores.facts;
  /** The end of the period that is being worked on, in the pane and on the sheet. */
  readonly period: Readable<Day | undefined> = this.stores.period;

  private readonly queue = new Queue();
  private sheetId?: string;
  /** From a posting until the next edit, when Excel's undo list is empty and drawing costs the user nothing. */
  private mayRedraw = false;

  constructor(private readonly host: CloseHost) {
    host.standing.subscribe(() => this.hasTieOuts() && this.refreshSoon());
    host.drafts.subscribe(() => {
      const [before, draftDates] = [this.facts.get().draftDates, datesOf(host.drafts.get())];
      this.stores.facts.set({ ...this.facts.get(), draftDates });
      // Posting from Drafts takes the entries off it afterwards.
      if (String(before) !== String(draftDates)) this.redrawIfFree();
    });
  }

  choose(through: Day): void {
    this.stores.period.set(through);
  }

  /** The Close sheet follows what the user records, and is otherwise drawn only when they ask for it. */
  onRecorded(): void {
    this.mayRedraw = true;
    this.redrawIfFree();
  }

  /** A workpaper's formula may follow a cell on any sheet. */
  onSheetChange({ kind }: Change): void {
    if (kind === "protection") return;
    this.mayRedraw = false;
    if (this.hasTieOuts()) this.refreshSoon();
  }

  /** Reads the workpapers again. */
  refresh(): Promise<void> {
    return this.queue.run(() => this.update("never"));
  }

  /** Brings the Close sheet to the front, and adds it first if the workbook has none. */
  async show(through: Day): Promise<void> {
    this.stores.period.set(through);
    await this.queue.run(() => this.update("always"));
    if (this.sheetId) await this.host.workbook.show(this.sheetId);
  }

  async showWorkpaper(tie: WorkpaperTie): Promise<void> {
    const { workbook } = this.host;
    const place = placeOf(tie, await workbook.sheets());
    if (!place) throw new WorkbookError(noSheet(tie));
    await workbook.show(place.sheetId, place.area);
  }

  private readonly refreshSoon = debounce(() => void this.host.notices.warnOnFailure(() => this.refresh()));

  private readonly redrawSoon = debounce(
    () => void this.host.notices.warnOnFailure(() => this.queue.run(() => this.update("ifFree"))),
  );

  private redrawIfFree(): void {
    if (this.sheetId && this.mayRedraw) this.redrawSoon();
  }

  private books(): Books | undefined {
    const standing = this.host.standing.get();
    return standing.status === "verified" ? standing.books : undefined;
  }

  private hasTieOuts(): boolean {
    const books = this.books();
    return books !== undefined && tieOutsOf(books).length > 0;
  }

  /** A copy that the user made of the sheet is theirs, for as long as the first is there. */
  private ownSheet(sheets: readonly SheetInfo[]): SheetInfo | undefined {
    const marked = sheets.filter(({ corner }) => closeSheetPeriod(corner));
    return (
      marked.find(({ id }) => id === this.sheetId) ??
      marked.find(({ name }) => name === CLOSE_NAME) ??
      marked[0]
    );
  }

  private async update(draws: "never" | "ifFree" | "always"): Promise<void> {
    const { workbook } = this.host;
    if (!this.books()) return;
    const sheets = await workbook.sheets();
    const standing = this.host.standing.get();
    if (standing.status !== "verified") return;
    const { books, checkpoint } = standing;
    const workpapers = await readWorkpapers(workbook, sheets, books);
    this.stores.facts.set({ ...this.facts.get(), workpapers });
    const sheet = this.ownSheet(sheets);
    this.sheetId = sheet?.id;
    const wanted = this.period.get() ?? closeSheetPeriod(sheet?.corner ?? []);
    if (!wanted) return;
    // An earlier version may have left the sheet on a period before the cut-over.
    const through = periodEnd(books.company, heldDayFrom(books.rollover, wanted));
    this.stores.period.set(through);

    const mayDraw = (): boolean =>
      draws === "always" || (draws === "ifFree" && this.mayRedraw && sheet !== undefined);
    if (!mayDraw()) return;
    const tabs = ownTabsOf(sheets.map(({ name, corner }) => ({ name, rows: corner })));
    const { closeSheet } = await import("../../sheets/close-sheet");
    const layout = closeSheet(checklistOf(books, through, this.facts.get()), checkpoint, tabs);
    if (sheet && showsLayout(await readSheet(workbook, sheet, layout.columns.length), layout.rows)) return;
    // The user may have typed while the sheet was being read.
    if (mayDraw()) this.sheetId = await workbook.draw(layout, sheet?.id);
  }
}
