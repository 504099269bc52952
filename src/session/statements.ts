import type { Books } from "../books/books";
import { Refused } from "../books/refusal";
import type { Place, SheetInfo, Survey, Workbook } from "../excel/workbook";
import type { Checkpoint } from "../journal/checkpoint";
import type { Tip } from "../journal/tip";
import { findReport, runReport } from "../reports/catalog";
import type { Figure } from "../reports/figure";
import { atLayout, latestLayout } from "../reports/layouts";
import type { DatedReport, ReportRequest } from "../reports/report";
import type { SheetLayout } from "../sheets/layout";
import { FIRST_BODY_ROW, reportSheet } from "../sheets/report-sheet";
import { readStamp, type StatementStamp } from "../sheets/report-stamp";
import { ownTabsOf, withStaleWarning } from "../sheets/stale-warning";
import { correctionOf, rebuildAt } from "../tasks/audit/corrections";
import { statementDerivation } from "../tasks/audit/derived";
import { valueOf } from "../values/cell";
import type { DateSystem } from "../values/day";
import { canonicalJson } from "../values/json";
import type { OnProgress } from "../values/progress";
import type { JournalQueue } from "./journal-queue";
import { NoteKeeper, type Redrawing } from "./notes/note-keeper";
import type { Notices } from "./notices";
import { Queue } from "./queue";
import type { Standing } from "./standing";
import { isSameRow, selectedFigure } from "./statement-figure";
import { Store, type Readable } from "./store";

export interface StatementSheet {
  readonly id: string;
  /** The tab's name. */
  readonly name: string;
  readonly title: string;
  readonly request: ReportRequest;
  /** Something was recorded after it was made. Whether that changed its figures is for the watch to find. */
  readonly isBehind: boolean;
}

/** A selected figure, which is also what the books give now, even on a stale sheet. */
export interface TracedFigure extends Figure {
  readonly kind: "figure";
  readonly sheet: StatementSheet;
}

/** The selected row isn't what the books give, because the sheet is out of date or was edited. */
export interface UntracedFigure {
  readonly kind: "stale" | "edited";
  readonly sheet: StatementSheet;
  readonly message: string;
}

export type StatementFigure = TracedFigure | UntracedFigure;

/** What of the user's a changed sheet would lose by being drawn again. */
export interface Additions {
  readonly hasCells: boolean;
  readonly hasDrawings: boolean;
}

export interface StatementsHost {
  readonly workbook: Workbook;
  readonly standing: Readable<Standing>;
  readonly queue: JournalQueue;
  readonly notices: Notices;
  /** Never call it from a task of the queue, for which it may be waiting. */
  readonly booksAt: (checkpoint: Checkpoint) => Promise<Books | undefined>;
  /** The addresses at which a sheet was last found to be changed. */
  readonly faultsOn?: (sheetId: string) => readonly string[];
  readonly onDrawn: (sheetId: string) => void;
}

interface Found {
  readonly info: SheetInfo;
  readonly stamp: StatementStamp;
}

interface Made {
  readonly report: DatedReport;
  readonly layout: SheetLayout;
}

const GONE = "That sheet is gone, or is no longer a statement. Make the report anew.";

const WHY_UNTRACED = {
  edited: "This statement was edited after it was made, and this row isn't what the books gave.",
  stale:
    "The books have changed since this statement was made, or its figures have been corrected, and this row no longer matches them.",
};

function reachesBeyond({ rows, columns, corner }: SheetInfo, layout: SheetLayout): boolean {
  return columns > layout.columns.length || rows > (readStamp(corner)?.lastRow ?? layout.rows.length);
}

function sheetIn({ sheets }: Survey, sheetId: string): SheetInfo {
  const sheet = sheets.find(({ id }) => id === sheetId);
  if (!sheet) throw new Refused("no-statement", GONE);
  return sheet;
}

function statementsIn({ sheets }: Pick<Survey, "sheets">): Found[] {
  return sheets.flatMap((info) => {
    const stamp = readStamp(info.corner);
    return stamp ? [{ info, stamp }] : [];
  });
}

/** Whether this version gives those books the figures that the sheet's layout gives them. */
function hasTodaysFigures(stamp: StatementStamp, tip: Tip): boolean {
  const derivation = statementDerivation(stamp);
  const latest = latestLayout(derivation.earlierLayouts);
  if (stamp.layout < 1 || stamp.layout >= latest) return stamp.layout === latest;
  const shown = rebuildAt(derivation, tip, stamp.layout);
  return !(shown instanceof Refused) && !correctionOf(derivation, tip, shown);
}

