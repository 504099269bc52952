import type { BankColumns } from "../../../subjects/bank/rules/model";
import type { DateSystem } from "../../../values/day";
import type { SourceTables } from "../../table/read";
import { withoutSide } from "../../table/sides";
import { CellReader, type Written } from "../cells";
import { Notes } from "../notes";
import { checkLineCount, type BankOptions, type BankReading } from "../statement";
import { splitByAccount, withoutUnbalanced, type AccountRows } from "./accounts";
import { AmountReader } from "./amounts";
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
import { columnsToRead, faultOfColumns, fits, guessColumns, withoutChosen } from "./columns";
import type { RowContext } from "./context";
import { settleConvention, withSides } from "./convention";
import { bareDate, filledValues, type Grid } from "./grid";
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

type TableRead = Pick<BankReading, "statements" | "layout">;

function writtenIn({ grid, dateSystem }: Sheet, columns: BankColumns, digits: number): Written {
  const { date, amount, moneyIn, moneyOut, fee, balance } = columns;
  const amounts = [amount, moneyIn, moneyOut, fee, balance].flatMap((heading) =>
    filledValues(grid.body, heading),
  );
  return {
    dates: filledValues(grid.body, date).map(bareDate),
    amounts: amounts.map(withoutSide),
    titles: [grid.name, ...grid.above.flatMap(({ cells }) => cells)],
    dateSystem,
    digits,
  };
}

/** The table's lines by account, still with the signs that the bank gave them. */
function readAccounts({ known, isText }: Sheet, context: RowContext): AccountRows[] {
  const { grid, columns, processor, notes } = context;
  const { lines: titled, summaries } = sortRows(context);
  checkLineCount(titled.length);
  const rows = titled.map(({ row }) => row);
  const amounts = new AmountReader(context, rows);
  const reader = new RowReader(context, amounts);
  if (isText) checkWidths(grid, rows, notes);
  const written = titled.flatMap((each) => reader.linesOf(each));
  const isSigned = !columns.amount || (known?.outflows !== undefined && !columns.side);
  const lines = isSigned ? written : withSides(written, Boolean(columns.side), notes);

  reportUnreadFigures(
    grid,
    rows,
    [...Object.values(columns), amounts.gross, processor.refunds?.amount],
    notes,
  );
  reportUnknownStatuses(rows, columns, notes);
  reportOneWay(grid, rows, lines, notes);
  const isBlankPending = Boolean(known?.pendingHasNoBalance && columns.balance);
  return splitByAccount(lines, summaries, context).map((own) =>
    withoutUnbalanced(own, isBlankPending, notes),
  );
}

function readLines(sheet: Sheet, columns: BankColumns, options: BankOptions, notes: Notes): TableRead {
  const { grid, known } = sheet;
  const { chosen, remembered, digits, isCard } = options;
  const habits = { ...known, ...remembered };
  const cells = new CellReader(writtenIn(sheet, columns, digits), { chosen, habits }, notes);
  const processor = processorOf(known?.bank, grid);
  if (processor.notice) notes.report("notice", processor.notice);
  const context = { grid, columns, processor, cells, digits, isCard, notes };
  const accounts = readAccounts(sheet, context);
  for (const own of accounts) reportWholeAmounts(own, notes);
  const convention = settleConvention(accounts, { chosen, habits }, context);
  return {
    statements: accounts.map((own) => ({
      ...statementOf(own, convention, isCard, notes),
      isCard: known?.isCard,
    })),
    layout: { headings: grid.headings, columns, ...convention, ...cells.spelling },
  };
}

function readSheet(sheet: Sheet, given: BankOptions, notes: Notes): TableRead {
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
  if (!remembered) {
    const unchosen = withoutChosen(columns, options.chosen?.columns);
    reportGuesses(guess.byContent, unchosen, notes);
    checkRepeats(grid, unchosen, notes);
  }
  return readLines(sheet, columns, options, notes);
}

/** Reads a bank's CSV file or workbook. It throws only `UnreadableFile`. */
export function readBankTable({ sheets, dateSystem }: SourceTables, options: BankOptions): BankReading {
  const grids = gridsOf(sheets);
  const grid = gridToRead(grids, options.chosen?.sheet);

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
