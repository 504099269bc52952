import { COLUMNS, type Column } from "../../journal/row";
import { isFormula, type Cell } from "../../values/cell";
import { fromSerial, type DateSystem } from "../../values/day";
import { countOf, shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import type { RepairPlan, RowChange } from "./plan";

function shown(cell: Cell | undefined, { holds }: Column, dateSystem: DateSystem): string | number | boolean {
  if (isFormula(cell)) return cell.formula;
  const isWholeDay = holds === "date" && typeof cell === "number" && Number.isInteger(cell);
  return (isWholeDay ? fromSerial(cell, dateSystem) : undefined) ?? cell ?? "";
}

function quoted(value: string | number | boolean): string {
  if (value === "") return "empty";
  return typeof value === "string" ? `“${shorten(maskTins(value), 40)}”` : String(value);
}

const MOST_CELLS_NAMED = 4;

/** A change in words: where it is, and what stands there before and after. */
export function describeChange(
  { before, after }: RowChange,
  dateSystem: DateSystem,
): { place: string; change: string } {
  const entry = after?.entry ? `, entry ${after.entry}` : "";
  if (!before)
    return {
      place: `Seq ${after?.seq}${entry}`,
      change: `Missing, and is put back: ${quoted(after?.memo ?? "")}`,
    };
  const place = `Row ${before.at}${entry}`;
  if (!after) return { place, change: "Can't be shown to have been posted, and is taken out" };
  const cells = COLUMNS.flatMap((column, index) => {
    const now = shown(before.cells[index], column, dateSystem);
    const posted = after[column.field];
    return now === posted ? [] : [`${column.header} goes from ${quoted(now)} back to ${quoted(posted)}`];
  });
  const more =
    cells.length > MOST_CELLS_NAMED ? [`and ${countOf(cells.length - MOST_CELLS_NAMED, "more cell")}`] : [];
  return {
    place,
    change: [...cells.slice(0, MOST_CELLS_NAMED), ...more].join("; ") || "Is entered again as it was posted",
  };
}

/** What the repair comes to, a sentence each. */
export function describeRepair({ changes, lost, hasCheckpoint, drafts }: RepairPlan): string[] {
  const restored = changes.filter(({ after }) => after).length;
  const replaced = changes.filter(({ before }) => before).length;
  const noneLost = hasCheckpoint
    ? "Nothing that was posted is lost."
    : "With no checkpoint, nothing shows whether rows were cut from the end. Compare the last row with an earlier copy or a statement.";
  return [
    `${countOf(restored, "row")} can be put back as posted.`,
    lost > 0
      ? `${countOf(lost, "posted row")} can't be restored from the copies at hand, and would be lost. An earlier copy of this workbook may have them.`
      : noneLost,
    ...(drafts.length > 0
      ? [`${countOf(drafts.length, "entry", "entries")} would go to Drafts, for you to check and post again.`]
      : []),
    ...(replaced > 0
      ? [`What now stands in ${countOf(replaced, "row")} is kept on a sheet of its own.`]
      : []),
  ];
}