/** In today's layout, unless given another. Undefined when the books give no such report. */
function remake({ request, layout }: { request: ReportRequest; layout?: number }, at: Tip): Made | undefined {
  const earlier = findReport(request.name)?.earlierLayouts ?? [];
  const tip = layout === undefined ? at : { ...at, books: atLayout(at.books, earlier, layout) };
  try {
    const report = runReport(tip.books, request);
    return { report, layout: reportSheet(report, tip) };
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** The workbook's statement sheets, known by their stamps whatever their tabs are named. */
export class Statements {
  private readonly store = new Store<readonly StatementSheet[]>([]);
  readonly sheets: Readable<readonly StatementSheet[]> = this.store;

  private found: readonly Found[] = [];
  /** By sheet id, kept after a sheet loses its stamp, so that it can still be made again. */
  private readonly requests = new Map<string, ReportRequest>();
  private readonly notes: NoteKeeper;
  /** One run at a time, so that a second click finds the first one's sheet. */
  private readonly runs = new Queue();
  private dateSystem: DateSystem = 1900;
  /** The statement last made, since the selection moves about one sheet. */
  private lastMade?: { readonly key: string; readonly made?: Made };

  constructor(private readonly host: StatementsHost) {
    this.notes = new NoteKeeper(host.workbook, host.notices);
    host.standing.subscribe(() => this.publish());
  }

  /** Looks for statement sheets again. Pass a survey that was just taken, to save taking another. */
  async refresh(survey?: Survey): Promise<void> {
    const { workbook } = this.host;
    const sheets = survey?.sheets ?? (await workbook.sheets());
    const found = statementsIn({ sheets });
    if (found.length > 0) this.dateSystem = (survey ?? (await workbook.dateSystem(sheets))).dateSystem;
    this.found = found;
    for (const { info, stamp } of this.found) this.requests.set(info.id, stamp.request);
    this.publish();
  }

  /**
   * Draws over the earlier sheet of the same report and dates, keeping its notes, or else a new one, and shows
   * it. Gives the sheet's id. Rejects with Refused or a WorkbookError.
   */
  render(request: ReportRequest): Promise<string> {
    return this.runs.run(() => this.run(request));
  }

  renderAgain(sheetId: string): Promise<string> {
    return this.runs.run(async () => {
      await this.refresh();
      const request = this.shownOn(sheetId);
      if (request) return this.run(request, sheetId);
      throw new Refused("no-statement", GONE);
    });
  }

  /** The report that a sheet shows or, if its stamp was spoilt since the workbook was opened, that it showed. */
  requestOf(sheetId: string): ReportRequest | undefined {
    return this.requests.get(sheetId);
  }

  /**
   * Draws over a sheet that was changed, and keeps its notes. It asks `mayRemove` before it removes anything of the
   * user's, and gives whether it went ahead.
   */
  async restore(
    sheetId: string,
    request: ReportRequest,
    mayRemove: (additions: Additions) => Promise<boolean>,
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
      if (additions.hasDrawings) await workbook.removeDrawings(sheetId);
      await this.drawOver(sheetId, request, true);
    });
    return true;
  }

  /** Undefined when the place isn't a figure of a statement, or the books don't verify. */
  async traceAt({ sheetId, area: { row, column } }: Place): Promise<StatementFigure | undefined> {
    const found = this.found.find(({ info }) => info.id === sheetId);
    if (!found || row < FIRST_BODY_ROW) return undefined;
    const area = { row, column: 0, rows: 1, columns: found.info.columns };
    const [[shown = []] = []] = await this.host.workbook.read([{ sheetId, area }]);
    const standing = this.host.standing.get();
    if (standing.status !== "verified" || !shown.some((cell) => typeof valueOf(cell) === "number"))
      return undefined;

    const sheet = this.describe(found, standing);
    const isShown = (made?: Made): boolean => {
      const drawn = made?.layout.rows[row];
      return drawn !== undefined && isSameRow(drawn, shown, this.dateSystem);
    };
    const today = this.remakeToday(found.stamp, standing);
    if (today && column >= today.report.columns.length) return undefined;
    if (today && isShown(today)) {
      const figure = selectedFigure(today.report, row - FIRST_BODY_ROW, column);
      return figure && { kind: "figure", sheet, ...figure };
    }
    const { checkpoint } = found.stamp;
    const books = await this.host.booksAt(checkpoint);
    const kind = books && !isShown(remake(found.stamp, { books, checkpoint })) ? "edited" : "stale";
    return {
      kind,
      sheet,
      message: `${WHY_UNTRACED[kind]} Run it again to see the lines behind its figures.`,
    };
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
    const report = runReport(tip.books, request);
    const made = { request: report.request, checkpoint: tip.checkpoint };
    const tabs = ownTabsOf(sheets.map(({ name, corner }) => ({ name, rows: corner })));
    return { report, layout: withStaleWarning(reportSheet(report, tip), made, tabs) };
  }

  /** A sheet that a failed run left without its stamp is still that report's. */
  private shownOn(sheetId: string): ReportRequest | undefined {
    const isStatement =
      this.notes.holdsNotesOf(sheetId) || this.found.some(({ info }) => info.id === sheetId);
    return isStatement ? this.requests.get(sheetId) : undefined;
  }

  private async redrawingOf(sheet: SheetInfo): Promise<Redrawing> {
    const stamp = readStamp(sheet.corner);
    const then = stamp && (await this.host.booksAt(stamp.checkpoint));
    return {
      sheet,
      dateSystem: this.dateSystem,
      books: this.tip().books,
      drawn: then && remake(stamp, { books: then, checkpoint: stamp.checkpoint }),
      faults: this.host.faultsOn?.(sheet.id) ?? [],
    };
  }

  private async run(request: ReportRequest, preferred?: string): Promise<string> {
    const { workbook, queue } = this.host;
    const survey = await workbook.survey();
    await this.refresh(survey);
    const { report, layout } = await queue.run(async () => this.make(request, survey));
    const earlier = survey.sheets.filter(({ id }) => {
      const shown = this.shownOn(id);
      return shown && canonicalJson(shown) === canonicalJson(report.request);
    });
    const sheet = earlier.find(({ id }) => id === preferred) ?? earlier[0];
    if (sheet && (await this.drawOver(sheet.id, report.request, false))) return sheet.id;
    return queue.run((onProgress) => this.drawAndShow(layout, undefined, onProgress));
  }

  /** Gives false, and leaves the sheet alone, if cells of the user's would be lost and it may not clear them. */
  private async drawOver(sheetId: string, request: ReportRequest, mayClear: boolean): Promise<boolean> {
    const { workbook, queue } = this.host;
    const known = await this.redrawingOf(sheetIn(await workbook.survey(), sheetId));
    return queue.run(async (onProgress) => {
      const survey = await workbook.survey();
      const redrawing = { ...known, sheet: sheetIn(survey, sheetId) };
      const made = this.make(request, survey);
      const annotated = await this.notes.read(redrawing);
      if (!annotated && !mayClear && reachesBeyond(redrawing.sheet, made.layout)) return false;
      await this.notes.drawWith(redrawing, annotated, made, (layout) =>
        this.drawAndShow(layout, sheetId, onProgress),
      );
      return true;
    });
  }

  private async drawAndShow(layout: SheetLayout, over?: string, onProgress?: OnProgress): Promise<string> {
    // A sheet that is left part drawn must be checked again too.
    if (over) this.host.onDrawn(over);
    const sheetId = await this.host.workbook.draw(layout, over, onProgress);
    if (!over) this.host.onDrawn(sheetId);
    await this.refresh();
    await this.show(sheetId);
    return sheetId;
  }

  /** Shows it from the top. Excel would go back to the figure last selected there, and the pane would follow that. */
  show(sheetId: string): Promise<void> {
    return this.host.workbook.show(sheetId, { row: 0, column: 0, rows: 1, columns: 1 });
  }

  private describe({ info: { id, name }, stamp }: Found, standing: Standing): StatementSheet {
    const isBehind = standing.status !== "verified" || stamp.checkpoint.hash !== standing.checkpoint.hash;
    const title = findReport(stamp.request.name)?.title ?? stamp.request.name;
    return { id, name, title, request: stamp.request, isBehind };
  }

  /** In the sheet's own layout, unless its figures have since been corrected. */
  private remakeToday(stamp: StatementStamp, now: Tip): Made | undefined {
    const key = canonicalJson([stamp, now.checkpoint]);
    if (this.lastMade?.key !== key) {
      const made = remake(hasTodaysFigures(stamp, now) ? stamp : { request: stamp.request }, now);
      this.lastMade = { key, made };
    }
    return this.lastMade.made;
  }

  private publish(): void {
    const sheets = this.found.map((found) => this.describe(found, this.host.standing.get()));
    if (canonicalJson(sheets) !== canonicalJson(this.store.get())) this.store.set(sheets);
  }
}
