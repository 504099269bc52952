import type { Call } from "./calls";
import { sheetOf } from "./ranges";
import { WorkbookError } from "./workbook";

export type Allowances = Excel.WorksheetProtectionOptions;

/** Filtering, resizing and restyling don't change the books. */
export const USUAL_ALLOWANCES: Allowances = {
  allowAutoFilter: true,
  allowFormatCells: true,
  allowFormatColumns: true,
  allowFormatRows: true,
};

export function protect(call: Call, sheetId: string, allowances: Allowances): void {
  call.own.expectProtection(sheetId, true);
  sheetOf(call, sheetId).protection.protect(allowances);
}

export function unprotect(call: Call, sheetId: string): void {
  call.own.expectProtection(sheetId, false);
  sheetOf(call, sheetId).protection.unprotect();
}

/** Whether the sync failed at an `unprotect`, which is what a password causes. */
function failedToUnprotect(error: unknown): boolean {
  return error instanceof OfficeExtension.Error && /\.unprotect$/i.test(error.debugInfo.errorLocation ?? "");
}

async function protectAgain(call: Call, sheetId: string, allowances: Allowances): Promise<void> {
  const protection = sheetOf(call, sheetId).protection.load("protected");
  await call.sync();
  if (protection.protected) return;
  protect(call, sheetId, allowances);
  await call.sync();
}

/**
 * Runs work that unprotects the sheets and protects them again. Should it stop part way, they are protected
 * here. The work's own error is the one to report, and the next write protects a sheet that is still open.
 */
export async function keepingProtection<Result>(
  call: Call,
  wanted: ReadonlyMap<string, Allowances>,
  work: () => Promise<Result>,
): Promise<Result> {
  let isFinished = false;
  try {
    const result = await work();
    isFinished = true;
    return result;
  } catch (error) {
    if (!failedToUnprotect(error)) throw error;
    throw new WorkbookError(
      "Excel wouldn't unprotect a sheet that Witness Books has to write on. If it has a password, remove " +
        "that under Review > Unprotect Sheet. Then try again.",
      { cause: error },
    );
  } finally {
    for (const [sheetId, allowances] of isFinished ? [] : wanted) {
      await protectAgain(call, sheetId, allowances).catch(() => undefined);
    }
  }
}

interface ChangeOptions {
  /** These end up protected even if they weren't. */
  readonly toProtect?: readonly string[];
  /** Whether a sheet's filter is in the way of the changes. It is asked after the first round trip. */
  readonly isFilterInTheWay?: (sheetId: string) => boolean;
  /** Runs between the two round trips, and may throw to stop the second. */
  readonly beforeChanges?: () => void;
}

/**
 * Changes sheets in two round trips: one to look, which also answers whatever is queued, and one that
 * unprotects, changes and protects. So no sheet is left open between round trips, even if the add-in closes.
 */
export async function changeSheets<Result>(
  call: Call,
  sheetIds: readonly string[],
  queueChanges: () => Result,
  { toProtect = [], isFilterInTheWay, beforeChanges }: ChangeOptions = {},
): Promise<Result> {
  const sheets = [...new Set(sheetIds)].map((id) => {
    const { protection, autoFilter } = sheetOf(call, id);
    return {
      id,
      protection: protection.load(["protected", "options"]),
      filter: autoFilter.load("isDataFiltered"),
    };
  });
  await call.sync();
  beforeChanges?.();

  const wanted = new Map(toProtect.map((id) => [id, USUAL_ALLOWANCES]));
  for (const { id, protection } of sheets) if (protection.protected) wanted.set(id, protection.options);
  return keepingProtection(call, wanted, async () => {
    for (const { id, protection, filter } of sheets) {
      if (protection.protected) unprotect(call, id);
      if (filter.isDataFiltered && isFilterInTheWay?.(id)) filter.clearCriteria();
    }
    const result = queueChanges();
    for (const [id, allowances] of wanted) protect(call, id, allowances);
    await call.sync();
    return result;
  });
}

async function isStructureProtected(call: Call): Promise<boolean> {
  const protection = call.workbook.protection.load("protected");
  await call.sync();
  return protection.protected;
}

async function setStructureProtection(call: Call, isProtected: boolean): Promise<void> {
  const attempt = async (): Promise<void> => {
    if ((await isStructureProtected(call)) === isProtected) return;
    if (isProtected) call.workbook.protection.protect();
    else call.workbook.protection.unprotect();
    await call.sync();
  };
  // A second attempt is safe, because each looks first.
  await attempt().catch(attempt);
}

export async function openStructure(call: Call): Promise<void> {
  try {
    await setStructureProtection(call, false);
  } catch (error) {
    if (!failedToUnprotect(error)) throw error;
    throw new WorkbookError(
      "This workbook's sheets are locked in place with a password. Turn off Review > Protect Workbook, " +
        "and try again.",
      { cause: error },
    );
  }
}

/** Runs work that adds, deletes, hides or shows a sheet, which a protected workbook forbids. */
export async function withStructureOpen<Result>(call: Call, work: () => Promise<Result>): Promise<Result> {
  if (!(await isStructureProtected(call))) return work();
  try {
    await openStructure(call);
    return await work();
  } finally {
    await setStructureProtection(call, true);
  }
}
