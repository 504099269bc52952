import { isSameCell } from "../../excel/cells";
import { WorkbookError, type Survey, type Workbook } from "../../excel/workbook";
import { openDelivery, type Delivery } from "../../tasks/audit/delivery";
import { isFormula, type Cell, type Formula, type SheetCells, type WorkbookCells } from "../../values/cell";
import { finishInSlices, type Pace, type Work } from "../../values/progress";
import { UnreadableFile } from "../../values/unreadable";
import { cellsIn, readLiveCells } from "./live-cells";

/** A file is unpacked in one step, and Excel restarts an add-in that is busy for 5 seconds. */
const MOST_CELLS_IN_A_FILE = 2_000_000;
const ROWS_A_STEP = 2_000;

const TOO_LARGE = "This workbook is too large for the pane to take a copy of.";
const OUT_OF_STEP = "The copy that Excel gave isn't the workbook as it now stands.";

export interface OwnDelivery {
  readonly delivery: Delivery;
  readonly survey: Survey;
  /** Why it has only the cells, and not how they look. */
  readonly whyNoFile?: string;
}

/** A file has `_xlfn.SORT` for SORT, and `_xldudf_WB_BALANCE` for WB.BALANCE. */
function lettersOf({ formula }: Formula): string {
  return formula.replace(/_xl[a-z]+[._]|[\s'@._]/gi, "").toUpperCase();
}

/** A file spells some formulas in yet other ways, such as those that name a table, and then the results tell. */
function isSame(live: Cell, saved: Cell): boolean {
  if (isSameCell(live, saved)) return true;
  if (!isFormula(live) || !isFormula(saved)) return false;
  return lettersOf(live) === lettersOf(saved) || isSameCell(live.value, saved.value);
}

function* hasSameCells(live: SheetCells, saved: SheetCells): Work<boolean> {
  const total = Math.max(live.rows.length, saved.rows.length);
  for (let row = 0; row < total; row++) {
    if (row % ROWS_A_STEP === 0) yield { label: `Comparing the copy of ${live.name}`, done: row, total };
    const [here = [], there = []] = [live.rows[row], saved.rows[row]];
    for (let column = 0; column < Math.max(here.length, there.length); column++) {
      if (!isSame(here[column] ?? "", there[column] ?? "")) return false;
    }
  }
  return true;
}

function* isCopyOf(live: WorkbookCells, saved: WorkbookCells): Work<boolean> {
  if (live.dateSystem !== saved.dateSystem || live.sheets.length !== saved.sheets.length) return false;
  for (const sheet of live.sheets) {
    const copy = saved.sheets.find(({ name }) => name === sheet.name);
    if (!copy || Boolean(copy.isHidden) !== Boolean(sheet.isHidden)) return false;
    if (!(yield* hasSameCells(sheet, copy))) return false;
  }
  return true;
}

/** The workbook's file, or else why there is none. */
async function takeFile(workbook: Workbook, survey: Survey, pace: Pace): Promise<Delivery | string> {
  if (cellsIn(survey) > MOST_CELLS_IN_A_FILE) return TOO_LARGE;
  try {
    return openDelivery(await workbook.file(pace.onProgress));
  } catch (error) {
    if (error instanceof UnreadableFile) return `The copy that Excel gave can't be read. ${error.message}`;
    if (error instanceof WorkbookError) return error.message;
    throw error;
  }
}

async function attempt(workbook: Workbook, survey: Survey, pace: Pace): Promise<OwnDelivery> {
  const file = await takeFile(workbook, survey, pace);
  const live = await readLiveCells(workbook, survey, pace);
  if (typeof file === "string") return { delivery: live, survey, whyNoFile: file };
  const isCurrent = await finishInSlices(isCopyOf(live, file), pace.onProgress, pace.giveWay);
  return isCurrent ? { delivery: file, survey } : { delivery: live, survey, whyNoFile: OUT_OF_STEP };
}

/**
 * The open workbook as a reader would get it: its own file, provided that this holds the very cells that the
 * sheets do, since nothing promises that Excel's copy has the latest edits. Pass a survey that was just taken.
 */
export async function ownDelivery(workbook: Workbook, pace: Pace, survey?: Survey): Promise<OwnDelivery> {
  const first = await attempt(workbook, survey ?? (await workbook.survey()), pace);
  // Someone may just have typed while the copy was being made.
  return first.whyNoFile === OUT_OF_STEP ? attempt(workbook, await workbook.survey(), pace) : first;
}
