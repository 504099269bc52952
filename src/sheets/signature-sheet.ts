import type { SheetCells } from "../values/cell";
import type { SheetLayout } from "./layout";
import { QUIET, TITLE } from "./look";

const HEADING = "Witness Books signature";
const GUIDE =
  "This sheet proves nothing until the verifier has checked it, and you have accepted the key. Get the key from its holder, and not from this file.";
/** From 0. */
export const NOTE_ROW = 3;

/** A package's signed note, a line to a row, so that the workbook carries it without the zip. */
export function signatureSheet(note: string): SheetLayout {
  const lines = note.trimEnd().split("\n");
  const cell = (row: number): SheetLayout["styles"][number]["area"] => ({
    row,
    column: 0,
    rows: 1,
    columns: 1,
  });
  return {
    name: "Signature",
    columns: [{ width: 140 }],
    rows: [[HEADING], [GUIDE], [], ...lines.map((line) => [line])],
    styles: [
      { area: cell(0), style: TITLE },
      { area: cell(1), style: QUIET },
    ],
    hideGridlines: true,
    print: { landscape: true, titleRows: 0, footer: HEADING },
  };
}

/** The note on a signature sheet, without what a reader typed beside or below it. Undefined for another sheet. */
export function noteOnSheet({ rows }: SheetCells): string | undefined {
  if (rows[0]?.[0] !== HEADING) return undefined;
  const lines = Array.from(rows.slice(NOTE_ROW), (row) => (typeof row?.[0] === "string" ? row[0] : ""));
  const end = lines.findIndex((line) => line.startsWith("— ")) + 1;
  return `${lines.slice(0, end).join("\n")}\n`;
}

/** How the sheet should be, given the note that it holds. Undefined for another sheet. */
export function signatureSheetIn(sheet: SheetCells): SheetLayout | undefined {
  const note = noteOnSheet(sheet);
  return note === undefined ? undefined : signatureSheet(note);
}
