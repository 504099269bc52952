import type { Area, SheetCells, WorkbookCells } from "../values/cell";

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

export interface Lettering {
  readonly color: Rgb;
  /** In points. */
  readonly size: number;
  readonly font: string;
  /** The font says of itself that it draws symbols in place of letters. */
  readonly isSymbolic: boolean;
  readonly isStruck: boolean;
}

/** All of a cell's format that bears on what can be read from it. */
export interface CellLook extends Lettering {
  readonly numberFormat: string;
  /** Those that the number format names, which take the place of the font's. */
  readonly formatColors: readonly Rgb[];
  /** Every colour behind the text: several for a pattern or a gradient. */
  readonly fills: readonly Rgb[];
  /** As the file spells it, such as "right" or "fill". */
  readonly align: string;
  readonly indent: number;
  readonly isWrapped: boolean;
  readonly isTurned: boolean;
}

export interface ConditionalFormat {
  readonly areas: readonly Area[];
  /** What it changes where its condition holds. */
  readonly look: Partial<CellLook>;
  /** It draws a bar or an icon in place of the value. */
  readonly hidesValue: boolean;
}

/** The cells that a chart draws on. */
interface ChartSource {
  readonly sheet: string;
  /** Undefined for anything but one range, such as numbers typed into the chart. */
  readonly area?: Area;
  /** The chart's own copy of each value, by its place in the range. */
  readonly copies: ReadonlyMap<number, string>;
}

export interface ShownSeries {
  readonly name: string;
  readonly categories: ChartSource;
  readonly values: ChartSource;
}

export interface ShownChart {
  /** Its title, and any other text that was typed into it. */
  readonly words: string;
  readonly series: readonly ShownSeries[];
  /** Those of its axes and labels. */
  readonly numberFormats: readonly string[];
  /** Of the axes that are told where to start. */
  readonly axisStarts: readonly number[];
  /** It has only bars side by side and lines, on axes that nobody capped, turned over or rescaled. */
  readonly isPlain: boolean;
}

/** Something that lies on a sheet's cells. */
export interface Overlay {
  /**
   * A "note" shows only when it is pointed at, and a "table" only tints its cells. A "filler", such as an array
   * formula or a PivotTable, writes over its cells whenever it is worked out again.
   */
  readonly kind: "picture" | "shape" | "note" | "openNote" | "link" | "table" | "styledTable" | "filler";
  readonly area: Area;
  readonly text?: string;
  /** For a "picture" that is a chart. */
  readonly chart?: ShownChart;
}

/** The sizes of a sheet's rows and columns. One that is hidden has 0. */
export interface Grid {
  /** In digits of the workbook's standard font. */
  readonly columnWidth: (column: number) => number;
  /** In points. Undefined when the row fits itself to its cells. */
  readonly rowHeight: (row: number) => number | undefined;
}

/** How a sheet of a file would appear to someone who opens or prints it. */
export interface SheetLook extends Grid {
  readonly standardFontSize: number;
  /** Of a cell that holds something. */
  readonly lookAt: (row: number, column: number) => CellLook;
  /** The parts of a cell's text that have a font of their own. */
  readonly runsAt: (row: number, column: number) => readonly Lettering[] | undefined;
  readonly merges: readonly Area[];
  readonly conditionalFormats: readonly ConditionalFormat[];
  readonly overlays: readonly Overlay[];
  /** The rows and the columns that stay in place as the sheet scrolls. Either may be none. */
  readonly frozen: Area;
  /** The column that comes after the frozen ones when the sheet is opened. */
  readonly firstScrolledColumn: number;
  readonly isFiltered: boolean;
  readonly showsFormulas: boolean;
  /** Behind the cells, or in the header or footer of its pages. */
  readonly hasBackdrop: boolean;
  /** The sections of its pages' headers and footers, without their codes. */
  readonly marginTexts: readonly string[];
  /** None when all of it prints. */
  readonly printAreas: readonly Area[];
}

export interface ShownSheet extends SheetCells {
  /**
   * Absent when only its cells were read. It gives undefined when programs could differ on what the sheet shows.
   * It is worked out on demand, since an oddity on a sheet that nobody checks shouldn't matter.
   */
  readonly look?: () => SheetLook | undefined;
}

export interface ShownWorkbook extends WorkbookCells {
  /** Chart sheets too. */
  readonly sheets: readonly ShownSheet[];
  readonly hasMacros?: boolean;
  /** Excel won't work its formulas out on opening. */
  readonly isManual?: boolean;
}
