import type { Books } from "../../books/books";
import type { Place, Workbook } from "../../excel/workbook";
import { booksOf, type Context } from "../../formulas/context";
import { isFunctionName, type FunctionName } from "../../formulas/evaluate";
import type { Reference } from "../../sheets/formula-tokens";
import { cellArea } from "../../values/area";
import { isFormula, valueOf, type Formula, type Value } from "../../values/cell";
import type { Money } from "../../values/money";
import type { Statements } from "../statements";
import { resultOf, type CallResult } from "./call-results";
import { CellReader, type FoundCell, type Spot } from "./cell-reader";
import { moneyIn, partOfFigure, subtracted, totalOf, untraced, type Part } from "./parts";
import { termsOf, type Call, type Term } from "./terms";

export interface TraceHost {
  readonly workbook: Workbook;
  readonly statements: Statements;
  readonly context: Context;
  /** The calls that cells are waiting on, with their arguments as Excel worked them out. */
  readonly liveCalls: readonly { readonly name: FunctionName; readonly given: readonly unknown[] }[];
}

/** A cell's figure, and the parts that add up to it. */
export interface CellTrace {
  readonly amount: Money;
  readonly parts: readonly Part[];
}

/** Where a cell is within a spill, from its formula's cell. */
interface Offset {
  readonly down: number;
  readonly across: number;
}

interface Size {
  readonly rows: number;
  readonly columns: number;
}

type FormulaCell = FoundCell & { readonly cell: Formula };

const MOST_CELLS_FOLLOWED = 500;
const MOST_CELLS_IN_A_RANGE = 50_000;
const MOST_READINGS = 2_000;
/** How far to look for the formula of a spill, when no `WB.` call spills further. */
const USUAL_SPILL: Size = { rows: 100, columns: 15 };

/** These spill though no argument is a range. */
const LISTING: readonly FunctionName[] = ["REPORT", "ENTRIES", "LINES"];

const WHY = {
  typed: "This number was typed, or doesn't come from a WB. formula, so no lines are behind it.",
  inFormula: "This number is written into the formula, so no lines are behind it.",
  notASum:
    "This cell's formula does more than add and subtract cells and WB. figures, so no list of lines adds up to it.",
  unclear:
    "This cell's formula works out an argument of a WB. function, and it isn't clear which figure that gives. Put the date or the account in a cell of its own, and refer to that cell.",
  outOfStep:
    "This cell isn't the sum of what its formula refers to. It may be rounded, leave out hidden rows or subtotals, or be waiting to be calculated: press F9.",
  tooMany: `This cell draws on more than ${MOST_CELLS_FOLLOWED} others. Select one of its subtotals.`,
  circular: "This cell's formula refers back to itself.",
};

class TooManyCells extends Error {}

const sizeOf = (values: readonly (readonly unknown[])[]): Size => ({
  rows: values.length,
  columns: values[0]?.length ?? 1,
});

const largestOf = (sizes: readonly Size[]): Size =>
  sizes.reduce((a, b) => ({ rows: Math.max(a.rows, b.rows), columns: Math.max(a.columns, b.columns) }), {
    rows: 1,
    columns: 1,
  });

/** The cells of a term that count towards one cell of its formula. Excel repeats a single row or column to fit. */
function offsetsIn({ rows, columns }: Size, { isSummed }: Term, { down, across }: Offset): Offset[] {
  if (!isSummed) return [{ down: rows === 1 ? 0 : down, across: columns === 1 ? 0 : across }];
  return Array.from({ length: rows * columns }, (_, index) => ({
    down: Math.floor(index / columns),
    across: index % columns,
  }));
}

/** Excel passes an empty cell as "", 0 or null, and one cell with or without its brackets. */
const spelling = (given: unknown): string => JSON.stringify([given].flat(2).map((value) => value || ""));

/** Follows one cell through sums and differences, to the books. It only reads. */
class Tracer {
  private readonly books: Books;
  private readonly results = new Map<string, CallResult | undefined>();
  private reach?: Size;
  private followed = 0;

  constructor(
    private readonly host: TraceHost,
    private readonly reader: CellReader,
  ) {
    this.books = booksOf(host.context);
  }

