import { Refused } from "../books/refusal";
import type { Place, SheetInfo, Survey, Workbook } from "../excel/workbook";
import { checkpointText } from "../journal/checkpoint";
import type { Tip } from "../journal/tip";
import { findReport, runReport } from "../reports/catalog";
import { atLayout, latestLayout } from "../reports/layouts";
import {
  isAmount,
  type DatedReport,
  type ReportCell,
  type ReportRequest,
  type Trace,
} from "../reports/report";
import type { SheetLayout } from "../sheets/layout";
import { FIRST_BODY_ROW, reportSheet } from "../sheets/report-sheet";
import { readStamp, type StatementStamp } from "../sheets/report-stamp";
import { correctionOf, rebuildAt } from "../tasks/audit/corrections";
import { statementDerivation } from "../tasks/audit/derived";
import { isDateCell, valueOf, type Cell, type OutputCell } from "../values/cell";
import { toSerial, type DateSystem } from "../values/day";
import { canonicalJson } from "../values/json";
import type { Money } from "../values/money";
import type { OnProgress } from "../values/progress";
import type { JournalQueue } from "./journal-queue";
import type { Standing } from "./standing";
import { Store, type Readable } from "./store";

export interface StatementSheet {
  readonly id: string;
  /** The tab's name. */
  readonly name: string;
  readonly title: string;
  readonly request: ReportRequest;
  /** It wasn't made from the books as they now stand, or this version gives other figures for it. */
  readonly isStale: boolean;
}

/** A selected figure, which is also what the books give now, even on a stale sheet. */
export interface TracedFigure {
  readonly kind: "figure";
  readonly sheet: StatementSheet;
  readonly label: string;
  readonly amount: Money;
  /** With neither a trace nor an entry, the figure is worked out from others, as a change is. */
  readonly trace?: Trace;
  readonly entry?: number;
}

/** The selected row isn't what the books give, because the sheet is out of date or was edited. */
export interface UntracedFigure {
  readonly kind: "stale" | "edited";
  readonly sheet: StatementSheet;
  readonly message: string;
}

export type StatementFigure = TracedFigure | UntracedFigure;

interface Found {
  readonly info: SheetInfo;
  readonly stamp: StatementStamp;
}

interface Made {
  readonly report: DatedReport;
  readonly layout: SheetLayout;
}

function statementsIn({ sheets }: Survey): Found[] {
  return sheets.flatMap((info) => {
    const stamp = readStamp(info.corner);
    return stamp ? [{ info, stamp }] : [];
  });
}

/** Whether this version gives the figures that the sheet's layout gave, for the books at its checkpoint. */
function hasTodaysFigures(stamp: StatementStamp, tip: Tip): boolean {
  const derivation = statementDerivation(stamp);
  const latest = latestLayout(derivation.earlierLayouts);
  if (stamp.layout < 1 || stamp.layout >= latest) return stamp.layout === latest;
  const shown = rebuildAt(derivation, tip, stamp.layout);
  return !(shown instanceof Refused) && !correctionOf(derivation, tip, shown);
}

function isSameRow(drawn: readonly OutputCell[], shown: readonly Cell[], dateSystem: DateSystem): boolean {
  return drawn.every(
    (cell, column) =>
      (isDateCell(cell) ? toSerial(cell.day, dateSystem) : valueOf(cell)) === valueOf(shown[column]),
  );
}

function untraced(sheet: StatementSheet): UntracedFigure {
  const cause = sheet.isStale
    ? "The books have changed since this statement was made, or its figures have been corrected"
    : "This statement was edited after it was made";
  const message = `${cause}, and this row no longer matches them. Make it again to see the lines behind its figures.`;
  return { kind: sheet.isStale ? "stale" : "edited", sheet, message };
}

/** The figure that a row's label stands for: that of the whole period, or else the first. */
function mainColumn(cells: readonly ReportCell[], { from, to }: ReportRequest): number {
  const whole = cells.findIndex(
    (cell) => isAmount(cell) && cell.trace?.from === from && cell.trace?.to === to,
  );
  return whole >= 0 ? whole : cells.findIndex(isAmount);
}

function figureAt(
  { rows, columns, request }: DatedReport,
  row: number,
  column: number,
): Omit<TracedFigure, "kind" | "sheet"> | undefined {
  const { cells = [], entry } = rows[row] ?? {};
  const index = columns[column]?.holds === "money" ? column : mainColumn(cells, request);
  const cell = cells[index];
  if (!isAmount(cell)) return undefined;
  const words = cells.filter((text) => typeof text === "string" && text !== "");
  const label = entry === undefined ? words.join(" ") : `Entry ${entry}`;
  const heading = columns.length > 2 ? ` (${columns[index]?.header})` : "";
  return { label: label + heading, amount: cell.amount, trace: cell.trace, entry };
}

/** The workbook's statement sheets, known by their stamps whatever their tabs are named. */
export class Statements {
  private readonly store = new Store<readonly StatementSheet[]>([]);
  readonly sheets: Readable<readonly StatementSheet[]> = this.store;

  private found: readonly Found[] = [];
  private dateSystem: DateSystem = 1900;
  /** The statement last made, since the selection moves about one sheet. */
  private lastMade?: Made & { readonly key: string };
  /** By stamp, since it takes building the report again to tell. */
  private readonly standingFigures = new Map<string, boolean>();

