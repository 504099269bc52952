import { type SheetCells, valueOf } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import type { Work } from "../../values/progress";
import type { SourceJournal } from "../source";
import { Amounts } from "./amounts";
import { isByAccount, type LedgerTable, readOpenings, withAccountColumn } from "./journal/by-account";
import { readCashbooks } from "./cashbook/read";
import { isWholeTrialBalance, readChart, withoutSharedCodes } from "./lists/chart";
import { Collector } from "./collector";
import { reportOverflow, reportRepeats, reportThousands, reportUnusable } from "./column-checks";
import { crossCheck } from "./lists/cross-check";
import { Dates } from "./dates";
import { withOneFigureSet } from "./figure-sets";
import { guessLayout } from "./guess/layout";
import { journalOfIif } from "./iif";
import { readJournal } from "./journal/read";
import { withoutSideWords } from "./journal/side-words";
import { type Layout, type Rows, type Shape, textOf } from "./layout";
import type { Reading, TableChoices, TypesOf } from "./reading";
import { reportOverlaps } from "./repeated-sheets";
import { dropRestatedOpenings } from "./restated-openings";
import { chooseTables, upToNextTable } from "./sheets";
import { headingsOf, type Table } from "./table";
import { reportUnread } from "./unread-columns";
import { readTrialBalance } from "./lists/trial-balance";

export interface SourceSheet extends SheetCells {
  /** Where a selection's first cell stands on its sheet, so that findings point at the right rows. */
  readonly origin?: { readonly row: number; readonly column: number };
  /** Whether its rows were split from lines of text, where a stray separator shifts the columns. */
  readonly isText?: boolean;
}

export interface SourceTables {
  readonly dateSystem: DateSystem;
  readonly sheets: readonly SourceSheet[];
}

/** How a sheet was read, for the user to see and change. */
export interface SheetReading extends Layout {
  readonly name: string;
  readonly headings: readonly string[];
  readonly used: boolean;
}

export interface TablesRead {
  readonly sheets: readonly SheetReading[];
  readonly journal: SourceJournal;
}

export interface TableContext {
  /** The decimal places of the books' currency. */
  readonly digits: number;
  readonly typesOf: TypesOf;
  /** The names of the books' dimensions. A column with such a heading is read as that dimension. */
  readonly dimensions?: readonly string[];
}

export function valuesOf({ rows }: SheetCells): Rows {
  return Array.from(rows, (row) => Array.from(row ?? [], valueOf));
}

function tableOf(sheet: SourceSheet, choices: TableChoices, { typesOf, dimensions }: TableContext): Table[] {
  const { name, isText, isHidden, origin = { row: 0, column: 0 } } = sheet;
  const choice = choices.sheets?.get(name);
  const rows = valuesOf(sheet);
  if (rows.every((row) => row.every((value) => textOf(value) === ""))) return [];
  const table = { name, origin, isText, isHidden, ...guessLayout(name, rows, choice, dimensions) };
  const isList = !choice?.shape && ["chart", "trialBalance"].includes(table.layout.shape);
  if (!isList) return [table];
  const hasBalances = table.layout.shape === "trialBalance" || isWholeTrialBalance(table, typesOf);
  const shape = hasBalances && !choices.isChart ? "trialBalance" : "chart";
  return [{ ...table, layout: { ...table.layout, shape } }];
}

/** Settles which of a table's rows and columns are read, and names the rest. Undefined while that is open. */
function trimmed(
  whole: Table,
  all: readonly Table[],
  choices: TableChoices,
  found: Collector,
): Table | undefined {
  const choice = choices.sheets?.get(whole.name);
  const { shape } = whole.layout;
  if (whole.isHidden)
    found.report(
      "warning",
      `The sheet ${whole.name} is hidden, and is imported too. Leave it out if it is old.`,
    );
  if (shape === "iif") return whole;
  const upper = upToNextTable(whole, found);
  const mayHaveSets = !choice?.roles && (shape === "trialBalance" || shape === "journal");
  const table = mayHaveSets ? withOneFigureSet(upper, choices.figures, found) : upper;
  if (!table || (!choice?.roles && table.figures === undefined && reportRepeats(table, found)))
    return undefined;
  if (table.isText) reportOverflow(table, found);
  reportUnusable(table, found);
  reportThousands(table, found);
  const isOnlyCharts = all.every(({ layout }) => layout.shape === "chart");
  reportUnread(table, isOnlyCharts && !choice?.shape && !choices.isChart, found);
  return table;
}

