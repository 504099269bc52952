import { type Cell, cellAddress, isDateCell, isFormula } from "../values/cell";
import type { DateSystem } from "../values/day";
import type { OnProgress } from "../values/progress";
import type { Call } from "./calls";
import { CONTENTS, askDateSystem, cellsOf, inputOf, isSameCell, withSerial } from "./cells";
import { pagesOf } from "./pages";
import { changeSheets } from "./protection";
import { rangeOf, sheetOf } from "./ranges";
import { type Block, type Precondition, PreconditionFailed, WorkbookError } from "./workbook";

const TEXT_FORMAT = "@";
const GENERAL_FORMAT = "General";
const DATE_FORMAT = "yyyy-mm-dd";

const DATES_CHANGED =
  "Excel's “Use 1904 date system” setting has changed since this workbook was read, which moves every date by " +
  "four years. Save the workbook, choose Verify, and try again.";

const hasDate = ({ cells }: Block): boolean => cells.some((line) => line.some(isDateCell));

interface Target {
  readonly block: Block;
  readonly range: Excel.Range;
  readonly sheet: Excel.Worksheet;
}

function targetsOf(call: Call, block: Block): Target[] {
  const { sheetId, row, column, cells } = block;
  const area = { row, column, rows: cells.length, columns: cells[0]?.length ?? 0 };
  if (area.columns === 0) return [];
  const range = rangeOf(call, { sheetId, area }).load(["numberFormat", "rowHidden"]);
  return [{ block, range, sheet: sheetOf(call, sheetId).load("name") }];
}

/** In the formats, null leaves a cell alone. */
function setFormats(range: Excel.Range, formats: (string | null)[][]): void {
  if (formats.some((line) => line.some((format) => format !== null))) range.numberFormat = formats;
}

/** Queues the write and its reading back. Gives the cells that should come back. */
function queueWrite({ block, range }: Target, dateSystem: DateSystem): Cell[][] {
  const formats: string[][] = range.numberFormat;
  const cells = block.cells.map((line) => line.map((cell) => withSerial(cell, dateSystem)));
  // A cell formatted as Text may keep the apostrophe, or take a number as text, so it is General meanwhile.
  const during = formats.map((line) =>
    line.map((format) => (format === TEXT_FORMAT ? GENERAL_FORMAT : null)),
  );
  const after = formats.map((line, row) =>
    line.map((format, column) => {
      const isPlain = format === TEXT_FORMAT || format === GENERAL_FORMAT;
      if (isPlain && isDateCell(block.cells[row]?.[column])) return DATE_FORMAT;
      return format === TEXT_FORMAT ? format : null;
    }),
  );
  setFormats(range, during);
  range.formulas = cells.map((line) => line.map(inputOf));
  setFormats(range, after);
  range.load(CONTENTS);
  return cells;
}

function describe(cell: Cell | undefined): string {
  if (cell === undefined || cell === "") return "nothing";
  if (isFormula(cell)) return `the formula ${cell.formula.slice(0, 60)}`;
  return typeof cell === "string" ? `the text "${cell.slice(0, 60)}"` : String(cell);
}

function compare({ block, range, sheet }: Target, written: readonly Cell[][]): void {
  const read = cellsOf(range);
  written.forEach((line, row) => {
    const column = line.findIndex((cell, index) => !isSameCell(cell, read?.[row]?.[index]));
    if (column < 0) return;
    throw new WorkbookError(
      `Cell ${cellAddress(block.row + row, block.column + column)} on ${sheet.name} should hold ` +
        `${describe(line[column])}, but Excel has ${describe(read?.[row]?.[column])} there. ` +
        "Check that nobody else is editing the sheet, and try again.",
    );
  });
}

async function writePage(call: Call, blocks: readonly Block[], onlyIf?: Precondition): Promise<void> {
  const watched = onlyIf?.places.map((place) => rangeOf(call, place).load(CONTENTS)) ?? [];
  const targets = blocks.flatMap((block) => targetsOf(call, block));
  const dateSystem = askDateSystem(call);
  const isOtherThan = (expected?: DateSystem): boolean => expected !== undefined && expected !== dateSystem();
  const beforeChanges = (): void => {
    if (isOtherThan(onlyIf?.dateSystem)) throw new PreconditionFailed(DATES_CHANGED);
    if (onlyIf && !onlyIf.holds(watched.map((range) => cellsOf(range) ?? []))) throw new PreconditionFailed();
    if (isOtherThan(call.dateSystem) && blocks.some(hasDate)) throw new WorkbookError(DATES_CHANGED);
  };
  // A write to rows that a filter hides lands in the wrong ones (office-js issue 224). With only some hidden, it is null.
  const isFilterInTheWay = (sheetId: string): boolean =>
    targets.some(({ block, range }) => block.sheetId === sheetId && range.rowHidden !== false);
  const toProtect = blocks.filter(({ protect }) => protect).map(({ sheetId }) => sheetId);
  const writes = await changeSheets(
    call,
    blocks.map(({ sheetId }) => sheetId),
    () => targets.map((target) => ({ target, cells: queueWrite(target, dateSystem()) })),
    { toProtect, isFilterInTheWay, beforeChanges },
  );
  for (const { target, cells } of writes) compare(target, cells);
}

export async function writePages(
  call: Call,
  pages: readonly Block[][],
  onProgress?: OnProgress,
  onlyIf?: Precondition,
): Promise<void> {
  for (const [index, page] of pages.entries()) {
    await writePage(call, page, index === 0 ? onlyIf : undefined);
    onProgress?.({ label: "Writing to the workbook", done: index + 1, total: pages.length });
  }
}

export function writeBlocks(
  call: Call,
  blocks: readonly Block[],
  onProgress?: OnProgress,
  onlyIf?: Precondition,
): Promise<void> {
  return writePages(call, pagesOf(blocks), onProgress, onlyIf);
}
