import { Refused } from "../books/refusal";
import type { SheetInfo, Survey } from "../excel/workbook";
import type { Tip } from "../journal/tip";
import { runReport } from "../reports/catalog";
import type { ReportRequest } from "../reports/report";
import type { SheetLayout } from "../sheets/layout";
import { statementOf } from "../sheets/report-sheet";
import { statementStamp } from "../sheets/report-stamp";
import { ownTabsOf, withStaleWarning } from "../sheets/stale-warning";
import { canonicalJson } from "../values/json";
import type { OnProgress } from "../values/progress";
import { cellsWithComments } from "./notes/comments";
import { NoteKeeper, strayComments, type Prepared, type Redrawing } from "./notes/note-keeper";
import { Queue } from "./queue";
import { remake, type Made } from "./remake-statement";
import {
  isOnTab,
  type Additions,
  type RunListener,
  type StatementList,
  type StatementsHost,
} from "./statement-sheet";

const LEFT = "The sheet was left as it was, with its comments on their lines.";
const GONE = "That sheet is gone, or is no longer a statement. Make the report anew.";

function reachesBeyond({ rows, columns, stamp }: SheetInfo, layout: SheetLayout): boolean {
  return columns > layout.columns.length || rows > (statementStamp(stamp)?.lastRow ?? layout.rows.length);
}

function sheetIn({ sheets }: Survey, sheetId: string): SheetInfo {
  const sheet = sheets.find(({ id }) => id === sheetId);
  if (!sheet) throw new Refused("no-statement", GONE);
  return sheet;
}

/** Draws reports on sheets, and keeps what the user typed beside an earlier run. */
export class StatementRunner {
  private readonly notes: NoteKeeper;
  /** One run at a time, so that a second click finds the first one's sheet. */
  private readonly runs = new Queue();

  constructor(
    private readonly host: StatementsHost,
    private readonly list: StatementList,
  ) {
    this.notes = new NoteKeeper(host.workbook);
  }

  /**
   * Draws over the earlier sheet of the same report and dates, keeping its notes, or else a new one, and shows
   * it. Gives the sheet's id. Rejects with Refused or a WorkbookError.
   */
  render(request: ReportRequest, listener: RunListener = {}): Promise<string> {
    return this.runs.run(() => this.run(request, listener));
  }

  /** The same, but over the statement on that tab, whatever it showed. A new sheet gets that name. */
  renderOnTab(tab: string, request: ReportRequest, listener: RunListener = {}): Promise<string> {
    return this.runs.run(async () => {
      const { workbook, queue } = this.host;
      const survey = await workbook.survey();
      await this.list.refresh(survey);
      const sheet = survey.sheets.findLast(({ id, name }) => isOnTab(name, tab) && this.shownOn(id));
      if (sheet && (await this.drawOver(sheet.id, request, listener))) return sheet.id;
      return queue.run((onProgress) =>
        this.drawAndShow({ ...this.make(request, survey).layout, name: tab }, undefined, onProgress),
      );
    });
  }

  renderAgain(sheetId: string, listener: RunListener = {}): Promise<string> {
    return this.runs.run(async () => {
      await this.list.refresh();
      const request = this.shownOn(sheetId);
      if (request) return this.run(request, listener, sheetId);
      throw new Refused("no-statement", GONE);
    });
  }

  /**
   * Draws over a sheet that was changed, and keeps its notes. It asks `mayRemove` before it removes anything of the
   * user's, and gives whether it went ahead.
   */
  async restore(
    sheetId: string,
    request: ReportRequest,
    mayRemove: (additions: Additions) => Promise<boolean>,
    listener: RunListener = {},
  ): Promise<boolean> {
    const { workbook } = this.host;
    const survey = await workbook.survey();
    const before = await this.redrawingOf(sheetIn(survey, sheetId));
    const additions = {
      hasCells:
        !(await this.notes.read(before)) && reachesBeyond(before.sheet, this.make(request, survey).layout),
      hasDrawings: (await workbook.countDrawings(sheetId)) > 0,
    };
    if ((additions.hasCells || additions.hasDrawings) && !(await mayRemove(additions))) return false;
    await this.runs.run(async () => {
      await this.drawOver(sheetId, request, listener, additions);
    });
    return true;
  }

  private tip(): Tip {
    const standing = this.host.standing.get();
    if (standing.status === "verified") return standing;
    throw new Refused(
      "not-verified",
      "Statements are made only from books that verify. See Home for what to do.",
    );
  }

