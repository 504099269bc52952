import { apportion } from "../../kernel/apportion";
import { roundKeepingTotal } from "../../kernel/budgets";
import { scale } from "../../kernel/rounding";
import { cellAddress, columnName, isFormula, valueOf, type SheetCells, type Value } from "../../values/cell";
import { dayOf, MONTH_NAMES } from "../../values/day";
import { toFraction, type Money } from "../../values/money";
import { isMonth, monthInWords, monthOf, monthsFrom, type Month } from "../../values/month";
import { countOf } from "../../values/text";
import { amountReader, type DecimalMark, type TypedAmount } from "../../values/typed-amount";
import { withIifAsGrid } from "./iif";
import { findLayout, textOf, headsOtherMonths, repeatsHeader, type BudgetLayout, type Rows } from "./layout";
import { withYears, type Calendar } from "./periods";

/** A row of the sheet that has a label or an amount. */
export interface GridRow {
  /** From 0. */
  readonly row: number;
  readonly label: string;
  /** A row that is indented further has a greater one. */
  readonly depth: number;
  /** As typed, by the name of a dimension. */
  readonly tags: ReadonlyMap<string, string>;
  /** One for each month. A blank cell has none. */
  readonly amounts: readonly (Money | undefined)[];
  /** What its own Total column says. */
  readonly statedTotal?: Money;
  /** It held fractions of the smallest unit. */
  readonly isRounded: boolean;
  /** Its months are shares of a quarter's or a year's amount. */
  readonly isSpread: boolean;
  /** Why a cell of it couldn't be read. */
  readonly fault?: string;
}

export interface BudgetGrid {
  readonly months: readonly Month[];
  readonly rows: readonly GridRow[];
  readonly layout: BudgetLayout;
}

export interface GridContext extends Calendar {
  readonly digits: number;
  /** The dimension of the books that a heading names, if any. */
  readonly dimensionNamed: (heading: string) => string | undefined;
}

/** The user's answers, for what a sheet leaves open. */
export interface GridChoices {
  /** That of the first month. */
  readonly year?: number;
  readonly mark?: DecimalMark;
}

export interface GridQuestion {
  readonly about: keyof GridChoices;
  readonly text: string;
}

export type GridReading =
  | { readonly kind: "grid"; readonly grid: BudgetGrid }
  | { readonly kind: "question"; readonly question: GridQuestion }
  | { readonly kind: "problem"; readonly message: string };

export const MOST_BUDGET_ROWS = 10_000;
const MOST_BUDGET_MONTHS = 120;

/** Amounts are read in millionths of the smallest unit, and then rounded a row at a time. */
const FINE = 1_000_000n;
const INDENT_OF_A_COLUMN = 100;

const NO_MONTHS =
  "No row of months was found. A budget needs its accounts down the left, and headings such as Jan 2027 and Feb 2027 across the top.";

const problem = (message: string): GridReading => ({ kind: "problem", message });
const question = (about: GridQuestion["about"], text: string): GridReading => ({
  kind: "question",
  question: { about, text },
});

function fineAmount(typed: TypedAmount, digits: number): bigint | undefined {
  if (typed.kind !== "amount") return undefined;
  const { numerator, denominator } = toFraction(typed.decimal);
  return scale(numerator, 10n ** BigInt(digits) * FINE, denominator);
}

const isFraction = (fine: bigint | undefined): fine is bigint => fine !== undefined && fine % FINE !== 0n;

/** Twelve cells of =10000/12 are to make 10,000.00. An amount that needs no rounding stays as it is. */
function rounded(fines: readonly (bigint | undefined)[]): (Money | undefined)[] {
  const fractions = roundKeepingTotal(fines.filter(isFraction), FINE).values();
  return fines.map((fine) => (isFraction(fine) ? fractions.next().value : fine && fine / FINE));
}

function spread(amount: Money | undefined, months: number): (Money | undefined)[] {
  return amount === undefined ? Array(months).fill(undefined) : apportion(amount, Array(months).fill(1n));
}

function labelOf(cells: readonly Value[], { labelColumns }: BudgetLayout): Pick<GridRow, "label" | "depth"> {
  const filled = labelColumns.filter((column) => textOf(cells[column]) !== "");
  const last = filled.at(-1) ?? 0;
  const indent = Math.max(0, String(cells[last] ?? "").search(/\S/));
  const label = filled.map((column) => textOf(cells[column])).join(" ");
  return { label, depth: last * INDENT_OF_A_COLUMN + indent };
}

