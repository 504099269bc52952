import { SHEET_COLUMNS, SHEET_ROWS, type Cell, type Value } from "../values/cell";
import { isDay, toSerial, type DateSystem } from "../values/day";
import { UnreadableFile } from "../values/unreadable";
import { unescapeCodes } from "./escape";
import { REFUSALS } from "./refusals";
import { shiftFormula } from "./shared-formula";
import { nameOf, type Span, type XmlHandler } from "./xml-scanner";

const ROW = nameOf("row");
const CELL = nameOf("c");
const VALUE = nameOf("v");
const FORMULA = nameOf("f");
const TEXT = nameOf("t");
const INLINE_STRING = nameOf("is");
const STRING_ITEM = nameOf("si");
const PHONETIC_RUN = nameOf("rPh");
const SHEET_DATA = nameOf("sheetData");

const ADDRESS = nameOf("r");
const TYPE = nameOf("t");
const SHARED_INDEX = nameOf("si");

const NUMBER_TYPE = nameOf("n");
const SHARED_STRING_TYPE = nameOf("s");
const TEXT_RESULT_TYPE = nameOf("str");
const BOOLEAN_TYPE = nameOf("b");
const DATE_TYPE = nameOf("d");

const MAX_CELLS = 60_000_000;
/** One far-off cell in each row costs a few bytes in a file, and a whole row of empty cells in memory. */
const MAX_EMPTY_EXCESS = 12_000_000;

/** What the sheets of one workbook share. */
export interface ReadingContext {
  readonly strings: readonly string[];
  readonly dateSystem: DateSystem;
  /** With the empty cells before and between the filled ones. */
  cellCount: number;
  filledCount: number;
}

export function readingContext(strings: readonly string[], dateSystem: DateSystem): ReadingContext {
  return { strings, dateSystem, cellCount: 0, filledCount: 0 };
}

/** Joins the runs of each string, leaving out the pronunciation guides that East Asian Excel adds. */
export class StringsReader implements XmlHandler {
  readonly strings: string[] = [];
  private text = "";
  private isPhonetic = false;

  open(element: number): void {
    if (element === PHONETIC_RUN) this.isPhonetic = true;
  }

  attribute(_element: number, _name: number, _value: Span): void {}

  close(element: number, content: Span): void {
    if (element === TEXT && !this.isPhonetic) this.text += unescapeCodes(content.text());
    else if (element === PHONETIC_RUN) this.isPhonetic = false;
    else if (element === STRING_ITEM || element === INLINE_STRING) {
      if (this.strings.push(this.text) > MAX_CELLS) throw new UnreadableFile(REFUSALS.tooManyCells);
      this.text = "";
    }
  }
}

function serialOf(text: string, system: DateSystem): Value {
  const [, day = "", hours = 0, minutes = 0, seconds = 0] =
    /^(\d{4}-\d\d-\d\d)?T?(?:(\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))?)?/.exec(text) ?? [];
  const time = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) / 86_400;
  if (isDay(day)) return toSerial(day, system) + time;
  return day === "" && time > 0 ? time : text;
}

/** Gathers a worksheet's cells. Rows and cells must come in order, so that no cell is given twice. */
export class SheetReader implements XmlHandler {
  readonly rows: Cell[][] = [];
  private readonly inline = new StringsReader();
  private readonly sharedFormulas = new Map<number, { formula: string; row: number; column: number }>();
  protected isInData = false;
  protected row = -1;
  /** Reused for every row, and copied at its exact length: a grown array keeps spare room. */
  private readonly cells: Cell[] = [];
  protected width = 0;
  protected column = -1;
  protected type = NUMBER_TYPE;
  private value: Value = "";
  private hasValue = false;
  private formula: string | undefined;
  private sharedIndex = -1;

  constructor(private readonly context: ReadingContext) {}

