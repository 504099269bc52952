import type { Style } from "../sheets/layout";
import type { Call } from "./calls";
import { rangeOf } from "./ranges";
import type { CellLook, Place } from "./workbook";

/** A cell's properties take some 200 bytes, against Excel's limit of 5 MB. */
const PAGE_CELLS = 10_000;

const WANTED: Excel.CellPropertiesLoadOptions = {
  format: {
    font: { bold: true, italic: true, size: true, color: true },
    fill: { color: true },
    horizontalAlignment: true,
    wrapText: true,
  },
};

const ALIGNMENTS: Partial<Record<string, Style["align"]>> = {
  Left: "left",
  Center: "center",
  Right: "right",
};

/** A cell of mixed fonts gives null for each property that varies, and one with no fill gives white. */
function styleOf(
  { font, fill, horizontalAlignment, wrapText }: Excel.CellPropertiesFormat,
  numberFormat: string,
): Style {
  return {
    bold: font?.bold || undefined,
    italic: font?.italic || undefined,
    size: font?.size || undefined,
    color: font?.color || undefined,
    fill: fill?.color && fill.color.toUpperCase() !== "#FFFFFF" ? fill.color : undefined,
    align: ALIGNMENTS[horizontalAlignment ?? ""],
    wrap: wrapText || undefined,
    numberFormat: numberFormat === "General" ? undefined : numberFormat,
  };
}

export async function readLooks(call: Call, { sheetId, area }: Place): Promise<CellLook[][]> {
  const looks: CellLook[][] = [];
  const rowsAtOnce = Math.ceil(PAGE_CELLS / area.columns);
  for (let done = 0; done < area.rows; done += rowsAtOnce) {
    const page = { ...area, row: area.row + done, rows: Math.min(rowsAtOnce, area.rows - done) };
    const range = rangeOf(call, { sheetId, area: page }).load(["numberFormat", "formulas", "values"]);
    const properties = range.getCellProperties(WANTED);
    await call.sync();
    properties.value.forEach((cells, row) => {
      const lookOf = ({ format = {} }: Excel.CellProperties, column: number): CellLook => ({
        style: styleOf(format, range.numberFormat[row]?.[column] ?? "General"),
        isSpilled: range.formulas[row]?.[column] === "" && range.values[row]?.[column] !== "",
      });
      looks.push(cells.map(lookOf));
    });
  }
  return looks;
}