  /** `path` is the cells that led here. A cell with no number counts for nothing, as in SUM. */
  async partsOf(found: FoundCell, path: readonly string[]): Promise<Part[]> {
    const value = valueOf(found.cell);
    if (typeof value !== "number") return [];
    if (++this.followed > MOST_CELLS_FOLLOWED) throw new TooManyCells();
    const [name, amount] = [this.reader.nameOf(found), moneyIn(this.books, value)];
    const stopped = (why: string, isFromBooks: boolean): Part[] => [
      untraced(`Cell ${name}`, amount, why, isFromBooks),
    ];
    if (path.includes(name)) return stopped(WHY.circular, false);

    const figure = await this.host.statements.traceAt({
      sheetId: found.sheetId,
      area: cellArea(found.row, found.column),
    });
    if (figure && figure.kind !== "figure") return stopped(figure.message, true);
    const onStatement = figure?.amount === amount ? partOfFigure(this.books, figure) : undefined;
    if (onStatement && (onStatement.lines || !isFormula(found.cell))) return [onStatement];

    const source = isFormula(found.cell) ? { ...found, cell: found.cell } : await this.spillingInto(found);
    if (!source) return stopped(WHY.typed, false);
    const offset = { down: found.row - source.row, across: found.column - source.column };
    const readings = await this.readingsOf(source, offset, [...path, name]);
    const isFromBooks =
      /WB[._]/i.test(source.cell.formula) || Boolean(readings?.[0]?.some((part) => part.isFromBooks));
    if (!readings) return stopped(WHY.notASum, isFromBooks);
    const [fitting, ...others] = readings.filter((parts) => totalOf(parts) === amount);
    if (fitting && others.length === 0) return fitting;
    // A date or an entry's number in a spill.
    if (readings.length === 1 && readings[0]?.length === 0) return [];
    return stopped(readings.length === 1 ? WHY.outOfStep : WHY.unclear, isFromBooks);
  }

  /** Each way that the formula can be read: one, unless Excel works out an argument. Undefined if it isn't a sum. */
  private async readingsOf(
    source: FormulaCell,
    offset: Offset,
    path: readonly string[],
  ): Promise<Part[][] | undefined> {
    const terms = termsOf(source.cell.formula);
    if (!terms) return undefined;
    let readings: Part[][] = [[]];
    for (const term of terms) {
      const ways = await this.waysToRead(term, source, offset, path);
      if (!ways) return undefined;
      if (readings.length * ways.length > MOST_READINGS) return [];
      const signed = ways.map((parts) => (term.isSubtracted ? parts.map(subtracted) : parts));
      readings = readings.flatMap((before) => signed.map((parts) => before.concat(parts)));
    }
    return readings;
  }

  private async waysToRead(
    term: Term,
    source: Spot,
    offset: Offset,
    path: readonly string[],
  ): Promise<Part[][] | undefined> {
    if ("number" in term) {
      const label = `In the formula of ${this.reader.nameOf(source)}`;
      return [[untraced(label, moneyIn(this.books, term.number), WHY.inFormula, false)]];
    }
    if ("call" in term) {
      return (await this.resultsOf(term.call, source)).map(({ values, partsAt }) =>
        offsetsIn(sizeOf(values), term, offset).flatMap(({ down, across }) => partsAt(down, across)),
      );
    }
    const place = await this.placeOf(term, source);
    if (!place) return undefined;
    const cells = await this.reader.cellsIn(place);
    const parts: Part[] = [];
    for (const { down, across } of offsetsIn(place.area, term, offset)) {
      const cell = cells[down * place.area.columns + across];
      if (cell) parts.push(...(await this.partsOf(cell, path)));
    }
    return [parts];
  }

  private async placeOf(
    { reference }: { readonly reference: Reference },
    { sheetId }: Spot,
  ): Promise<Place | undefined> {
    const place = await this.reader.placeOf(reference, sheetId);
    if (!place) return undefined;
    if (place.area.rows * place.area.columns > MOST_CELLS_IN_A_RANGE) throw new TooManyCells();
    if (!reference.isSpill) return place;
    if (++this.followed > MOST_CELLS_FOLLOWED) throw new TooManyCells();
    const [first] = await this.reader.cellsIn(place);
    const size = first && isFormula(first.cell) && (await this.sizeOfSpill({ ...first, cell: first.cell }));
    return size ? { ...place, area: { ...place.area, ...size } } : undefined;
  }