  open(element: number): void {
    if (element === VALUE) return;
    if (!this.isInData) {
      this.isInData = element === SHEET_DATA;
    } else if (element === CELL) {
      this.column++;
      this.type = NUMBER_TYPE;
      this.value = "";
      this.hasValue = false;
      this.formula = undefined;
      this.sharedIndex = -1;
    } else if (element === ROW) {
      this.row++;
      this.column = -1;
      this.width = 0;
    } else {
      this.inline.open(element);
    }
  }

  attribute(element: number, name: number, value: Span): void {
    if (!this.isInData) return;
    if (element === CELL) {
      if (name === ADDRESS) this.column = notBefore(this.column, value.column());
      else if (name === TYPE) this.type = value.name();
    } else if (element === ROW && name === ADDRESS) {
      this.row = notBefore(this.row, value.number() - 1);
    } else if (element === FORMULA && name === SHARED_INDEX) {
      this.sharedIndex = value.number();
    }
  }

  close(element: number, content: Span): void {
    if (!this.isInData) return;
    if (element === VALUE) {
      this.value = this.valueOf(content);
      this.hasValue = this.type === TEXT_RESULT_TYPE || !content.isEmpty();
    } else if (element === CELL) this.addCell();
    else if (element === ROW) this.addRow();
    else if (element === FORMULA) this.formula = this.formulaOf(unescapeCodes(content.text()));
    else if (element === SHEET_DATA) this.isInData = false;
    else {
      this.inline.close(element, content);
      this.value = this.inline.strings.pop() ?? this.value;
    }
  }

  private valueOf(content: Span): Value {
    if (content.isEmpty()) return "";
    if (this.type === NUMBER_TYPE) return content.number();
    if (this.type === SHARED_STRING_TYPE) {
      const text = this.context.strings[content.number()];
      if (text === undefined) throw new SyntaxError("A cell names a text that is not in the file");
      return text;
    }
    if (this.type === BOOLEAN_TYPE) return /1|true/i.test(content.text());
    if (this.type === DATE_TYPE) return serialOf(content.text(), this.context.dateSystem);
    return unescapeCodes(content.text());
  }

  private formulaOf(formula: string): string {
    const { row, column, sharedIndex } = this;
    if (sharedIndex < 0) return `=${formula}`;
    if (formula !== "") this.sharedFormulas.set(sharedIndex, { formula, row, column });
    const first = this.sharedFormulas.get(sharedIndex);
    return first ? `=${shiftFormula(first.formula, row - first.row, column - first.column)}` : "=";
  }

  private addCell(): void {
    const { cells, column, formula, value } = this;
    if (value === "" && formula === undefined) return;
    if (column >= SHEET_COLUMNS) throw new SyntaxError("A cell is beyond the last column");
    this.context.filledCount++;
    while (this.width < column) cells[this.width++] = "";
    if (formula === undefined) cells[this.width++] = value;
    else if (this.hasValue || value !== "") cells[this.width++] = { formula, value };
    else cells[this.width++] = { formula, value, hasNoResult: true };
  }

  private addRow(): void {
    if (this.width === 0) return;
    if (this.row >= SHEET_ROWS) throw new SyntaxError("A cell is beyond the last row");
    // An empty row takes about as much memory as four cells.
    this.context.cellCount += this.width + 4 * (this.row - this.rows.length);
    const { cellCount, filledCount } = this.context;
    const emptyCount = cellCount - filledCount;
    if (cellCount > MAX_CELLS) throw new UnreadableFile(REFUSALS.tooManyCells);
    if (emptyCount - filledCount > MAX_EMPTY_EXCESS) throw new UnreadableFile(REFUSALS.tooScattered);
    while (this.rows.length < this.row) this.rows.push([]);
    this.rows.push(this.cells.slice(0, this.width));
  }
}

function notBefore(next: number, given: number): number {
  if (given < next || !Number.isInteger(given)) throw new SyntaxError("Cells are out of order");
  return given;
}
