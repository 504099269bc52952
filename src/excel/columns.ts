import type { ColumnLayout } from "../sheets/layout";
import { columnName } from "../values/cell";
import { styleRange } from "./styles";

/** A character of Excel's default font is 7 pixels, a column pads by 5, and a pixel is 0.75 points. */
function points(characters: number): number {
  return (characters * 7 + 5) * 0.75;
}

export function setUpColumn(sheet: Excel.Worksheet, index: number, { width, style }: ColumnLayout): void {
  const column = sheet.getRange(`${columnName(index)}:${columnName(index)}`);
  column.format.columnWidth = points(width);
  if (style) styleRange(column, style);
}
