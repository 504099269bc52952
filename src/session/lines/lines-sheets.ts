import { Refused } from "../../books/refusal";
import type { Block, SheetInfo, Workbook } from "../../excel/workbook";
import type { Checkpoint } from "../../journal/checkpoint";
import type { Tip } from "../../journal/tip";
import { orderedPeriod } from "../../formulas/arguments";
import { LINES_ROWS, linesHeadingOf, type LinesHeading, type LinesRequest } from "../../sheets/lines-heading";
import { linesSheet, linesWarning, PARTLY_REFRESHED, type LinesLayout } from "../../sheets/lines-sheet";
import { ownTabsOf } from "../../sheets/stale-warning";
import { cellArea } from "../../values/area";
import { valueOf } from "../../values/cell";
import { finishInSlices, type OnProgress } from "../../values/progress";
import { countOf } from "../../values/text";
import { ourTableAmong } from "./columns";
import { RefillPlanner, requireRoom, type FoundTable } from "./refill";

/** What the Lines sheets need of the session. */
export interface LinesHost {
  readonly workbook: Workbook;
  readonly journal: () => { readonly tip: Tip };
  readonly runBetweenPostings: <Result>(task: (onProgress: OnProgress) => Promise<Result>) => Promise<Result>;
  readonly sheetWatch: { readonly onDrawn: (sheetId: string) => void };
}

/** A Lines sheet, for the pane. */
export interface LinesSheet {
  readonly id: string;
  readonly name: string;
  /** What formulas call its table. Undefined when it no longer has one. */
  readonly tableName?: string;
  readonly request: LinesRequest;
  /** Where the books stood at its last refresh. Undefined when that didn't finish, or its stamp is spoilt. */
  readonly checkpoint?: Checkpoint;
}

export interface Refreshed {
  readonly lines: number;
  readonly wasFiltered: boolean;
}

/** A refresh was held back, since the user's own cells beside some lines would go with those lines. */
export class WouldLoseCells extends Refused {
  constructor(count: number) {
    super(
      "would-lose-cells",
      `Your own columns have ${countOf(count, "cell")} beside lines that are leaving the table.`,
    );
  }
}

const headingOf = ({ corner }: SheetInfo): LinesHeading | undefined => linesHeadingOf({ rows: corner });

/** In the order of the tabs. There are several when the user has copied one. */
export async function findLinesSheets(workbook: Workbook): Promise<LinesSheet[]> {
  const found: LinesSheet[] = [];
  for (const sheet of await workbook.sheets()) {
    const heading = headingOf(sheet);
    if (!heading) continue;
    const warning = valueOf(sheet.corner[heading.row + LINES_ROWS.warning]?.[heading.column]);
    found.push({
      id: sheet.id,
      name: sheet.name,
      tableName: ourTableAmong(await workbook.tables(sheet.id))?.name,
      request: heading.stamp?.request ?? {},
      checkpoint: warning === PARTLY_REFRESHED ? undefined : heading.stamp?.checkpoint,
    });
  }
  return found;
}

async function layoutFor(
  host: LinesHost,
  request: LinesRequest,
  sheets: readonly SheetInfo[],
  onProgress: OnProgress,
): Promise<LinesLayout> {
  orderedPeriod(request.from, request.to);
  const { tip } = host.journal();
  const layout = await finishInSlices(linesSheet(tip, request), onProgress);
  const tabs = ownTabsOf(sheets.map(({ name, corner }) => ({ name, rows: corner })));
  return { ...layout, rows: layout.rows.with(LINES_ROWS.warning, [linesWarning(tip.checkpoint, tabs)]) };
}

/** Draws a new Lines sheet, and shows it. Gives how many lines it has. Rejects with Refused or a WorkbookError. */
export async function makeLinesSheet(host: LinesHost, request: LinesRequest): Promise<number> {
  const { workbook } = host;
  await workbook.requireWritable();
  return host.runBetweenPostings(async (onProgress) => {
    const layout = await layoutFor(host, request, await workbook.sheets(), onProgress);
    requireRoom(layout.rows.length, layout.lines);
    const sheetId = await workbook.draw(layout, undefined, onProgress);
    host.sheetWatch.onDrawn(sheetId);
    await workbook.show(sheetId, cellArea(0, 0));
    return layout.lines;
  });
}

async function tableOn(workbook: Workbook, sheet: SheetInfo | undefined): Promise<FoundTable> {
  const refuse = (message: string): Refused => new Refused("no-lines-table", message);
  const heading = sheet && headingOf(sheet);
  if (!sheet || !heading)
    throw refuse("That sheet is gone, or has lost its heading. Make a new Lines sheet.");
  const table = ourTableAmong(await workbook.tables(sheet.id));
  if (!table) {
    throw refuse(
      `The lines on “${sheet.name}” are no longer an Excel Table. Select them with their headers, choose Insert > Table, and refresh again. Or delete the sheet, and make a new one.`,
    );
  }
  if (!table.showsHeaders) {
    throw refuse(
      `The table on “${sheet.name}” has its headers off. Turn on Table Design > Header Row, and refresh again.`,
    );
  }
  if (heading.row < 0 || table.body.row <= heading.row + LINES_ROWS.headers) {
    throw refuse(
      `A row of the heading on “${sheet.name}” was deleted. Insert rows until its small print has two above it and one below, and refresh again.`,
    );
  }
  return { sheet, heading, table };
}

/**
 * Brings the sheet's table up to date in place, so that PivotTables, queries and formulas on it go on working.
 * Rejects with Refused, before anything is changed, or with a WorkbookError.
 */
export async function refreshLinesSheet(
  host: LinesHost,
  sheetId: string,
  request: LinesRequest,
  { mayLoseCells = false } = {},
): Promise<Refreshed> {
  const { workbook } = host;
  await workbook.requireWritable();
  return host.runBetweenPostings(async (onProgress) => {
    const sheets = await workbook.sheets();
    const found = await tableOn(
      workbook,
      sheets.find(({ id }) => id === sheetId),
    );
    const layout = await layoutFor(host, request, sheets, onProgress);
    const { refill, lostCells } = await new RefillPlanner(workbook, found, layout, onProgress).plan();
    if (lostCells > 0 && !mayLoseCells) throw new WouldLoseCells(lostCells);

    const { row, column } = found.heading;
    const inHeading = (down: number, cells: Block["cells"]): Block[] => [
      { sheetId, row: row + down, column, cells },
    ];
    host.sheetWatch.onDrawn(sheetId);
    // Until the heading is written, last of all, the sheet itself says that it can't be relied on.
    await workbook.write(inHeading(LINES_ROWS.warning, [[PARTLY_REFRESHED]]));
    await workbook.refillTable(refill, onProgress);
    await workbook.write(inHeading(0, layout.rows.slice(0, LINES_ROWS.headers)));
    return { lines: layout.lines, wasFiltered: found.table.isFiltered };
  });
}
