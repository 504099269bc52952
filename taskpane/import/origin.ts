import {
  countOf,
  findOwnSheets,
  UnreadableFile,
  valueOf,
  type Area,
  type Place as SheetPlace,
  type SheetInfo,
  type Workbook,
} from "../../src/api";
import type { Place, Source, SourceSheet } from "../../src/interchange/api";
import type { ChosenFile } from "../kit/file-button";

/** Cells of this workbook: whole sheets, or an area of one. They are read afresh after each mend. */
export interface Cells {
  readonly sheetIds: readonly string[];
  readonly area?: Area;
}

/** A file, with its encoding where the user had to name it. */
export interface EncodedFile extends ChosenFile {
  readonly encoding?: string;
}

export type Origin = Cells | { readonly file: Source; readonly chosen: EncodedFile };

/** The sheets that hold something, other than those that the add-in keeps. */
export async function usersSheets(workbook: Workbook): Promise<SheetInfo[]> {
  const { all, journal, books, recovery, accounts, drafts } = await findOwnSheets(workbook);
  const own = [journal, books, recovery, accounts, drafts];
  return all.filter((sheet) => sheet.rows > 0 && !own.includes(sheet) && !sheet.stamp);
}

export async function selectedCells(workbook: Workbook): Promise<Cells> {
  const selection = await workbook.selection();
  if (!selection || selection.area.rows < 2 || selection.area.columns < 2) {
    throw new UnreadableFile("Select the whole table first, as one block with its row of headings.");
  }
  if (!(await usersSheets(workbook)).some(({ id }) => id === selection.sheetId)) {
    throw new UnreadableFile("The selection is empty, or is part of the books. Select a table of your own.");
  }
  return { sheetIds: [selection.sheetId], area: selection.area };
}

/** Whole columns can be selected, and only their filled part is worth reading. */
function filledPart(sheet: SheetInfo, area: Area = { ...sheet, row: 0, column: 0 }): SheetPlace {
  const { row, column } = area;
  const rows = Math.max(Math.min(area.rows, sheet.rows - row), 1);
  const columns = Math.max(Math.min(area.columns, sheet.columns - column), 1);
  return { sheetId: sheet.id, area: { row, column, rows, columns } };
}

export async function readOrigin(workbook: Workbook, origin: Origin): Promise<Source> {
  if ("file" in origin) return origin.file;
  const { dateSystem, sheets: all } = await workbook.survey();
  const chosen = all.filter(({ id }) => origin.sheetIds.includes(id));
  const [first] = chosen;
  if (!first) throw new UnreadableFile("That sheet was deleted. Choose another source.");
  const grids = await workbook.read(chosen.map((sheet) => filledPart(sheet, origin.area)));
  const sheets = chosen.map(({ name }, index): SourceSheet => ({
    name,
    rows: grids[index] ?? [],
    origin: origin.area,
  }));
  const others = chosen.length > 1 ? ` and ${countOf(chosen.length - 1, "other sheet")}` : "";
  return { name: first.name + others, tables: { dateSystem, sheets } };
}

export function sheetOf(source: Source, name: string): SourceSheet | undefined {
  return "tables" in source ? source.tables.sheets.find((sheet) => sheet.name === name) : undefined;
}

/** What stands on a row of a file, which has no sheet to jump to. */
export function rowText(source: Source, { sheet, row }: Place): string {
  if ("ledger" in source) return source.ledger.text.split("\n", row + 1)[row] ?? "";
  const cells = sheetOf(source, sheet)?.rows[row] ?? [];
  return cells.map(valueOf).filter(String).join(" | ");
}

export async function jumpTo(workbook: Workbook, { sheet, row, column }: Place): Promise<void> {
  const found = (await workbook.sheets()).find(({ name }) => name === sheet);
  if (!found) throw new UnreadableFile(`There is no longer a sheet called ${sheet}. Press Read again.`);
  const columns = column === undefined ? Math.max(found.columns, 1) : 1;
  await workbook.show(found.id, { row, column: column ?? 0, rows: 1, columns });
}
