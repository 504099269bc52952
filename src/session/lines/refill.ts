import { Refused } from "../../books/refusal";
import type { Block, SheetInfo, TableInfo, TableRefill, Workbook } from "../../excel/workbook";
import { LINES_ROWS, type LinesHeading } from "../../sheets/lines-heading";
import type { LinesLayout } from "../../sheets/lines-sheet";
import { HEADER } from "../../sheets/look";
import { overlapOf } from "../../values/area";
import { cellAddress, SHEET_ROWS, type Area, type Cell, type OutputCell } from "../../values/cell";
import type { OnProgress } from "../../values/progress";
import { countOf } from "../../values/text";
import { placeColumns, type Placed } from "./columns";
import { carried, filledDown, isCalculated, rowsNow } from "./own-columns";

/** A Lines sheet as it stands in the workbook. */
export interface FoundTable {
  readonly sheet: SheetInfo;
  readonly heading: LinesHeading;
  readonly table: TableInfo;
}

export interface RefillPlan {
  readonly refill: TableRefill;
  /** How many cells of the user's own columns stand beside lines that are leaving the table. */
  readonly lostCells: number;
}

export function requireRoom(lastRow: number, lines: number): void {
  if (lastRow <= SHEET_ROWS) return;
  const message = `There are ${countOf(lines, "line")}, which is more than fit on the sheet. Choose fewer dates, or a filter.`;
  throw new Refused("too-many-lines", message);
}

/** Works out all that a refresh will write, and refuses before anything is changed. It only reads. */
export class RefillPlanner {
  private readonly placed: readonly Placed[];
  private readonly lines: LinesLayout["rows"];
  private readonly body: Area;

  constructor(
    private readonly workbook: Workbook,
    private readonly found: FoundTable,
    private readonly layout: LinesLayout,
    private readonly onProgress: OnProgress,
  ) {
    const { table, heading } = found;
    const headers = layout.rows[LINES_ROWS.headers]?.map(String) ?? [];
    this.placed = placeColumns(table, headers, heading.stamp?.dimensions);
    this.lines = layout.rows.slice(LINES_ROWS.headers + 1);
    const added = this.placed.filter(({ change }) => change === "added").length;
    this.body = { ...table.body, rows: Math.max(layout.lines, 1), columns: table.body.columns + added };
  }

  async plan(): Promise<RefillPlan> {
    const { sheet, table } = this.found;
    await this.requireClearWay();
    const own = await this.ownBlocks();
    const columns = this.placed.flatMap(({ header, index, change }, at) => {
      const layout = change === "added" && this.layout.columns[at];
      return change ? { header, index, added: layout ? { layout, headerStyle: HEADER } : undefined } : [];
    });
    const blocks = [...this.ourBlocks(), ...own.blocks];
    return {
      refill: { sheetId: sheet.id, table, body: this.body, columns, blocks },
      lostCells: own.lostCells,
    };
  }

  private async read(areas: readonly Area[]): Promise<Cell[][][]> {
    const sheetId = this.found.sheet.id;
    return this.workbook.read(
      areas.map((area) => ({ sheetId, area })),
      this.onProgress,
    );
  }

  private blockAt(index: number, cells: Block["cells"], down = 0): Block {
    const { row, column } = this.body;
    return { sheetId: this.found.sheet.id, row: row + down, column: column + index, cells };
  }

  /** A table that is resized takes in whatever it comes to cover. */
  private async requireClearWay(): Promise<void> {
    const { sheet, table } = this.found;
    const endOf = ({ row, rows }: Area): number => row + rows + Number(table.showsTotals);
    const [{ body }, top] = [this, this.body.row - 1];
    requireRoom(endOf(body), this.layout.lines);
    const below = { ...body, row: endOf(table.body), rows: endOf(body) - endOf(table.body) };
    const right = table.body.column + table.body.columns;
    const beside = {
      row: top,
      column: right,
      rows: endOf(body) - top,
      columns: body.columns - table.body.columns,
    };
    const used = { row: 0, column: 0, rows: sheet.rows, columns: sheet.columns };
    const areas = [below, beside].flatMap((area) => overlapOf(area, used) ?? []);
    const grids = await this.read(areas);
    areas.forEach((area, index) => {
      grids[index]?.forEach((cells, down) => {
        const across = cells.findIndex((cell) => cell !== "");
        if (across < 0) return;
        const cell = cellAddress(area.row + down, area.column + across);
        const message = `The table has to grow to cell ${cellAddress(endOf(body) - 1, body.column + body.columns - 1)}, and ${cell} on “${sheet.name}” is in its way. Move your cells to another sheet, and refresh again.`;
        throw new Refused("cells-in-the-way", message);
      });
    });
  }

  /** A block for each run of our columns that stand side by side. */
  private ourBlocks(): Block[] {
    const runs: { index: number; from: number; count: number }[] = [];
    this.placed.forEach(({ index }, from) => {
      const run = runs.at(-1);
      if (run && run.index + run.count === index) run.count += 1;
      else runs.push({ index, from, count: 1 });
    });
    const rows = this.lines.length > 0 ? this.lines : [this.placed.map((): OutputCell => "")];
    return runs.map(({ index, from, count }) =>
      this.blockAt(
        index,
        rows.map((cells) => cells.slice(from, from + count)),
      ),
    );
  }

  private async ownBlocks(): Promise<{ blocks: Block[]; lostCells: number }> {
    const before = this.found.table.body;
    const indexes = [...this.found.table.headers.keys()].filter(
      (at) => !this.placed.some(({ index }) => index === at),
    );
    const grids = await this.read(
      indexes.map((index) => ({ ...before, column: before.column + index, columns: 1 })),
    );
    const asRows = (cells: readonly Cell[]): Cell[][] => cells.map((cell) => [cell]);
    const blocks: Block[] = [];
    let lostCells = 0;
    let moves: Map<number, number> | undefined;
    for (const [at, index] of indexes.entries()) {
      const cells = grids[at]?.flat() ?? [];
      if (isCalculated(cells)) {
        blocks.push(
          this.blockAt(index, asRows(filledDown(cells, this.body.rows - before.rows)), before.rows),
        );
      } else if (cells.some((cell) => cell !== "")) {
        moves ??= await this.movesOfLines();
        const moved = carried(cells, moves, this.body.rows);
        blocks.push(this.blockAt(index, asRows(moved.cells)));
        lostCells += moved.lost;
      }
    }
    return { blocks, lostCells };
  }

  private async movesOfLines(): Promise<Map<number, number>> {
    const [rows = []] = await this.read([this.found.table.body]);
    const kept = this.placed.filter(({ change }) => change !== "added");
    return rowsNow(
      { rows, places: new Map(kept.map(({ header, index }) => [header, index])) },
      { rows: this.lines, places: new Map(this.placed.map(({ header }, at) => [header, at])) },
    );
  }
}
