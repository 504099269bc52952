import type { Books } from "../books/books";
import type { Account } from "../books/chart/model";
import type { Scope } from "../books/ledger/queries";
import { selectAccounts } from "../reports/select-accounts";
import type { Value } from "../values/cell";
import type { DateSystem } from "../values/day";
import { badArgument, gridOf, isBlank, optionalDay, orderedPeriod } from "./arguments";
import { narrowingOf } from "./filter";
import type { Result } from "./formula";
import { cellAt, isRange, spill, spreadOf } from "./spill";

/** The arguments of a function that totals accounts, as Excel gives them. Each may be a range. */
export interface Asked {
  readonly account: unknown;
  readonly from?: unknown;
  readonly to?: unknown;
  readonly filter?: unknown;
  /** What the function calls `to`, for its messages. */
  readonly nameOfTo?: string;
}

/** What one cell of its result is asked. */
export interface Question {
  readonly selector: string;
  readonly accounts: readonly Account[];
  readonly scope: Scope;
}

/** Each cell's selector, or "" for a blank cell. */
export function selectorsOf({ chart }: Books, account: unknown): string[][] {
  const selectorOf = (cell: Value): string => (isBlank(cell) && !chart.has(String(cell)) ? "" : String(cell));
  const selectors = gridOf(account, "account").map((row) => row.map(selectorOf));
  const [first, ...more] = selectors.flat();
  if (first === "" && more.length === 0) throw badArgument("The account is blank. Give a code or a name.");
  return selectors;
}

/**
 * The question of each cell of the grid that the arguments span. There is none beside a blank account, nor
 * under a gap in a range of dates, where a figure for all time would pass for a period's.
 */
export function questionsOf(books: Books, asked: Asked, dateSystem: DateSystem): (Question | undefined)[][] {
  const daysOf = (given: unknown, name: string) =>
    spreadOf(given, name, (value) => optionalDay(value, name, dateSystem));
  const [froms, tos] = [daysOf(asked.from, "from"), daysOf(asked.to, asked.nameOfTo ?? "to")];
  const filters = spreadOf(asked.filter, "filter", (value) => narrowingOf(books, value));
  const selectors = { name: "account", cells: selectorsOf(books, asked.account) };
  const dateRanges = [froms, tos].filter(isRange);

  return spill([selectors, froms, tos, filters], (row, column) => {
    const selector = cellAt(selectors, row, column);
    const isGap = dateRanges.length > 0 && dateRanges.every((days) => !cellAt(days, row, column));
    if (!selector || isGap) return undefined;
    const period = orderedPeriod(cellAt(froms, row, column), cellAt(tos, row, column));
    const scope = { ...period, ...cellAt(filters, row, column) };
    return { selector, accounts: selectAccounts(books.chart, selector), scope };
  });
}

/** The answer to each question, as a spill or, where nothing was a range, as one value. */
export function answerEach(
  books: Books,
  asked: Asked,
  dateSystem: DateSystem,
  answer: (question: Question) => Value,
): Result {
  const values = questionsOf(books, asked, dateSystem).map((row) =>
    row.map((question) => (question ? answer(question) : "")),
  );
  const isOneValue = values.length === 1 && values[0]?.length === 1 && !Array.isArray(asked.account);
  return isOneValue ? (values[0]?.[0] ?? "") : values;
}
