import type { Grid } from "../../sheets/shown";
import { SHEET_COLUMNS } from "../../values/cell";
import type { XmlElement } from "../tree";

const USUAL_WIDTH = 8;
/** Excel adds five pixels to the base width, at seven pixels a digit. */
const PADDING = 5 / 7;
/** A usual height that is this low holds even for rows that would fit themselves to their text. */
const LOWEST_FITTED_ROW = 10;

/** Where a sheet gives a size twice, the smaller counts, since it is the one that could hide something. */
export function gridOf(sheet: XmlElement, heights: ReadonlyMap<number, number>): Grid {
  const usual = sheet.child("sheetFormatPr");
  const usualWidth =
    usual?.number("defaultColWidth") ?? (usual?.number("baseColWidth") ?? USUAL_WIDTH) + PADDING;
  const usualHeight = usual?.number("defaultRowHeight");
  const isFixed = usual?.flag("customHeight") || (usualHeight ?? Infinity) < LOWEST_FITTED_ROW;
  const columns = sheet.all("col").map((column) => ({
    first: (column.number("min") ?? 1) - 1,
    last: (column.number("max") ?? SHEET_COLUMNS) - 1,
    width: column.flag("hidden") ? 0 : (column.number("width") ?? usualWidth),
    isStranger: column.isStranger,
  }));
  const widths: number[] = [];
  const widthOf = (column: number): number => {
    const given = columns.filter(({ first, last }) => first <= column && column <= last);
    const isUsual = given.every(({ isStranger }) => isStranger);
    return given.reduce((least, { width }) => Math.min(least, width), isUsual ? usualWidth : Infinity);
  };
  return {
    columnWidth: (column) => (widths[column] ??= widthOf(column)),
    rowHeight: (row) => heights.get(row) ?? (isFixed ? usualHeight : undefined),
  };
}
