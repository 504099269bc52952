import type { BankColumn, BankColumns, BankLayout } from "../../subjects/bank/rules/model";
import { magnitude } from "../../kernel/amounts";
import { valueOf } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import { formatMoney } from "../../values/money";
import { shorten } from "../../values/text";
import { readDay, type DayOrder } from "../../values/typed-day";
import { UnreadableFile } from "../../values/unreadable";
import type { Finding } from "../source";
import { rolesOfHeadings, type Role } from "../table/headings";
import { textOf, type Rows } from "../table/layout";
import { reportOverflow, reportRepeats, type SourceSheet, type SourceTables } from "../table/read";
import { valuesIn, type Table } from "../table/table";
import { columnOf, fits, guessColumns, habitsOf, headerRowOf, headingsIn, missingColumn } from "./columns";
import { RowReader, type RowLine } from "./rows";
import {
  MOST_BANK_LINES,
  TOO_MANY_LINES,
  type BankQuestion,
  type BankReading,
  type BankStatement,
} from "./statement";

export interface TableOptions {
  readonly digits: number;
  readonly isCard: boolean;
  /** From the account's last file. It is used if it fits this one. */
  readonly remembered?: BankLayout;
  /** What the user has settled for this file. */
  readonly chosen?: Partial<BankLayout>;
}

/** Money in is read as "credit" so that, like money out, a column of nothing but negatives loses its signs. */
const ROLE_OF_COLUMN: readonly (readonly [BankColumn, Role])[] = [
  ["date", "date"],
  ["amount", "amount"],
  ["moneyIn", "credit"],
  ["moneyOut", "moneyOut"],
  ["balance", "balance"],
];
const MOST_COLUMNS = 200;

const isFilled = (row: Rows[number]): boolean => row.some((value) => textOf(value) !== "");

function rowsOf({ rows }: SourceSheet): Rows {
  if (rows.some((row) => row.length > MOST_COLUMNS)) {
    throw new UnreadableFile(
      `This file has more than ${MOST_COLUMNS} columns. Choose the file that the bank gave you.`,
    );
  }
  return Array.from(rows, (row) => Array.from(row ?? [], valueOf));
}

function tableOf(name: string, rows: Rows, headerRow: number, columns: BankColumns): Table {
  const headings = headingsIn(rows, headerRow);
  const roles = rolesOfHeadings(headings).map((role): Role | undefined =>
    role === "currency" ? role : undefined,
  );
  for (const [column, role] of ROLE_OF_COLUMN) {
    const at = columnOf(headings, columns[column]);
    if (at >= 0) roles[at] = role;
  }
  return {
    name,
    rows,
    origin: { row: 0, column: 0 },
    layout: { shape: "cashbook", grouping: "entry", headerRow, roles },
  };
}

/** The one order that the dates allow, so that a later file with no day past the 12th needs no question. */
function provenOrder(table: Table, dateSystem: DateSystem): DayOrder | undefined {
  const values = valuesIn([table], ["date"]);
  const [monthFirst = 0, dayFirst = 0] = (["mdy", "dmy"] as const).map(
    (order) => values.filter((value) => readDay(value, { dateSystem, order }).kind === "day").length,
  );
  if (monthFirst === dayFirst) return undefined;
  return monthFirst > dayFirst ? "mdy" : "dmy";
}

/** The lines from oldest to newest, if each one's balance follows from the one before. */
function inBalanceOrder(lines: readonly RowLine[], sign: bigint): readonly RowLine[] | undefined {
  const follows = (ordered: readonly RowLine[]): boolean =>
    ordered.every(({ balance, amount, date }, at) => {
      const before = ordered[at - 1];
      if (balance === undefined) return false;
      return !before || (before.date <= date && before.balance === balance - sign * amount);
    });
  return [lines, lines.toReversed()].find(follows);
}

/** Banks write withdrawals as negatives, but card issuers are divided, and so is a file with no negatives. */
function evidentOutflows(lines: readonly RowLine[], isCard: boolean): BankLayout["outflows"] {
  if (isCard) return undefined;
  const [asWritten, negated] = [1n, -1n].map((sign) => inBalanceOrder(lines, sign));
  if (Boolean(asWritten) !== Boolean(negated)) return asWritten ? "negative" : "positive";
  return lines.some(({ amount }) => amount < 0n) ? "negative" : undefined;
}

function askOutflows(
  { amount, description, place }: RowLine,
  { digits, isCard }: TableOptions,
): BankQuestion {
  const [out, into] = isCard ? ["A charge", "A payment or refund"] : ["Money out", "Money in"];
  const written = `${amount < 0n ? "-" : ""}${formatMoney(magnitude(amount), digits)}`;
  const answers = [
    { value: "negative", label: amount < 0n ? out : into },
    { value: "positive", label: amount < 0n ? into : out },
  ];
  const message = `Banks differ in their signs. Which is “${shorten(description, 60)}”, written as ${written}?`;
  return { choice: "outflows", message, answers, place };
}