/** A table with a row for each line, and an account on each row. */
function rearranged(table: Table, found: Collector): LedgerTable {
  const { shape } = table.layout;
  if (shape === "iif") return { table: journalOfIif(table, found), openings: [] };
  if (shape === "journal" && isByAccount(table)) return withAccountColumn(table, found);
  if (shape === "journal") return { table: withoutSideWords(table), openings: [] };
  const isList = shape === "chart" || shape === "trialBalance";
  return { table: isList ? withoutSharedCodes(table, found) : table, openings: [] };
}

function* readAll(all: readonly LedgerTable[], reading: Reading): Work<void> {
  const ofShape = (...shapes: Shape[]): LedgerTable[] =>
    all.filter(({ table }) => shapes.includes(table.layout.shape));
  const others = all.map(({ table }) => table).filter(({ layout }) => layout.shape !== "chart");
  for (const { table } of ofShape("chart")) readChart(table, others, reading);
  for (const { table } of ofShape("trialBalance")) readTrialBalance(table, reading);
  for (const each of ofShape("journal", "iif")) {
    const firstEntry = reading.found.entries.length;
    reading.dates.start(each.table);
    yield* readJournal(each.table, reading);
    readOpenings(each, firstEntry, reading);
  }
  yield* readCashbooks(
    ofShape("cashbook").map(({ table }) => table),
    reading,
  );
  dropRestatedOpenings(reading);
}

/** Reads a workbook's sheets, a selection or a text file's table as one journal. */
export function* readTables(
  source: SourceTables,
  choices: TableChoices,
  context: TableContext,
): Work<TablesRead> {
  const { digits, typesOf } = context;
  const found = new Collector(digits);
  const tables = source.sheets.flatMap((sheet) => tableOf(sheet, choices, context));
  const chosen = chooseTables(tables, choices, found);
  const settled = chosen.flatMap((table) => trimmed(table, chosen, choices, found) ?? []);
  const ready = settled.map((table) => rearranged(table, found));

  const used = ready.map(({ table }) => table);
  const amounts = new Amounts(used, found, choices.decimalMark, choices.fractions === "round");
  const { dayOrder: order, year, realDates = "ask" } = choices;
  const dates = new Dates(used, found, { dateSystem: source.dateSystem, order, year, realDates });
  const declared: TypesOf = (accounts) => typesOf([...found.accounts.values(), ...accounts]);
  yield* readAll(ready, { choices, found, amounts, dates, typesOf: declared });

  reportOverlaps(settled, ({ name }) => choices.sheets?.get(name)?.used === true, found);
  const beside = tables.filter((table) => table.layout.shape === "trialBalance" && !chosen.includes(table));
  const hasEntries = found.entries.some(({ isTrialBalance }) => !isTrialBalance);
  if (hasEntries && !found.isStopped)
    for (const table of beside)
      crossCheck(
        table,
        choices.trialBalance !== undefined || choices.sheets?.get(table.name)?.used === false,
        found,
      );

  const { entries, totals, findings } = found;
  const [accounts, questions] = [[...found.accounts.values()], [...found.questions.values()]];
  const sheets = tables.map((whole) => {
    const { layout } = settled.find(({ name }) => name === whole.name) ?? whole;
    const headings = headingsOf(whole).map(textOf);
    return { name: whole.name, ...layout, headings, used: chosen.includes(whole) };
  });
  return { sheets, journal: { entries, accounts, currency: amounts.currency, totals, findings, questions } };
}
