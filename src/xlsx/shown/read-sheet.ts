import { cellArea, parseArea } from "../../values/area";
import { SHEET_COLUMNS, type Area } from "../../values/cell";
import { SheetReader, type ReadingContext } from "../read-cells";
import { TreeBuilder, type XmlElement } from "../tree";
import { nameOf, type Span } from "../xml-scanner";
import { FormatNumbers } from "./format-numbers";
import { Nesting } from "./nesting";
import { RunFonts } from "./read-strings";

const SHEET_DATA = nameOf("sheetData");
const ROW = nameOf("row");
const CELL = nameOf("c");
const VALUE = nameOf("v");
const FORMULA = nameOf("f");
const INLINE_STRING = nameOf("is");

const FORMAT = nameOf("s");
const RICH_VALUE = nameOf("vm");
const HEIGHT = nameOf("ht");
const HIDDEN = nameOf("hidden");
const FORMULA_TYPE = nameOf("t");
const RANGE = nameOf("ref");

const SHARED_STRING_TYPE = nameOf("s");
const INLINE_STRING_TYPE = nameOf("inlineStr");

export const cellKey = (row: number, column: number): number => row * SHEET_COLUMNS + column;

/** Reads a worksheet's cells, and beside them all that decides how they look. */
export class ShownSheetReader extends SheetReader {
  /** All of the sheet but its rows. */
  readonly settings = new TreeBuilder();
  readonly formats = new FormatNumbers();
  /** In points, of the rows that have their own. A hidden row has 0. */
  readonly heights = new Map<number, number>();
  /** By `cellKey`. */
  readonly runFonts = new Map<number, XmlElement[]>();
  /** The cells that an array formula, a data table or a picture fills. */
  readonly filled: Area[] = [];
  /** Another program might read the cells otherwise. */
  isAmbiguous = false;

  private readonly nesting = new Nesting();
  private readonly runs = new RunFonts();
  private hadData = false;
  private format = 0;
  private height?: number;
  private isHidden = false;
  private isRich = false;
  private isArray = false;
  private range?: Area;

  constructor(
    context: ReadingContext,
    private readonly sharedFonts: ReadonlyMap<number, XmlElement[]>,
  ) {
    super(context);
  }

  override open(element: number): void {
    super.open(element);
    if (!this.isInData) return this.settings.open(element);
    if (!this.nesting.open(element)) this.isAmbiguous = true;
    if (element === CELL) {
      this.format = 0;
      this.isRich = this.isArray = false;
      this.range = undefined;
    } else if (element === ROW) {
      this.height = undefined;
      this.isHidden = false;
    } else if (element === SHEET_DATA) {
      if (this.hadData || !this.settings.isAtRoot) this.isAmbiguous = true;
      this.hadData = true;
    } else if (element !== VALUE) {
      if (element === INLINE_STRING && this.type !== INLINE_STRING_TYPE) this.isAmbiguous = true;
      this.runs.open(element);
    } else if (this.type === INLINE_STRING_TYPE) this.isAmbiguous = true;
  }

  stranger(): void {
    if (this.isInData) this.isAmbiguous = true;
    else this.settings.stranger();
  }

  override attribute(element: number, name: number, value: Span): void {
    super.attribute(element, name, value);
    if (!this.isInData) this.settings.attribute(element, name, value);
    else if (element === CELL) {
      if (name === FORMAT) this.format = value.number();
      else if (name === RICH_VALUE) this.isRich = true;
    } else if (element === ROW) {
      if (name === HEIGHT) this.height = value.number();
      else if (name === HIDDEN) this.isHidden = !/^\s*(0|false)\s*$/.test(value.text());
    } else if (element === FORMULA) {
      if (name === FORMULA_TYPE) this.isArray = /array|dataTable/.test(value.text());
      else if (name === RANGE) this.range = parseArea(value.text());
    } else this.runs.attribute(element, name, value);
  }

  override close(element: number, content: Span): void {
    if (!this.isInData) return this.settings.close(element, content);
    super.close(element, content);
    this.nesting.close();
    if (element === CELL) this.closeCell();
    else if (element === ROW) this.closeRow();
    else if (element === VALUE) this.closeValue(content);
    else this.runs.close(element, content);
  }

  private closeValue(content: Span): void {
    if (this.sharedFonts.size === 0 || this.type !== SHARED_STRING_TYPE || content.isEmpty()) return;
    this.keepFonts(this.sharedFonts.get(content.number()));
  }

  private keepFonts(fonts: XmlElement[] | undefined): void {
    if (fonts) this.runFonts.set(cellKey(this.row, this.column), fonts);
  }

  private closeCell(): void {
    const { row, column, range } = this;
    // The cells' own reader bounds how far the cells that hold something may spread.
    if (column < this.width) this.formats.set(column, this.format);
    this.keepFonts(this.runs.take());
    if (this.isRich) this.filled.push(cellArea(row, column));
    if (this.isArray && range && range.rows * range.columns > 1) this.filled.push(range);
  }

  private closeRow(): void {
    this.formats.endRow(this.row, this.width);
    const height = this.isHidden ? 0 : this.height;
    if (height !== undefined) this.heights.set(this.row, height);
  }
}
