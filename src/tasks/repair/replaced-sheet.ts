import { columnOf, HEADERS } from "../../journal/row";
import type { SheetLayout } from "../../sheets/layout";
import { DATE_FORMAT, HEADER, QUIET, TITLE } from "../../sheets/look";
import { isFormula, type Cell, type OutputCell } from "../../values/cell";
import { fromSerial } from "../../values/day";
import type { RepairPlan } from "./plan";

const GUIDE =
  "These rows stood in the Journal until it was repaired. They are no part of the books, and you may delete this sheet.";

/** What a repair took out, for the record. Undefined when it took out nothing. */
export function replacedSheet({ changes, dateSystem }: RepairPlan): SheetLayout | undefined {
  const replaced = changes.flatMap(({ before }) => before ?? []);
  if (replaced.length === 0) return undefined;
  const kept = (cell: Cell, column: number): OutputCell => {
    if (isFormula(cell)) return cell.formula;
    const day = column === columnOf("date") && typeof cell === "number" && fromSerial(cell, dateSystem);
    return day ? { day } : cell;
  };
  // The headings differ from the Journal's, or this sheet would be taken for a second one.
  const headers = ["Was on row", ...HEADERS.map((header) => `${header} was`)];
  return {
    name: "Replaced rows",
    columns: headers.map((header) => ({
      width: 16,
      style: header === "Date was" ? { numberFormat: DATE_FORMAT } : {},
    })),
    rows: [
      ["Rows replaced by a repair"],
      [GUIDE],
      headers,
      ...replaced.map(({ at, cells }) => [at, ...cells.map(kept)]),
    ],
    styles: [
      { area: { row: 0, column: 0, rows: 1, columns: 1 }, style: TITLE },
      { area: { row: 1, column: 0, rows: 1, columns: 1 }, style: QUIET },
      { area: { row: 2, column: 0, rows: 1, columns: headers.length }, style: HEADER },
    ],
    frozenRows: 3,
  };
}
