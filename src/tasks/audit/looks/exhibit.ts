import type { Chart } from "../../../books/chart/model";
import type { Company } from "../../../books/company/model";
import type { SheetLayout, StyledArea } from "../../../sheets/layout";
import { DATE_FORMAT, QUOTIENT_FORMATS } from "../../../sheets/look";
import type { SheetLook, ShownSheet } from "../../../sheets/shown";
import { overlapOf } from "../../../values/area";
import { isDateCell, valueOf, type Area, type Value } from "../../../values/cell";
import { toSerial, type DateSystem } from "../../../values/day";
import type { Spot } from "../findings";

/** A sheet of ours as someone was sent it, beside the way in which we made it. */
export interface Exhibit {
  readonly sheet: ShownSheet;
  readonly layout: Omit<SheetLayout, "name">;
  /** All of the workbook's. */
  readonly sheets: readonly ShownSheet[];
  readonly company: Company;
  readonly chart: Chart;
  readonly dateSystem: DateSystem;
  /** The labels of its totals, which nothing under it may imitate. */
  readonly totals: readonly string[];
  /** A package is made to be read as it is, so less may stand under its reports than in books that are worked in. */
  readonly isInPackage: boolean;
  /** Its package's cover says that it doesn't print. */
  readonly isOnScreenOnly: boolean;
}

export interface SeenExhibit extends Exhibit {
  readonly look: SheetLook;
}

export const isSeen = (exhibit: Exhibit): exhibit is SeenExhibit => "look" in exhibit;

/** The average letter is narrower than the digits in which widths are given. It errs on the narrow side. */
export const LETTER_WIDTH = 0.7;

export function frameOf({ layout }: Exhibit): Area {
  return { row: 0, column: 0, rows: layout.rows.length, columns: layout.columns.length };
}

/** How many of the row's first cells are ours, be they empty. */
export function ourWidthAt({ layout }: Exhibit, row: number): number {
  return Math.min(layout.columns.length, layout.rows[row]?.length ?? 0);
}

/** What we put in the cell, with a date as its serial number. "" for nothing. */
export function ourValue({ layout, dateSystem }: Exhibit, row: number, column: number): Value {
  const cell = column < layout.columns.length ? layout.rows[row]?.[column] : "";
  return isDateCell(cell) ? toSerial(cell.day, dateSystem) : valueOf(cell);
}

export function isOurDate({ layout }: Exhibit, row: number, column: number): boolean {
  return (
    isDateCell(layout.rows[row]?.[column]) || layout.columns[column]?.style?.numberFormat === DATE_FORMAT
  );
}

/** The parts of the sheet that hold percents and ratios. */
export function ourQuotients({ layout }: Exhibit): StyledArea[] {
  const formats: readonly (string | undefined)[] = Object.values(QUOTIENT_FORMATS);
  return layout.styles.filter(({ style }) => formats.includes(style.numberFormat));
}

/** The Journal is a list that its readers may filter, and whose columns they may narrow. */
export const isList = ({ layout }: Exhibit): boolean => layout.filter === true;

/** The cells of ours within an area that show something, row by row. */
export function* ourSpotsIn(exhibit: Exhibit, area: Area): Generator<Spot, undefined> {
  const shared = overlapOf(area, frameOf(exhibit));
  if (!shared) return;
  for (let row = shared.row; row < shared.row + shared.rows; row++) {
    for (let column = shared.column; column < shared.column + shared.columns; column++) {
      if (ourValue(exhibit, row, column) !== "") yield { row, column };
    }
  }
}

/** The cell of ours whose text runs on into this empty one. */
export function runsInto(exhibit: SeenExhibit, { row, column }: Spot): Spot | undefined {
  const { look } = exhibit;
  let room = 0;
  for (let left = column - 1; left >= 0; left--) {
    room += look.columnWidth(left);
    const value = ourValue(exhibit, row, left);
    if (value === "") continue;
    const { size, isWrapped } = look.lookAt(row, left);
    const length = typeof value === "string" && !isWrapped ? value.length : 0;
    return (length * LETTER_WIDTH * size) / look.standardFontSize > room ? { row, column: left } : undefined;
  }
  return undefined;
}
