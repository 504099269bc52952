// What lies over a sheet's cells or takes them out of sight, to and from exceljs.
import { addressOf, areaOf } from "../../host/areas.js";

/** The model keeps where a picture is, and not what it shows. This is one white pixel. */
const PICTURE =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==";

export function writeOverlays(worksheet, sheet) {
  sheet.rowHeights.forEach((height, row) => (worksheet.getRow(row + 1).height = height));
  for (const row of [...sheet.hiddenRows, ...(sheet.filteredRows() ?? [])]) {
    const line = worksheet.getRow(row + 1);
    // exceljs leaves out a row that has neither cells nor a height.
    if (!line.hasValues) line.height ??= worksheet.properties.defaultRowHeight;
    line.hidden = true;
  }
  for (const column of sheet.hiddenColumns) worksheet.getColumn(column + 1).hidden = true;
  for (const area of sheet.merges) worksheet.mergeCellsWithoutStyle(addressOf(area));
  for (const format of sheet.conditionalFormats) worksheet.addConditionalFormatting(structuredClone(format));
  for (const { area, text } of sheet.comments.filter(({ kind }) => kind === "note")) {
    worksheet.getCell(area.row + 1, area.column + 1).note = text;
  }
  for (const { area } of sheet.drawings.filter(({ kind }) => kind === "picture")) {
    const { row, column, rows, columns } = area;
    worksheet.addImage(worksheet.workbook.addImage({ base64: PICTURE, extension: "png" }), {
      tl: { row, col: column },
      br: { row: row + rows, col: column + columns },
    });
  }
}

function pictureOf({ range: { tl, br = tl } }, index) {
  const [row, column] = [tl.nativeRow, tl.nativeCol];
  const size = { rows: Math.max(1, br.nativeRow - row), columns: Math.max(1, br.nativeCol - column) };
  return { id: `picture${index}`, kind: "picture", area: { row, column, ...size } };
}

export function overlaysOf(worksheet) {
  const [hiddenRows, rowHeights] = [[], []];
  worksheet.eachRow({ includeEmpty: true }, ({ hidden, height }, number) => {
    if (hidden) hiddenRows.push(number - 1);
    if (height !== undefined) rowHeights[number - 1] = height;
  });
  return {
    hiddenRows,
    rowHeights,
    hiddenColumns: (worksheet.columns ?? []).flatMap(({ hidden }, column) => (hidden ? [column] : [])),
    merges: Object.values(worksheet._merges).map(({ range }) => areaOf(range)),
    conditionalFormats: worksheet.conditionalFormattings,
    drawings: worksheet.getImages().map(pictureOf),
  };
}
