import type { Area, OutputCell } from "../values/cell";

/** Colours are "#RRGGBB". */
export interface Style {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly size?: number;
  readonly color?: string;
  readonly fill?: string;
  readonly align?: "left" | "center" | "right";
  readonly indent?: number;
  readonly wrap?: boolean;
  /** In US English, as Excel's `numberFormat` takes it. */
  readonly numberFormat?: string;
  /** Rules along the top and bottom edges of the styled area. */
  readonly ruleAbove?: "single";
  readonly ruleBelow?: "single" | "double";
}

export interface ColumnLayout {
  /** In characters. */
  readonly width: number;
  /** For the whole column, so that rows added later have it too. */
  readonly style?: Style;
}

export interface StyledArea {
  readonly area: Area;
  readonly style: Style;
}

export interface DropDown {
  readonly area: Area;
  /** The cells that hold the choices. Other text may still be typed or pasted. */
  readonly choices: { readonly sheet: string; readonly area: Area };
}

export interface ChartSeries {
  readonly name: string;
  /** One column of cells. */
  readonly values: Area;
  readonly shape: "bars" | "line";
  readonly color: string;
  /** Beside amounts, it gets an axis of its own. */
  readonly isPercent: boolean;
}

/** A native chart of cells on its own sheet. */
export interface SheetChart {
  readonly title: string;
  /** The cells that it lies on. */
  readonly area: Area;
  /** One column of labels. */
  readonly categories: Area;
  readonly series: readonly ChartSeries[];
  /** No value is negative. Left to itself, Excel cuts the foot off bars that are much alike. */
  readonly startsAtZero: boolean;
}

/** Always one page wide, with page numbers in the footer. */
export interface PrintSetup {
  readonly landscape: boolean;
  /** How many top rows repeat on every page. */
  readonly titleRows: number;
  /** Plain text. Writers escape Excel's "&" codes. */
  readonly footer: string;
  /** It shrinks to so many pages tall, if it has to. */
  readonly pagesTall?: number;
  /** In a file, its print area is one empty cell, so printing the whole workbook leaves its cells out. */
  readonly isOnScreenOnly?: boolean;
}

/** An Excel Table. Its area starts with a row of headers, all different, and has at least one row more. */
export interface TableLayout {
  readonly name: string;
  readonly area: Area;
}

/** Pale stripes, which leave every cell readable. */
export const TABLE_STYLE = "TableStyleLight1";

/** A whole sheet as it should look. The add-in and the file writer both draw from this. */
export interface SheetLayout {
  readonly name: string;
  readonly columns: readonly ColumnLayout[];
  readonly rows: readonly (readonly OutputCell[])[];
  /** Laid over the columns' styles in order, property by property. */
  readonly styles: readonly StyledArea[];
  readonly frozenRows?: number;
  /** In a file, these cells below the frozen rows are selected, and scrolled into view. */
  readonly opensAt?: Area;
  readonly hideGridlines?: boolean;
  /** Filter buttons on row 1, across all the columns. */
  readonly filter?: boolean;
  /** Without a password. Users may still filter, and resize and restyle. */
  readonly protect?: boolean;
  readonly hidden?: boolean;
  readonly table?: TableLayout;
  readonly dropDowns?: readonly DropDown[];
  readonly charts?: readonly SheetChart[];
  readonly print?: PrintSetup;
}
