import type { ConditionalFormat, SheetLook } from "../../sheets/shown";
import { parseArea } from "../../values/area";
import { SHEET_COLUMNS, SHEET_ROWS, type Area } from "../../values/cell";
import type { Archive } from "../archive";
import { unescapeCodes } from "../escape";
import type { XmlElement } from "../tree";
import { gridOf } from "./grid";
import { areasIn, overlaysOf, rangesOf } from "./overlays";
import { cellKey, type ShownSheetReader } from "./read-sheet";
import type { StyleSheet } from "./style-sheet";

const MARGINS = ["odd", "even", "first"].flatMap((pages) => [`${pages}Header`, `${pages}Footer`]);
/** The codes of a header or footer: a font, a colour, a size, or one letter (ECMA-376 part 1, 18.3.1.36). */
const MARGIN_CODE = /&("[^"]*"|K[\dA-F+-]{6}|\d+|.)/gis;
const NEXT_SECTION = "\0";

/** A worksheet as it was read, and what it takes from the rest of its workbook. */
export interface ReadSheet {
  readonly archive: Archive;
  readonly path: string;
  readonly reader: ShownSheetReader;
  readonly styles: StyleSheet;
  /** The formulas of the names that say what prints. */
  readonly printRanges: readonly string[];
}

function conditionalFormatsOf(sheet: XmlElement, styles: StyleSheet): ConditionalFormat[] {
  return sheet.all("conditionalFormatting").flatMap((group) =>
    group.all("cfRule").map((rule) => {
      const scale = styles.colorsIn(rule.child("colorScale")?.all("color"));
      const drawn = [...rule.all("dataBar"), ...rule.all("iconSet")];
      const bars = styles.colorsIn(drawn.flatMap((bar) => [...bar.all("color"), ...bar.all("fillColor")]));
      const fills = [...scale, ...bars];
      return {
        areas: areasIn(rangesOf(group)),
        look: { ...styles.changesOf(rule), ...(fills.length > 0 && { fills }) },
        hidesValue: drawn.some((each) => !each.flag("showValue", true)),
      };
    }),
  );
}

function panesOf(views: readonly XmlElement[]): Pick<SheetLook, "frozen" | "firstScrolledColumn"> {
  const isFrozen = (pane: XmlElement): boolean => pane.get("state").startsWith("frozen");
  const view = views.find((each) => each.all("pane").some(isFrozen));
  const pane = view?.all("pane").find(isFrozen);
  const { row = 0, column = 0 } = parseArea(view?.get("topLeftCell") ?? "") ?? {};
  const rows = Math.min(pane?.number("ySplit") ?? 0, SHEET_ROWS);
  const columns = Math.min(pane?.number("xSplit") ?? 0, SHEET_COLUMNS);
  return {
    frozen: { row, column, rows, columns },
    firstScrolledColumn: parseArea(pane?.get("topLeftCell") ?? "")?.column ?? 0,
  };
}

function marginTextsOf(sheet: XmlElement): string[] {
  const plain = (_whole: string, code: string): string => {
    if (code === "&") return code;
    return /^[LCR]$/i.test(code) ? NEXT_SECTION : "";
  };
  return MARGINS.flatMap((name) => sheet.all(name))
    .flatMap(({ text }) => unescapeCodes(text).replace(MARGIN_CODE, plain).split(NEXT_SECTION))
    .map((section) => section.trim())
    .filter((section) => section !== "");
}

/** A name's formula is ranges after their sheet's name, with commas between. A broken one has no effect. */
function printAreasOf(formula: string): Area[] {
  if (formula.includes("#REF!")) return [];
  return areasIn(formula.replace(/('([^']|'')*'|[^',!]+)!/g, "").replaceAll(",", " "));
}

/** It throws where programs could differ on what the sheet shows. */
export function sheetLookOf({ archive, path, reader, styles, printRanges }: ReadSheet): SheetLook {
  const sheet = reader.settings.root;
  const grid = gridOf(sheet, reader.heights);
  const views = sheet.all("sheetView");
  // Read now, so that a format that can't be read is found here and not in the middle of a check.
  for (const number of reader.formats.used()) styles.lookOf(number);
  const runs = new Map(
    [...reader.runFonts].map(([key, fonts]) => [key, fonts.map((font) => styles.letteringOf(font))]),
  );
  return {
    ...grid,
    standardFontSize: styles.standardFontSize,
    lookAt: (row, column) => styles.lookOf(reader.formats.at(row, column)),
    runsAt: (row, column) => (runs.size === 0 ? undefined : runs.get(cellKey(row, column))),
    merges: sheet.all("mergeCell").flatMap((merge) => areasIn(merge.get("ref"))),
    conditionalFormats: conditionalFormatsOf(sheet, styles),
    overlays: [
      ...overlaysOf(archive, path, sheet, grid),
      ...reader.filled.map((area) => ({ kind: "filler" as const, area })),
    ],
    ...panesOf(views),
    isFiltered: sheet.all("filterColumn").some(({ children }) => children.length > 0),
    showsFormulas: views.some((view) => view.flag("showFormulas")),
    hasBackdrop: ["picture", "legacyDrawingHF", "drawingHF"].some((name) => sheet.all(name).length > 0),
    marginTexts: marginTextsOf(sheet),
    printAreas: printRanges.flatMap(printAreasOf),
  };
}