/** A card's running balance may have either sign, so it only checks the lines, and isn't taken as the balance. */
function checkBalances(
  lines: readonly RowLine[],
  isCard: boolean,
  findings: Finding[],
): BankStatement["closing"] {
  if (lines.length === 0 || lines.some(({ balance }) => balance === undefined)) return undefined;
  const last = inBalanceOrder(lines, 1n)?.at(-1);
  if (!last && !(isCard && inBalanceOrder(lines, -1n))) {
    const message =
      "The file's running balance doesn't follow from its amounts. Rows may be missing or sorted, or have the wrong sign: check them against the statement.";
    findings.push({ severity: "warning", message });
  }
  return last?.balance === undefined || isCard ? undefined : { date: last.date, netDebit: last.balance };
}

interface Sheet {
  readonly table: Table;
  readonly headings: readonly string[];
  readonly dateSystem: DateSystem;
  readonly isText: boolean;
}

/** What the user chose comes first, then what the file itself shows, and only then the bank's habits. */
function readLines(sheet: Sheet, habits: BankLayout, options: TableOptions): BankReading {
  const { table, headings, dateSystem } = sheet;
  const { chosen, digits, isCard } = options;
  const dayOrder = chosen?.dayOrder ?? provenOrder(table, dateSystem) ?? habits.dayOrder;
  const read = (decimalMark: BankLayout["decimalMark"]): [RowReader, RowLine[]] => {
    const reader = new RowReader(
      table,
      headings,
      { ...habits, dayOrder, decimalMark },
      { digits, dateSystem },
    );
    return [reader, reader.lines()];
  };
  const first = read(chosen?.decimalMark);
  const [{ found, amounts }, written] = first[0].found.questions.has("decimalMark")
    ? read(habits.decimalMark)
    : first;
  if (sheet.isText) reportOverflow(table, found);
  if (!chosen?.columns) reportRepeats(table, found);

  const { findings } = found;
  const questions: BankQuestion[] = [];
  for (const { choice, ...question } of found.questions.values()) {
    if (choice === "dayOrder" || choice === "decimalMark") questions.push({ ...question, choice });
    else
      findings.push({
        severity: "problem",
        message: "This date has no year. Write the dates in full.",
        place: question.place,
      });
  }
  const undirected = written.find(({ isDirected }) => !isDirected);
  const outflows = chosen?.outflows ?? habits.outflows ?? (undirected && evidentOutflows(written, isCard));
  if (undirected && !outflows && questions.length === 0) questions.push(askOutflows(undirected, options));
  const lines = written.map((line) =>
    outflows === "positive" && !line.isDirected ? { ...line, amount: -line.amount } : line,
  );
  const isWhole = questions.length === 0 && !findings.some(({ severity }) => severity === "problem");
  const closing = isWhole ? checkBalances(lines, isCard, findings) : undefined;
  const layout = {
    headings,
    columns: habits.columns,
    outflows,
    dayOrder,
    decimalMark: chosen?.decimalMark ?? habits.decimalMark,
  };
  const statement: BankStatement = { format: "table", currency: amounts.currency, lines, closing };
  return { statements: [statement], findings, questions, table: { headings, layout } };
}

/** Reads a bank's CSV file or workbook. It throws only `UnreadableFile`. */
export function readBankTable({ sheets, dateSystem }: SourceTables, options: TableOptions): BankReading {
  const filled = sheets
    .map((sheet) => ({ ...sheet, rows: rowsOf(sheet) }))
    .filter(({ rows }) => rows.some(isFilled));
  const sheet = filled.find(({ rows }) => headerRowOf(rows) >= 0) ?? filled[0];
  if (!sheet) throw new UnreadableFile("This file is empty. Download it from the bank again.");
  const { name, rows, isText = false } = sheet;
  const headerRow = headerRowOf(rows);
  const body = rows.slice(headerRow + 1).filter(isFilled);
  if (body.length > MOST_BANK_LINES) throw new UnreadableFile(TOO_MANY_LINES);

  const headings = headingsIn(rows, headerRow);
  const { remembered, chosen } = options;
  const usual =
    remembered && fits(remembered, headings)
      ? remembered
      : { columns: guessColumns(headings, body), ...habitsOf(headings) };
  const layout = { ...usual, columns: chosen?.columns ?? usual.columns };
  const missing = missingColumn(layout.columns);
  if (missing) {
    const message = `No heading says which column holds ${missing}. Choose the columns.`;
    return {
      statements: [],
      findings: [{ severity: "problem", message }],
      questions: [],
      table: { headings, layout },
    };
  }
  const table = tableOf(name, rows, headerRow, layout.columns);
  const reading = readLines({ table, headings, dateSystem, isText }, layout, options);
  const leftOut = filled
    .filter((other) => other !== sheet)
    .map((other): Finding => ({
      severity: "warning",
      message: `Only the sheet ${name} is read. Save ${other.name} as a file of its own.`,
    }));
  return { ...reading, findings: [...reading.findings, ...leftOut] };
}
