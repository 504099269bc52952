import type { Place, SheetInfo, Workbook } from "../../excel/workbook";
import type { Reference } from "../../sheets/formula-tokens";
import { overlapOf } from "../../values/area";
import { cellAddress, type Cell } from "../../values/cell";
import { sameIgnoringCase } from "../../values/text";

export interface Spot {
  readonly sheetId: string;
  readonly row: number;
  readonly column: number;
}

export interface FoundCell extends Spot {
  readonly cell: Cell;
}

/** Reads cells for one look at a figure, and each block of them once. */
export class CellReader {
  private sheets?: readonly SheetInfo[];
  private readonly blocks = new Map<string, Cell[][]>();

  constructor(
    private readonly workbook: Workbook,
    private readonly homeSheetId: string,
  ) {}

  /** Undefined for a sheet that this workbook doesn't have. A whole row or column ends where the sheet does. */
  async placeOf({ sheet: name, area, address }: Reference, ownSheetId: string): Promise<Place | undefined> {
    const isBounded = /[a-z]\$?\d/i.test(address);
    if (name === undefined && isBounded) return { sheetId: ownSheetId, area };
    this.sheets ??= await this.workbook.sheets();
    const sheet = this.sheets.find((one) =>
      name ? sameIgnoringCase(one.name, name) : one.id === ownSheetId,
    );
    if (!sheet) return undefined;
    const used = { row: 0, column: 0, rows: sheet.rows, columns: sheet.columns };
    return {
      sheetId: sheet.id,
      area: isBounded ? area : (overlapOf(area, used) ?? { ...area, rows: 1, columns: 1 }),
    };
  }

  async read(place: Place): Promise<Cell[][]> {
    const key = JSON.stringify(place);
    const cells = this.blocks.get(key) ?? (await this.workbook.read([place]))[0] ?? [];
    this.blocks.set(key, cells);
    return cells;
  }

  async cellsIn(place: Place): Promise<FoundCell[]> {
    const { sheetId, area } = place;
    return (await this.read(place)).flatMap((cells, down) =>
      cells.map((cell, across) => ({ sheetId, row: area.row + down, column: area.column + across, cell })),
    );
  }

  /** "B2", with its sheet when that isn't the selected one. */
  nameOf({ sheetId, row, column }: Spot): string {
    const sheet = sheetId === this.homeSheetId ? undefined : this.sheets?.find(({ id }) => id === sheetId);
    return cellAddress(row, column) + (sheet ? ` on ${sheet.name}` : "");
  }
}
