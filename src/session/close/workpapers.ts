import type { Books } from "../../books/books";
import { cellAt } from "../../subjects/checklist/rules/cell";
import type { WorkpaperTie } from "../../subjects/checklist/rules/model";
import type { Place, SheetInfo, Workbook } from "../../excel/workbook";
import { scale } from "../../kernel/rounding";
import { workpaperKey, type WorkpaperReading } from "../../subjects/checklist-item";
import { valueOf, type Value } from "../../values/cell";
import { decimalOfNumber, toFraction } from "../../values/money";
import { sameIgnoringCase, shorten } from "../../values/text";
import { maskTins } from "../../values/tin";

/** Every tie-out that any period has, since the pane may turn to any. */
export function tieOutsOf({ checklists }: Books): WorkpaperTie[] {
  return [...checklists.tasks.values()].flat().flatMap(({ value }) => value?.tieOut ?? []);
}

/** A command's fields are trimmed, and a sheet's name may not be. */
export function placeOf(tie: WorkpaperTie, sheets: readonly SheetInfo[]): Place | undefined {
  const sheet = sheets.find(({ name }) => sameIgnoringCase(name.trim(), tie.sheet));
  const area = cellAt(tie.cell);
  return sheet && area && { sheetId: sheet.id, area };
}

export function noSheet({ sheet }: WorkpaperTie): string {
  return `There is no sheet “${sheet}”. Change the item to point at its workpaper.`;
}

/** A workpaper's formulas are seldom rounded, so its figure is, to the currency's smallest unit. */
function readingOf(value: Value, place: string, digits: number): WorkpaperReading {
  if (typeof value !== "number") {
    const holds =
      value === "" ? "is empty" : `holds “${shorten(maskTins(String(value)), 30)}”, which isn't a number`;
    return { problem: `${place} ${holds}. Put the workpaper's figure there, or choose another cell.` };
  }
  const { numerator, denominator } = toFraction(decimalOfNumber(value, digits));
  return { amount: scale(numerator, 10n ** BigInt(digits), denominator) };
}

export async function readWorkpapers(
  workbook: Workbook,
  sheets: readonly SheetInfo[],
  books: Books,
): Promise<Map<string, WorkpaperReading>> {
  const readings = new Map<string, WorkpaperReading>();
  const found = tieOutsOf(books).flatMap((tie) => {
    const key = workpaperKey(tie);
    const place = placeOf(tie, sheets);
    if (place) return [{ key, ...place }];
    readings.set(key, { problem: noSheet(tie) });
    return [];
  });
  const cells = found.length > 0 ? await workbook.read(found) : [];
  found.forEach(({ key }, index) =>
    readings.set(key, readingOf(valueOf(cells[index]?.[0]?.[0]), key, books.company.digits)),
  );
  return readings;
}
