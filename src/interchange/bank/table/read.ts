import type { BankColumns, BankLayout } from "../../../subjects/bank/rules/model";
import type { DateSystem } from "../../../values/day";
import type { SourceTables } from "../../table/read";
import { CellReader, type Written } from "../cells";
import { Notes } from "../notes";
import { checkLineCount, type BankOptions, type BankReading } from "../statement";
import { splitByAccount, withoutUnbalanced } from "./accounts";
import {
  checkRepeats,
  checkWidths,
  listOf,
  reportGuesses,
  reportOneWay,
  reportUnknownStatuses,
  reportUnreadFigures,
  reportWholeAmounts,
} from "./checks";
import { columnsToRead, faultOfColumns, fits, guessColumns } from "./columns";
import { settleConvention, withSides } from "./convention";
import { bareDate, filledValues, splitSide, type Grid } from "./grid";
import { knownLayoutOf, type KnownLayout } from "./known-layouts";
import { processorOf } from "./processors";
import { RowReader } from "./rows";
import { gridsOf, gridToRead, hasLines } from "./sheets";
import { sortRows } from "./sorting";
import { statementOf } from "./statements";

interface Sheet {
  readonly grid: Grid;
  readonly known?: KnownLayout;
  readonly dateSystem: DateSystem;
  /** Whether its rows were split from lines of text, where a stray separator shifts the columns. */
  readonly isText: boolean;
}

function writtenIn({ grid, dateSystem }: Sheet, columns: BankColumns, digits: number): Written {
  const { date, amount, moneyIn, moneyOut, fee, balance } = columns;
  const amounts = [amount, moneyIn, moneyOut, fee, balance].flatMap((heading) =>
    filledValues(grid.body, heading),
  );
  return {
    dates: filledValues(grid.body, date).map(bareDate),
    amounts: amounts.map((value) => splitSide(value)[0]),
    titles: [grid.name, ...grid.above.flatMap(({ cells }) => cells)],
    dateSystem,
    digits,
  };
}

function readLines(
  sheet: Sheet,
  columns: BankColumns,
  options: BankOptions,
  notes: Notes,
): Pick<BankReading, "statements"> & { layout: BankLayout } {
  const { grid, known } = sheet;
  const { chosen, remembered, digits, isCard } = options;
  const habits = { ...known, ...remembered };
  const cells = new CellReader(writtenIn(sheet, columns, digits), { chosen, habits }, notes);
  const processor = processorOf(known?.bank, grid);
  if (processor.notice) notes.report("notice", processor.notice);
  const context = { grid, columns, processor, cells, digits, isCard, notes };

  const sorted = sortRows(grid, columns, cells, notes);
  const rows = sorted.lines.map(({ row }) => row);
  if (sheet.isText) checkWidths(grid, rows, notes);
  if (
    rows.length === 0 &&
    sorted.summaries.length === 0 &&
    grid.body.some(({ cells }) => cells.filter(Boolean).length > 2)
  ) {
    const message = `No row has a date under “${columns.date}” or an amount. Choose the columns.`;
    notes.report("problem", message, undefined, "columns");
  }
  const reader = new RowReader(context, sorted.lines);
  reportUnreadFigures(
    grid,
    rows,
    [...Object.values(columns), reader.gross, processor.refunds?.amount],
    notes,
  );

  reportUnknownStatuses(rows, columns, notes);

  const isSigned = known?.outflows !== undefined && !columns.side;
  const lines = isSigned ? reader.lines() : withSides(reader.lines(), Boolean(columns.side), notes);
  const isChase = known?.bank === "Chase checking" && Boolean(columns.balance);
  const accounts = splitByAccount(lines, sorted.summaries, context).map((own) =>
    withoutUnbalanced(own, isChase, notes),
  );
  if (columns.account && new Set(accounts.map(({ account }) => account)).size > 1) {
    notes.report(
      "notice",
      `Each account under “${columns.account}” is a statement of its own.`,
      undefined,
      "columns",
    );
  }
  for (const own of accounts) reportWholeAmounts(own, notes);
  const convention = settleConvention(accounts, habits, options, notes);
  if (notes.isWhole && !columns.side) reportOneWay(grid, rows, lines, notes);
  return {
    statements: accounts.map((own) => statementOf(own, convention, isCard, notes)),
    layout: { headings: grid.headings, columns, ...convention, ...cells.spelling },
  };
}

function readSheet(
  sheet: Sheet,
  given: BankOptions,
  notes: Notes,
): Pick<BankReading, "statements" | "layout"> {
  const { grid, known } = sheet;
  const remembered = given.remembered && fits(given.remembered, grid.headings) ? given.remembered : undefined;
  const options = { ...given, remembered };
  const guess = guessColumns(grid, known, options.isCard);
  const columns = columnsToRead(grid, guess.columns, options);
  const fault = faultOfColumns(grid, columns);
  if (fault) {
    notes.report("problem", `${fault} Choose the columns.`, undefined, "columns");
    return { statements: [], layout: { headings: grid.headings, columns } };
  }
  if (!remembered && !options.chosen?.columns) {
    reportGuesses(guess.byContent, columns, notes);
    checkRepeats(grid, columns, notes);
  }
  return readLines(sheet, columns, options, notes);
}

/** Reads a bank's CSV file or workbook. It throws only `UnreadableFile`. */
export function readBankTable({ sheets, dateSystem }: SourceTables, options: BankOptions): BankReading {
  const grids = gridsOf(sheets);
  const grid = gridToRead(grids, options.chosen?.sheet);
  checkLineCount(grid.body.length);
  const notes = new Notes();
  const all = grids.map(({ name }) => name);
  if (all.length > 1) {
    const message = `Only the sheet “${grid.name}” is read, and not ${listOf(all.filter((name) => name !== grid.name))}.`;
    const mayMatter = !options.chosen?.sheet && grids.some((other) => other !== grid && hasLines(other));
    notes.report(mayMatter ? "warning" : "notice", message, undefined, "sheet");
  }
  const sheet = { grid, known: knownLayoutOf(grid), dateSystem, isText: sheets.some(({ isText }) => isText) };
  return { ...readSheet(sheet, options, notes), ...notes.said(), sheets: { read: grid.name, all } };
}
