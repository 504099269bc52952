import { moneyOf, type Books } from "../../books/books";
import { plainCells, type Spelling } from "../../reports/plain";
import { formatQuotient } from "../../reports/quotient";
import { amountOf, isAmount, type Report } from "../../reports/report";
import type { Money } from "../../values/money";

/** What a sheet states, apart from how it is drawn. */
export type Stated = Pick<Report, "columns" | "rows" | "figures">;

export interface CorrectedFigure {
  readonly figure: string;
  readonly shown: string;
  readonly corrected: string;
}

interface StatedValue {
  readonly text: string;
  readonly isMoney: boolean;
}

/** By the name that a reader knows each by. */
type StatedValues = ReadonlyMap<string, StatedValue>;

/** Stands for a cell or a figure that only one of the two sheets has. */
export const NOTHING = "nothing";

function spellingOf(books: Books): Spelling<string> {
  return {
    text: String,
    count: String,
    day: String,
    money: (amount) => moneyOf(books, amount),
    quotient: formatQuotient,
  };
}

function cellsOf(books: Books, { columns, rows }: Stated): StatedValues {
  const values = new Map<string, StatedValue>();
  const timesSeen = new Map<string, number>();
  let headers = columns.map(({ header }) => header);
  for (const row of rows) {
    const [label = "", ...texts] = plainCells(row, spellingOf(books));
    if (row.role === "heading") {
      // A table that starts part of the way down names its own columns.
      if (texts.some((text) => text !== "")) headers = [label, ...texts];
      continue;
    }
    const times = (timesSeen.get(label) ?? 0) + 1;
    timesSeen.set(label, times);
    texts.forEach((text, index) => {
      const cell = row.cells[index + 1];
      // A column that is worked out from the others would only repeat their news.
      if (text === "" || columns[index + 1]?.total) return;
      const header = columns.length > 2 ? `, ${headers[index + 1] ?? ""}` : "";
      values.set(label + (times > 1 ? ` (${times})` : "") + header, { text, isMoney: isAmount(cell) });
    });
  }
  return values;
}

function figuresOf(books: Books, { figures }: Stated): StatedValues {
  const inWords = (value: Money | number | string): StatedValue =>
    typeof value === "bigint"
      ? { text: moneyOf(books, value), isMoney: true }
      : { text: String(value), isMoney: false };
  return new Map([...figures].flatMap(([key, value]) => (value === 0n ? [] : [[key, inWords(value)]])));
}

function differences(books: Books, earlier: StatedValues, later: StatedValues): CorrectedFigure[] {
  return [...new Set([...later.keys(), ...earlier.keys()])].flatMap((figure) => {
    const [then, now] = [earlier.get(figure), later.get(figure)];
    const absent = (then ?? now)?.isMoney ? moneyOf(books, 0n) : NOTHING;
    const [shown, corrected] = [then?.text ?? absent, now?.text ?? absent];
    return shown === corrected ? [] : [{ figure, shown, corrected }];
  });
}

/** Whether an amount of the earlier sheet is another under the same label, or is nowhere on the later one. */
function hasOtherAmounts(books: Books, earlier: Stated, later: Stated): boolean {
  const amountsOf = ({ rows }: Stated): Money[] => rows.flatMap(({ cells }) => cells.map(amountOf));
  const kept = new Set([0n, ...amountsOf(later)]);
  const now = cellsOf(books, later);
  return (
    amountsOf(earlier).some((amount) => !kept.has(amount)) ||
    [...cellsOf(books, earlier)].some(
      ([name, { text, isMoney }]) => isMoney && (now.get(name)?.text ?? text) !== text,
    )
  );
}

/** Whether the later sheet contradicts the earlier. Other words, another order and further subtotals don't. */
export function contradicts(books: Books, earlier: Stated, later: Stated): boolean {
  const hasOtherFigures = [...earlier.figures].some(
    ([key, value]) => value !== (later.figures.get(key) ?? 0n),
  );
  return hasOtherFigures || hasOtherAmounts(books, earlier, later);
}

/** The cells that differ, by row and column or, when none does, the named figures. */
export function correctedFigures(books: Books, earlier: Stated, later: Stated): CorrectedFigure[] {
  const inCells = differences(books, cellsOf(books, earlier), cellsOf(books, later));
  return inCells.length > 0
    ? inCells
    : differences(books, figuresOf(books, earlier), figuresOf(books, later));
}