  private make(request: ReportRequest, { sheets }: Survey): Made {
    const tip = this.tip();
    const statement = statementOf(runReport(tip.books, request), tip);
    const made = { request: statement.report.request, checkpoint: tip.checkpoint };
    const tabs = ownTabsOf(sheets.map(({ name, corner }) => ({ name, rows: corner })));
    return { ...statement, layout: withStaleWarning(statement.layout, made, tabs) };
  }

  /** A sheet that a failed run left without its stamp is still that report's. */
  private shownOn(sheetId: string): ReportRequest | undefined {
    const isStatement =
      this.notes.holdsNotesOf(sheetId) || this.list.sheets.get().some(({ id }) => id === sheetId);
    return isStatement ? this.list.requestOf(sheetId) : undefined;
  }

  private async redrawingOf(sheet: SheetInfo): Promise<Redrawing> {
    const stamp = statementStamp(sheet.stamp);
    const then = stamp && (await this.host.booksAt(stamp.checkpoint));
    return {
      sheet,
      dateSystem: this.list.dateSystem,
      books: this.tip().books,
      drawn: then && remake(stamp, { books: then, checkpoint: stamp.checkpoint }),
      faults: this.host.faultsOn?.(sheet.id) ?? [],
    };
  }

  private async run(request: ReportRequest, listener: RunListener, preferred?: string): Promise<string> {
    const { workbook, queue } = this.host;
    const survey = await workbook.survey();
    await this.list.refresh(survey);
    const { report, layout } = await queue.run(async () => this.make(request, survey));
    const earlier = survey.sheets.filter(({ id }) => {
      const shown = this.shownOn(id);
      // The sheet that is run again may have its filter under a name that has since changed.
      return id === preferred || (shown && canonicalJson(shown) === canonicalJson(report.request));
    });
    const sheet = earlier.find(({ id }) => id === preferred) ?? earlier[0];
    if (sheet && (await this.drawOver(sheet.id, report.request, listener))) return sheet.id;
    return queue.run((onProgress) => this.drawAndShow(layout, undefined, onProgress));
  }

  /** Gives false, and leaves the sheet alone, if cells of the user's would be lost and no removal was `agreed`. */
  private async drawOver(
    sheetId: string,
    request: ReportRequest,
    listener: RunListener,
    agreed?: Additions,
  ): Promise<boolean> {
    const { workbook, queue, notices } = this.host;
    const first = await workbook.survey();
    const known = await this.redrawingOf(sheetIn(first, sheetId));
    const prepare = async (survey: Survey): Promise<Prepared | undefined> => {
      const redrawing = { ...known, sheet: sheetIn(survey, sheetId) };
      const made = this.make(request, survey);
      const annotated = await this.notes.read(redrawing);
      const wouldLoseCells = !annotated && !agreed && reachesBeyond(redrawing.sheet, made.layout);
      return wouldLoseCells ? undefined : { redrawing, annotated, made };
    };

    // Outside the queue, so that neither Excel's copy of the file nor the question holds up a posting.
    const commented = await cellsWithComments(workbook, first, known.sheet);
    const trial = commented.length > 0 ? await prepare(first) : undefined;
    const strays = trial && strayComments(commented, trial);
    if (strays && (await listener.mayLeaveComments?.(strays)) === false) throw new Refused("declined", LEFT);
    if (agreed?.hasDrawings) await workbook.removeDrawings(sheetId);

    return queue.run(async (onProgress) => {
      const prepared = await prepare(await workbook.survey());
      if (!prepared) return false;
      const remark = await this.notes.drawWith(prepared, (layout) =>
        this.drawAndShow(layout, sheetId, onProgress),
      );
      if (remark) listener.tell?.(remark);
      if (strays)
        notices.add({ title: "Some comments need moving", message: `On “${known.sheet.name}”: ${strays}.` });
      return true;
    });
  }

  private async drawAndShow(layout: SheetLayout, over?: string, onProgress?: OnProgress): Promise<string> {
    // A sheet that is left part drawn must be checked again too.
    if (over) this.host.onDrawn(over);
    const sheetId = await this.host.workbook.draw(layout, over, onProgress);
    if (!over) this.host.onDrawn(sheetId);
    await this.list.refresh();
    await this.list.show(sheetId);
    return sheetId;
  }
}
