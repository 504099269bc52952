import type { Place, SheetInfo, Survey } from "../excel/workbook";
import { findReport } from "../reports/catalog";
import type { ReportRequest } from "../reports/report";
import { statementStamp, type StatementStamp } from "../sheets/report-stamp";
import type { DateSystem } from "../values/day";
import { canonicalJson } from "../values/json";
import type { Standing } from "./standing";
import type { StatementRunner } from "./statement-runner";
import type { StatementList, StatementSheet, StatementsHost } from "./statement-sheet";
import { Store, type Readable } from "./store";
import type { StatementFigure, StatementTracer } from "./trace/statement-tracer";

interface Found {
  readonly info: SheetInfo;
  readonly stamp: StatementStamp;
}

function statementsIn({ sheets }: Pick<Survey, "sheets">): Found[] {
  return sheets.flatMap((info) => {
    const stamp = statementStamp(info.stamp);
    return stamp ? [{ info, stamp }] : [];
  });
}

/** The workbook's statement sheets, known by their stamps whatever their tabs are named. */
export class Statements implements StatementList {
  private readonly store = new Store<readonly StatementSheet[]>([]);
  readonly sheets: Readable<readonly StatementSheet[]> = this.store;

  private found: readonly Found[] = [];
  /** By sheet id, kept after a sheet loses its stamp, so that it can still be made again. */
  private readonly requests = new Map<string, ReportRequest>();
  dateSystem: DateSystem = 1900;
  /** These two are fetched when first wanted, which keeps them out of the pane's first load. */
  private runner?: StatementRunner;
  private tracer?: StatementTracer;

  constructor(private readonly host: StatementsHost) {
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

  readonly render: StatementRunner["render"] = async (...given) => (await this.loadRunner()).render(...given);

  readonly renderOnTab: StatementRunner["renderOnTab"] = async (...given) =>
    (await this.loadRunner()).renderOnTab(...given);

  readonly renderAgain: StatementRunner["renderAgain"] = async (...given) =>
    (await this.loadRunner()).renderAgain(...given);

  readonly restore: StatementRunner["restore"] = async (...given) =>
    (await this.loadRunner()).restore(...given);

  private async loadRunner(): Promise<StatementRunner> {
    const { StatementRunner } = await import("./statement-runner");
    return (this.runner ??= new StatementRunner(this.host, this));
  }

  /** The report that a sheet shows or, if its stamp was spoilt since the workbook was opened, that it showed. */
  requestOf(sheetId: string): ReportRequest | undefined {
    return this.requests.get(sheetId);
  }

  /** Undefined when the place isn't a figure of a statement, or the books don't verify. */
  async traceAt({ sheetId, area }: Place): Promise<StatementFigure | undefined> {
    const found = this.found.find(({ info }) => info.id === sheetId);
    if (!found) return undefined;
    const sheet = this.describe(found, this.host.standing.get());
    const { StatementTracer } = await import("./trace/statement-tracer");
    this.tracer ??= new StatementTracer(this.host);
    return this.tracer.figureAt({ ...found, sheet, dateSystem: this.dateSystem }, area);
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

  private publish(): void {
    const sheets = this.found.map((found) => this.describe(found, this.host.standing.get()));
    if (canonicalJson(sheets) !== canonicalJson(this.store.get())) this.store.set(sheets);
  }
}