function rowReader(
  layout: BudgetLayout,
  read: (value: Value) => TypedAmount,
  digits: number,
): (cells: readonly Value[], row: number) => GridRow {
  const { periods, totalColumn = -1, tagColumns } = layout;
  return (cells, row) => {
    const columns = [...periods.map(({ column }) => column), totalColumn];
    const typed = columns.map((column) => read(cells[column] ?? ""));
    const [fault] = typed.flatMap((each, at) =>
      "message" in each ? [`In ${cellAddress(row, columns[at] ?? 0)}, ${each.message}`] : [],
    );
    const fines = typed.map((each) => fineAmount(each, digits));
    const [statedTotal] = rounded(fines.slice(-1));
    const byPeriod = rounded(fines.slice(0, -1));
    const byMonth = periods.flatMap(({ length }, at) => spread(byPeriod[at], length));
    const hasOnlyTotal = Boolean(statedTotal) && byMonth.every((amount) => amount === undefined);
    return {
      row,
      ...labelOf(cells, layout),
      tags: new Map([...tagColumns].map(([name, column]) => [name, textOf(cells[column])])),
      amounts: hasOnlyTotal ? spread(statedTotal, byMonth.length) : byMonth,
      statedTotal,
      isRounded: fines.some(isFraction),
      isSpread: hasOnlyTotal || (byMonth.length > periods.length && byPeriod.some(Boolean)),
      fault,
    };
  };
}

/** The months of the columns in their order, or what is wrong with them. */
function monthsIn({ periods }: BudgetLayout, firstYear: number): Month[] | string {
  const columns = new Map<Month, number>();
  for (const { column, year, month, length } of withYears(periods, firstYear)) {
    for (const each of monthsFrom(monthOf(dayOf(year, month, 1)), length)) {
      const other = columns.get(each);
      if (!isMonth(each))
        return `The heading of column ${columnName(column)} isn't a month. Write it like Jan 2027.`;
      if (other !== undefined) {
        return `Columns ${columnName(other)} and ${columnName(column)} are both for ${monthInWords(each)}. Keep the one that holds the budget, or correct a heading.`;
      }
      columns.set(each, column);
    }
  }
  if (columns.size <= MOST_BUDGET_MONTHS) return [...columns.keys()];
  return `This sheet has ${columns.size} months, and ${MOST_BUDGET_MONTHS} can be read at once. Record it in parts.`;
}

/** A Total that only adds up its row's months says nothing more, and may be waiting for Excel to calculate it. */
function withoutPlainSums(rows: Rows, sheet: SheetCells, { periods, totalColumn }: BudgetLayout): Rows {
  if (totalColumn === undefined) return rows;
  const [first = 0, last = 0] = [periods[0]?.column, periods.at(-1)?.column];
  if (last - first + 1 !== periods.length) return rows;
  return rows.map((cells, row) => {
    const total = sheet.rows[row]?.[totalColumn];
    const sum = `=SUM(${cellAddress(row, first)}:${cellAddress(row, last)})`;
    return isFormula(total) && total.formula === sum ? cells.with(totalColumn, "") : cells;
  });
}

function amountCellsOf(body: Rows, { periods, totalColumn = -1 }: BudgetLayout): Value[] {
  return body.flatMap((cells) => [
    ...periods.map(({ column }) => cells[column] ?? ""),
    cells[totalColumn] ?? "",
  ]);
}

/** Reads a sheet of accounts by month. It knows nothing of the chart, so a subtotal is a row like any other. */
export function readBudgetGrid(
  sheet: SheetCells,
  context: GridContext,
  choices: GridChoices = {},
): GridReading {
  if (sheet.rows.length > MOST_BUDGET_ROWS) {
    return problem(
      `This sheet has more than ${countOf(MOST_BUDGET_ROWS, "row")}, the most that a budget is read from. Record it in parts.`,
    );
  }
  const rows = withIifAsGrid(
    sheet.rows.map((cells) => Array.from(cells, valueOf)),
    context.dateSystem,
  );
  const layout = findLayout(rows, context, context.dimensionNamed);
  const [first] = layout?.periods ?? [];
  if (!layout || !first) return problem(NO_MONTHS);
  const year = first.year ?? choices.year;
  if (year === undefined) {
    return question("year", `The budget starts in ${MONTH_NAMES[first.month - 1]} of which year?`);
  }
  const months = monthsIn(layout, year);
  if (typeof months === "string") return problem(months);

  const isBody = (cells: readonly Value[], row: number): boolean =>
    row >= layout.firstRow && !repeatsHeader(rows, layout, cells);
  const second = rows.findIndex(
    (cells, row) => isBody(cells, row) && headsOtherMonths(cells, layout, context),
  );
  if (second >= 0) {
    return problem(
      `Row ${second + 1} starts a table of other months. Move it to a sheet of its own, and record each in turn.`,
    );
  }
  const amountCells = amountCellsOf(rows.filter(isBody), layout);
  const read = amountReader(amountCells, { digits: context.digits, mark: choices.mark });
  const doubtful = [...new Set(amountCells)].map(read).find(({ kind }) => kind === "ambiguous");
  if (doubtful?.kind === "ambiguous") return question("mark", `${doubtful.message} Which is it?`);

  const readRow = rowReader(layout, read, context.digits);
  const gridRows = withoutPlainSums(rows, sheet, layout)
    .flatMap((cells, row) => (isBody(cells, row) ? [readRow(cells, row)] : []))
    .filter(({ label, amounts, fault }) => label !== "" || fault || amounts.some(Boolean));
  return { kind: "grid", grid: { months, rows: gridRows, layout } };
}
