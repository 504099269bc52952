import type { Area } from "../values/cell";
import type { Call } from "./calls";
import { codeOf } from "./errors";
import { changeSheets, withStructureOpen } from "./protection";
import { BOUNDS, areaOf, rangeOf, sheetOf } from "./ranges";
import type { Place } from "./workbook";

const MAX_NAME = 31;

/** A name that Excel takes and that no sheet has: the one wanted, or else "Journal (2)" and so on. */
function freeName(wanted: string, names: readonly string[]): string {
  const taken = new Set(["history", ...names.map((name) => name.toLowerCase())]);
  const legal = wanted.replace(/[[\]:*?/\\]/g, "-");
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? "" : ` (${copy})`;
    const stem = legal.slice(0, MAX_NAME - suffix.length).replace(/^[\s']+|[\s']+$/g, "") || "Sheet";
    if (!taken.has((stem + suffix).toLowerCase())) return stem + suffix;
  }
}

/** Deletes the sheet if it is there. The workbook's structure must be open. */
export async function deleteSheet(call: Call, nameOrId: string): Promise<void> {
  const sheet = call.workbook.worksheets.getItemOrNullObject(nameOrId).load("id");
  await call.sync();
  if (sheet.isNullObject) return;
  call.own.deletedSheets.add(sheet.id);
  sheet.delete();
  await call.sync();
}

/**
 * Adds a sheet for some work, and deletes it if the work fails, since half a statement would mislead.
 * The workbook's structure must be open.
 */
export async function onNewSheet<Result>(
  call: Call,
  wantedName: string,
  work: (sheetId: string) => Promise<Result>,
): Promise<Result> {
  const worksheets = call.workbook.worksheets.load("items/name");
  await call.sync();
  const names = worksheets.items.map(({ name }) => name);
  const name = freeName(wantedName, names);
  let sheetId: string | undefined;
  try {
    const sheet = worksheets.add(name).load("id");
    await call.sync();
    sheetId = sheet.id;
    call.own.addedSheets.add(sheetId);
    return await work(sheetId);
  } catch (error) {
    // If somebody took the name meanwhile, the sheet is theirs.
    const isTheirs = sheetId === undefined && codeOf(error) === Excel.ErrorCodes.itemAlreadyExists;
    if (!isTheirs) await deleteSheet(call, sheetId ?? name).catch(() => undefined);
    throw error;
  }
}

export async function insertRows(call: Call, sheetId: string, row: number, count: number): Promise<void> {
  if (count === 0) return;
  const insert = (): unknown =>
    sheetOf(call, sheetId)
      .getRange(`${row + 1}:${row + count}`)
      .insert("Down");
  await changeSheets(call, [sheetId], insert, { isFilterInTheWay: () => true });
}

export function setHidden(call: Call, sheetId: string, isHidden: boolean): Promise<void> {
  return withStructureOpen(call, () => {
    sheetOf(call, sheetId).visibility = isHidden ? "Hidden" : "Visible";
    return call.sync();
  });
}

export async function showSheet(call: Call, sheetId: string, area?: Area): Promise<void> {
  const sheet = sheetOf(call, sheetId).load("visibility");
  await call.sync();
  if (sheet.visibility !== Excel.SheetVisibility.visible) await setHidden(call, sheetId, false);
  sheet.activate();
  if (area) rangeOf(call, { sheetId, area }).select();
  await call.sync();
}

export async function selectedPlace(call: Call): Promise<Place | undefined> {
  const range = call.workbook.getSelectedRange().load(BOUNDS);
  const sheet = range.worksheet.load("id");
  try {
    await call.sync();
  } catch (error) {
    // Several blocks are selected, or a chart.
    if (codeOf(error) === Excel.ErrorCodes.invalidSelection) return undefined;
    throw error;
  }
  return { sheetId: sheet.id, area: areaOf(range) };
}
