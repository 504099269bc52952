import type { Books } from "../../books/books";
import type { Dimensions } from "../../books/dimensions/model";
import type { BudgetGrid, GridRow } from "../../interchange/budget/read";
import { sum } from "../../kernel/balance";
import {
  cellsOf,
  changesBetween,
  gathered,
  linesFor,
  onNormalSide,
  type BudgetLine,
  type CellChange,
} from "../../subjects/budgets/changes";
import { budgetNamed, keyOf, rowKeyOf, type BudgetCell } from "../../subjects/budgets/rules/model";
import { groupsOf } from "../../values/lists";
import { placeRows, type PlacedRow } from "./place-rows";
import { agreesWithOwnTotal, sumOfMonths } from "./totals";

const SIGNED_TYPES = ["revenue", "expense"] as const;
export type SignedType = (typeof SIGNED_TYPES)[number];

/** What the user has said of a sheet. */
export interface PlanChoices {
  /** The budget that it is recorded as. */
  readonly name: string;
  /** By a row's key: an account's code, or LEAVE_OUT. */
  readonly accounts?: ReadonlyMap<string, string>;
  /** Whether the sheet shows the type below zero. */
  readonly isReversed?: Partial<Record<SignedType, boolean>>;
  /** For a sheet that is all of one location or the like. Other amounts of the budget then stay as they are. */
  readonly dimensions?: Dimensions;
  /** What becomes of a recorded amount that the sheet lacks. Our own sheet always clears it. */
  readonly blanks?: "clear" | "keep";
}

/** What recording a sheet would do. */
export interface BudgetPlan {
  readonly rows: readonly PlacedRow[];
  /** The types that are mostly below zero, of which the user has to say which way they run. */
  readonly negativeTypes: readonly SignedType[];
  /** The rows whose months don't add up to their own Total. */
  readonly untied: readonly GridRow[];
  /** The rows that are added to an earlier one of the same account and tags. */
  readonly repeated: readonly PlacedRow[];
  /** How many recorded amounts of these months the sheet lacks. */
  readonly blanks: number;
  /** The sheet's amounts. */
  readonly cells: readonly BudgetCell[];
  /** The budget of the sheet's months, as recording would leave it. */
  readonly outcome: readonly BudgetCell[];
  readonly changes: readonly CellChange[];
  readonly lines: readonly BudgetLine[];
  /** No row or question waits for the user. */
  readonly isSettled: boolean;
}

function isMostlyNegative(rows: readonly PlacedRow[], type: SignedType): boolean {
  return sum(rows.filter(({ account }) => account?.type === type).map(({ row }) => sumOfMonths(row))) < 0n;
}

function repeatedRows(rows: readonly PlacedRow[]): PlacedRow[] {
  // Rows that the user gave one account are meant to be added.
  const matched = rows.filter(({ account, doubt }) => account && !doubt);
  const groups = groupsOf(matched, ({ account, dimensions }) =>
    rowKeyOf({ account: account?.code ?? "", dimensions }),
  );
  return groups.flatMap((group) => group.slice(1)).sort((a, b) => a.row.row - b.row.row);
}

function cellsOfRow(
  { months }: BudgetGrid,
  placed: PlacedRow,
  choices: PlanChoices,
  sign: bigint,
): BudgetCell[] {
  const { account, row } = placed;
  if (!account) return [];
  const tags = { ...choices.dimensions, ...placed.dimensions };
  const dimensions = Object.keys(tags).length > 0 ? tags : undefined;
  return months.flatMap((month, at) => {
    const amount = row.amounts[at];
    if (amount === undefined) return [];
    return [{ account: account.code, month, dimensions, netDebit: onNormalSide(account, sign * amount) }];
  });
}

export function planBudget(
  books: Books,
  grid: BudgetGrid,
  choices: PlanChoices,
  isOwnSheet: boolean,
): BudgetPlan {
  const rows = placeRows(books, grid.rows, choices.accounts ?? new Map(), isOwnSheet);
  const negativeTypes = SIGNED_TYPES.filter((type) => isMostlyNegative(rows, type));
  const signOf = ({ account }: PlacedRow): bigint =>
    negativeTypes.some((type) => type === account?.type && choices.isReversed?.[type]) ? -1n : 1n;
  const cells = gathered(
    books,
    rows.flatMap((row) => cellsOfRow(grid, row, choices, signOf(row))),
  );

  const budget = budgetNamed(books, choices.name.trim());
  const version = budget?.isWithdrawn ? undefined : budget?.current;
  const onSheet = new Set(cells.map(keyOf));
  const isOfSheet = ({ dimensions }: BudgetCell): boolean =>
    Object.entries(choices.dimensions ?? {}).every(([name, value]) => dimensions?.[name] === value);
  const recorded = cellsOf(books, version).filter(({ month }) => grid.months.includes(month));
  const lacking = recorded.filter((cell) => isOfSheet(cell) && !onSheet.has(keyOf(cell)));
  const blanks = isOwnSheet ? "clear" : choices.blanks;
  const isKept = (cell: BudgetCell): boolean =>
    !onSheet.has(keyOf(cell)) && !(blanks === "clear" && isOfSheet(cell));
  const outcome = [...recorded.filter(isKept), ...cells];
  const changes = changesBetween(recorded, outcome);

  return {
    rows,
    negativeTypes,
    untied: rows.flatMap(({ row, account }) => (account && !agreesWithOwnTotal(row) ? [row] : [])),
    repeated: repeatedRows(rows),
    blanks: lacking.length,
    cells,
    outcome,
    changes,
    lines: linesFor(books, changes),
    isSettled:
      rows.every(({ role }) => role !== "unplaced") &&
      negativeTypes.every((type) => choices.isReversed?.[type] !== undefined) &&
      (lacking.length === 0 || blanks !== undefined),
  };
}