  constructor(
    private readonly workbook: Workbook,
    private readonly standing: Readable<Standing>,
    /** One at a time, so that a second click finds the first one's sheet. */
    private readonly queue: JournalQueue,
  ) {
    standing.subscribe(() => this.publish());
  }

  /** Looks for statement sheets again. Pass a survey that was just taken, to save taking another. */
  async refresh(survey?: Survey): Promise<void> {
    const current = survey ?? (await this.workbook.survey());
    this.found = statementsIn(current);
    this.dateSystem = current.dateSystem;
    this.publish();
  }

  /**
   * Draws over the earlier sheet of the same report and dates, or else a new one, and shows it. Gives the
   * sheet's id. Rejects with Refused or a WorkbookError.
   */
  render(request: ReportRequest): Promise<string> {
    return this.queue.run(async (onProgress) => this.draw(request, await this.workbook.survey(), onProgress));
  }

  renderAgain(sheetId: string): Promise<string> {
    return this.queue.run(async (onProgress) => {
      const survey = await this.workbook.survey();
      await this.refresh(survey);
      const found = this.found.find(({ info }) => info.id === sheetId);
      if (found) return this.draw(found.stamp.request, survey, onProgress, sheetId);
      throw new Refused(
        "no-statement",
        "That sheet is gone, or is no longer a statement. Make the report anew.",
      );
    });
  }

  /** Undefined when the place isn't a figure of a statement, or the books don't verify. */
  async traceAt({ sheetId, area: { row, column } }: Place): Promise<StatementFigure | undefined> {
    const found = this.found.find(({ info }) => info.id === sheetId);
    if (!found || row < FIRST_BODY_ROW) return undefined;
    const area = { row, column: 0, rows: 1, columns: found.info.columns };
    const [[shown = []] = []] = await this.workbook.read([{ sheetId, area }]);
    const standing = this.standing.get();
    if (standing.status !== "verified" || !shown.some((cell) => typeof valueOf(cell) === "number"))
      return undefined;

    const sheet = this.describe(found, standing);
    const made = this.remake(found.stamp, standing, sheet.isStale);
    if (made && column >= made.report.columns.length) return undefined;
    const drawn = made?.layout.rows[row];
    if (!made || !drawn || !isSameRow(drawn, shown, this.dateSystem)) return untraced(sheet);
    const figure = figureAt(made.report, row - FIRST_BODY_ROW, column);
    return figure && { kind: "figure", sheet, ...figure };
  }

  private async draw(
    request: ReportRequest,
    survey: Survey,
    onProgress?: OnProgress,
    preferred?: string,
  ): Promise<string> {
    const tip = this.standing.get();
    if (tip.status !== "verified") {
      throw new Refused(
        "not-verified",
        "Statements are made only from books that verify. See Home for what to do.",
      );
    }
    const report = runReport(tip.books, request);
    const layout = reportSheet(report, tip);
    const earlier = statementsIn(survey)
      .filter(({ stamp }) => canonicalJson(stamp.request) === canonicalJson(report.request))
      // A statement with someone's own work beside or below it has become theirs.
      .filter(({ info, stamp }) => info.columns <= layout.columns.length && info.rows <= stamp.lastRow);
    const replacing = earlier.find(({ info }) => info.id === preferred) ?? earlier[0];
    const sheetId = await this.workbook.draw(layout, replacing?.info.id, onProgress);
    await this.refresh();
    await this.workbook.show(sheetId);
    return sheetId;
  }

  private describe({ info: { id, name }, stamp }: Found, standing: Standing): StatementSheet {
    const isCurrent =
      standing.status === "verified" &&
      checkpointText(stamp.checkpoint) === checkpointText(standing.checkpoint) &&
      this.figuresStand(stamp, standing);
    const title = findReport(stamp.request.name)?.title ?? stamp.request.name;
    return { id, name, title, request: stamp.request, isStale: !isCurrent };
  }

  private figuresStand(stamp: StatementStamp, tip: Tip): boolean {
    const key = canonicalJson(stamp);
    const stand = this.standingFigures.get(key) ?? hasTodaysFigures(stamp, tip);
    this.standingFigures.set(key, stand);
    return stand;
  }

  /** In the sheet's own layout, unless it is stale. Undefined when the books no longer give that report. */
  private remake({ request, layout }: StatementStamp, now: Tip, isStale: boolean): Made | undefined {
    const earlier = findReport(request.name)?.earlierLayouts ?? [];
    const tip = isStale ? now : { ...now, books: atLayout(now.books, earlier, layout) };
    const key = canonicalJson([request, tip.checkpoint, isStale || layout]);
    if (this.lastMade?.key === key) return this.lastMade;
    try {
      const report = runReport(tip.books, request);
      this.lastMade = { key, report, layout: reportSheet(report, tip) };
      return this.lastMade;
    } catch (error) {
      if (error instanceof Refused) return undefined;
      throw error;
    }
  }

  private publish(): void {
    const sheets = this.found.map((found) => this.describe(found, this.standing.get()));
    if (canonicalJson(sheets) !== canonicalJson(this.store.get())) this.store.set(sheets);
  }
}
