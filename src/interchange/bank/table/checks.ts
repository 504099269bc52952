import { BANK_COLUMNS, type BankColumn, type BankColumns } from "../../../subjects/bank/rules/model";
import { columnName } from "../../../values/cell";
import { sameIgnoringCase } from "../../../values/text";
import type { Notes } from "../notes";
import type { AccountRows } from "./accounts";
import { holdsMoney } from "./by-content";
import { isKnownStatus } from "./doubts";
import type { Grid, GridRow } from "./grid";
import type { RowLine } from "./rows";

const KEY_COLUMNS = ["date", "amount", "moneyIn", "moneyOut"] as const;
const FEWEST_FOR_CODES = 5;
const FEWEST_FOR_CENTS = 30;
const MOST_LISTED = 5;
const WORDS: Partial<Record<BankColumn, string>> = {
  moneyIn: "money in",
  moneyOut: "money out",
  balance: "running balance",
};

export function listOf(headings: readonly string[]): string {
  return headings.map((heading) => `“${heading}”`).join(", ");
}

/** An unquoted 1,375.00 splits in two, and would be read as 1. A download that broke off ends in a short row. */
export function checkWidths(grid: Grid, lines: readonly GridRow[], notes: Notes): void {
  const widths = lines.map(({ cells }) => cells.length);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor((widths.length - 1) / 2)] ?? 0;
  const width = grid.written.length || usual;
  for (const { cells, place } of lines) {
    if (cells.slice(width).every((cell) => cell === "")) continue;
    const than = grid.headerRow < 0 ? "the others" : "the headings";
    notes.report(
      "problem",
      `This row has more columns than ${than}. Put quotes around any value that holds the separator.`,
      place,
    );
  }
  const last = lines.at(-1);
  if (last && lines.length > 1 && last.cells.length < Math.min(width, ...widths.slice(0, -1))) {
    notes.report(
      "warning",
      "The last row stops short of the others. Check that the file is whole.",
      last.place,
    );
  }
}

/** Two columns under one heading leave it open which is meant, unless they hold the same. */
export function checkRepeats(grid: Grid, columns: BankColumns, notes: Notes): void {
  for (const heading of KEY_COLUMNS.flatMap((column) => columns[column] || [])) {
    const first = grid.columnOf(heading);
    const twin = grid.written.findIndex((other, at) => at > first && sameIgnoringCase(other, heading));
    if (twin < 0 || grid.body.every(({ cells }) => cells[first] === cells[twin])) continue;
    const message = `Columns ${columnName(first)} and ${columnName(twin)} are both headed “${heading}”. Choose the one to read.`;
    notes.report("problem", message, { sheet: grid.name, row: grid.headerRow }, "columns");
  }
}

export function reportUnreadFigures(
  grid: Grid,
  lines: readonly GridRow[],
  used: readonly (string | undefined)[],
  notes: Notes,
): void {
  const read = new Set(used.map((heading) => grid.columnOf(heading)));
  const unread = grid.headings.filter((heading, at) => !read.has(at) && holdsMoney(lines, heading));
  if (unread.length > 0)
    notes.report("notice", `The figures under ${listOf(unread)} are left out.`, undefined, "columns");
}

/** Tells of the columns that no heading named, and that are still read as they were guessed. */
export function reportGuesses(guessed: BankColumns, columns: BankColumns, notes: Notes): void {
  const guesses = BANK_COLUMNS.filter((column) => guessed[column] && guessed[column] === columns[column]).map(
    (column) => `“${guessed[column]}” as the ${WORDS[column] ?? column}`,
  );
  if (guesses.length === 0) return;
  notes.report("notice", `These are read by what they hold: ${guesses.join(", ")}.`, undefined, "columns");
}

/** Amounts without signs all go one way, unless a column of two codes that mean nothing here says otherwise. */
export function reportOneWay(
  grid: Grid,
  rows: readonly GridRow[],
  lines: readonly RowLine[],
  notes: Notes,
): void {
  if (lines.length < FEWEST_FOR_CODES || lines.some(({ amount, isDirected }) => isDirected || amount < 0n))
    return;
  for (const heading of grid.headings) {
    const codes = [...new Set(rows.map((row) => row.text(heading)))];
    if (codes.length !== 2 || !codes.every((code) => /^(\p{L}{1,8}|[+-])$/u.test(code))) continue;
    const message = `Every line is read as going the same way, but “${heading}” holds ${listOf(codes)}. If that says which way, write Debit and Credit there.`;
    notes.report("warning", message);
  }
}

/** Without a running balance, nothing else shows whether such a line moved money. */
export function reportUnknownStatuses(
  rows: readonly GridRow[],
  { status, balance }: BankColumns,
  notes: Notes,
): void {
  const unknown = [...new Set(rows.map((row) => row.text(status)))].filter((text) => !isKnownStatus(text));
  if (balance || unknown.length === 0) return;
  const message = `Lines whose status is ${listOf(unknown.slice(0, MOST_LISTED))} are read as posted. Delete any that moved no money.`;
  notes.report("warning", message);
}

/** Some programs write 12.50 as 1250. */
export function reportWholeAmounts({ lines, digits }: AccountRows, notes: Notes): void {
  const unit = 10n ** BigInt(digits);
  if (digits === 0 || lines.length < FEWEST_FOR_CENTS || lines.some(({ amount }) => amount % unit !== 0n))
    return;
  notes.report(
    "warning",
    "No amount has a fraction. Check that the file doesn't count in cents.",
    lines[0]?.place,
  );
}
