import type { Books } from "../books/books";
import type { Account } from "../books/chart/model";
import type { Scope } from "../books/ledger/queries";
import { selectAccounts } from "../reports/select-accounts";
import type { Value } from "../values/cell";
import type { DateSystem, Day } from "../values/day";
import { badArgument, gridOf, isBlank, isSingle, optionalDay, orderedPeriod } from "./arguments";
import { narrowingOf } from "./filter";
import type { Result } from "./formula";
import { cellAt, isRange, spill, spreadOf, type Spread } from "./spill";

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
  if (isSingle(selectors) && selectors[0]?.[0] === "")
    throw badArgument("The account is blank. Give a code or a name.");
  return selectors;
}

/** Undefined for a gap in a range of dates, where a figure for all time would pass for a period's. */
function periodsOf({ from, to, nameOfTo = "to" }: Asked, dateSystem: DateSystem): Spread<Scope | undefined> {
  const daysOf = (given: unknown, name: string): Spread<Day | undefined> =>
    spreadOf(given, name, (value) => optionalDay(value, name, dateSystem));
  const [froms, tos] = [daysOf(from, "from"), daysOf(to, nameOfTo)];
  const ranges = [froms, tos].filter(isRange);
  const cells = spill([froms, tos], (row, column) => {
    const isGap = ranges.length > 0 && ranges.every((days) => !cellAt(days, row, column));
    return isGap ? undefined : orderedPeriod(cellAt(froms, row, column), cellAt(tos, row, column));
  });
  return { name: (ranges[0] ?? tos).name, cells };
}

/** Most cells ask for one figure, and a sheet may hold thousands of them, so those are spared the work of a grid. */
function onlyQuestionOf(books: Books, asked: Asked, dateSystem: DateSystem): Question {
  const from = optionalDay(asked.from, "from", dateSystem);
  const period = orderedPeriod(from, optionalDay(asked.to, asked.nameOfTo ?? "to", dateSystem));
  const scope = { ...period, ...narrowingOf(books, asked.filter) };
  const selector = selectorsOf(books, asked.account)[0]?.[0] ?? "";
  return { selector, accounts: selectAccounts(books.chart, selector), scope };
}

/** The question of each cell of the grid that the arguments span. A blank account or a gap in the dates has none. */
export function questionsOf(books: Books, asked: Asked, dateSystem: DateSystem): (Question | undefined)[][] {
  const { account, from, to, filter } = asked;
  if ([account, from, to, filter].every(isSingle)) return [[onlyQuestionOf(books, asked, dateSystem)]];
  const periods = periodsOf(asked, dateSystem);
  const filters = spreadOf(filter, "filter", (value) => narrowingOf(books, value));
  const selectors = { name: "account", cells: selectorsOf(books, account) };
  return spill([selectors, periods, filters], (row, column) => {
    const [selector, period] = [cellAt(selectors, row, column), cellAt(periods, row, column)];
    if (!selector || !period) return undefined;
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