  /** What the call gives. With an argument that Excel works out, what each live call gives that it could be. */
  private async resultsOf({ name, args }: Call, source: Spot): Promise<CallResult[]> {
    if (!isFunctionName(name)) return [];
    const known: (Value | Value[][] | undefined)[] = [];
    for (const { value, reference } of args) {
      const place = reference && (await this.placeOf({ reference }, source));
      known.push(place ? (await this.reader.read(place)).map((cells) => cells.map(valueOf)) : value);
    }
    const fits = (given: unknown, index: number): boolean =>
      (index < known.length && known[index] === undefined) || spelling(given) === spelling(known[index]);
    const candidates = known.includes(undefined)
      ? this.host.liveCalls
          .filter((live) => live.name === name && live.given.every(fits))
          .map(({ given }) => given)
      : [known];
    const distinct = new Map(candidates.map((given) => [given.map(spelling).join(), given]));
    return [...distinct.values()].flatMap((given) => this.resultOf(name, given) ?? []);
  }

  private resultOf(name: FunctionName, given: readonly unknown[]): CallResult | undefined {
    const key = JSON.stringify([name, given]);
    if (!this.results.has(key)) this.results.set(key, resultOf(this.host.context, name, given));
    return this.results.get(key);
  }

  /** Undefined for a formula that isn't a sum. */
  private async sizeOfSpill(source: FormulaCell): Promise<Size | undefined> {
    const terms = termsOf(source.cell.formula);
    const sizes: Size[] = [];
    for (const term of terms?.filter(({ isSummed }) => !isSummed) ?? []) {
      if ("call" in term)
        sizes.push(...(await this.resultsOf(term.call, source)).map(({ values }) => sizeOf(values)));
      const place = "reference" in term && (await this.placeOf(term, source));
      if (place) sizes.push(place.area);
    }
    return terms && largestOf(sizes);
  }

  /** A spilled cell reads as a typed one, so its formula is looked for above it and to its left. */
  private async spillingInto({ sheetId, row, column }: Spot): Promise<FormulaCell | undefined> {
    const maySpill = ({ name, given }: TraceHost["liveCalls"][number]): boolean =>
      LISTING.includes(name) || given.some((argument) => [argument].flat(2).length > 1);
    this.reach ??= largestOf([
      USUAL_SPILL,
      ...this.host.liveCalls
        .filter(maySpill)
        .map(({ name, given }) => sizeOf(this.resultOf(name, given)?.values ?? [])),
    ]);
    const [top, left] = [
      Math.max(row + 1 - this.reach.rows, 0),
      Math.max(column + 1 - this.reach.columns, 0),
    ];
    const area = { row: top, column: left, rows: row + 1 - top, columns: column + 1 - left };
    // No formula stands within a spill, so only one that has none between it and the cell can be its source.
    let leftmost = left;
    for (const found of (await this.reader.cellsIn({ sheetId, area })).reverse()) {
      const { cell } = found;
      if (!isFormula(cell) || found.column < leftmost) continue;
      leftmost = found.column + 1;
      const size = String(cell.value).startsWith("#")
        ? undefined
        : await this.sizeOfSpill({ ...found, cell });
      if (size && row - found.row < size.rows && column - found.column < size.columns)
        return { ...found, cell };
    }
    return undefined;
  }
}

/** Undefined for a cell that holds no amount. The parts always add up to the amount. */
export async function traceCell(host: TraceHost, { sheetId, area }: Place): Promise<CellTrace | undefined> {
  const reader = new CellReader(host.workbook, sheetId);
  const [found] = await reader.cellsIn({ sheetId, area: cellArea(area.row, area.column) });
  const value = valueOf(found?.cell);
  if (!found || typeof value !== "number") return undefined;
  const amount = moneyIn(booksOf(host.context), value);
  try {
    const parts = await new Tracer(host, reader).partsOf(found, []);
    return parts.length > 0 ? { amount, parts } : undefined;
  } catch (error) {
    if (!(error instanceof TooManyCells)) throw error;
    return { amount, parts: [untraced(`Cell ${reader.nameOf(found)}`, amount, WHY.tooMany, false)] };
  }
}
