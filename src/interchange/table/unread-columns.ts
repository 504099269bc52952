import { groupsOf } from "../../values/lists";
import { shorten } from "../../values/text";
import { isUnusable } from "../formulas/unusable";
import type { Collector } from "./collector";
import { looksLikeAmount, most, roughAmount } from "./guess/contents";
import { AMOUNT_ROLES, fullWordsOf } from "./headings";
import { textOf } from "./layout";
import { bodyOf, headerPlaceOf, headingsOf, letterOf, type Row, type Table } from "./table";

/** Headings over numbers that are no sums of money. */
const NO_MONEY =
  /\b(id|number|code|reference|qty|quantity|rate|price|percent|year|month|day|date|time|period|level|line|page|row|index|sort|order|folio|p ?r|l ?f|zip|phone|account|check|cheque|invoice|parent|class|type|active|adj)\b/;
const MONEY = /\b(amount|balance|total|debit|credit|value|gross|net|tax|vat|gst|fees?|budget|actual)\b/;
const COMPANY = /^(company|entity|legal entity|subsidiary)( (name|code|id))?$/;
const LONGEST_RUN = 8;

function nameOf(table: Table, column: number): string {
  const heading = shorten(textOf(headingsOf(table)[column]), 40);
  return heading === "" ? letterOf(table, column) : `${letterOf(table, column)} (${heading})`;
}

/** "columns C (Tax) and F (Fee)". A long run of them is given by its ends. */
function listOf(table: Table, columns: readonly number[]): string {
  const runs = groupsOf([...columns.entries()], ([at, column]) => String(column - at));
  const names = runs.flatMap((run) => {
    const all = run.map(([, column]) => nameOf(table, column));
    return all.length > LONGEST_RUN ? `${all[0]} to ${all.at(-1)}` : all;
  });
  return `${columns.length === 1 ? "column" : "columns"} ${names.join(", ")}`;
}

/** Whether a column holds sums of money, going by its heading and by how its numbers are written. */
function holdsMoney(heading: string, rows: readonly Row[], column: number): boolean {
  const values = rows.map(({ cells }) => cells[column] ?? "").filter((value) => textOf(value) !== "");
  const sample = values.slice(0, 500);
  const words = fullWordsOf(heading).join(" ");
  const isNamedMoney = MONEY.test(words) && !/\b(id|number|code|rate)\b/.test(words);
  if (!isNamedMoney && NO_MONEY.test(words)) return false;
  if (isNamedMoney && sample.some(isUnusable)) return true;
  const amounts = sample.filter(looksLikeAmount);
  const isWrittenAsMoney = amounts.some((value) => /[.,(-]|\p{Sc}/u.test(String(value)));
  // Whole numbers left of the table, under no heading, number its rows, entries or accounts.
  const isInMargin = column < (rows[0]?.table.layout.roles.findIndex(Boolean) ?? 0) && !isWrittenAsMoney;
  const holdsAmounts = heading === "" ? amounts.length > 0 && !isInMargin : most(sample, looksLikeAmount);
  return holdsAmounts && values.some((value) => roughAmount(value) !== 0n);
}

/** Whether each of a column's figures is one that is read from the same row, whatever its sign. */
function repeatsFigures(rows: readonly Row[], column: number): boolean {
  return rows.every((row) => {
    const figure = roughAmount(row.cells[column]);
    return (
      (figure === 0n && !isUnusable(row.cells[column])) ||
      AMOUNT_ROLES.some((role) => row.has(role) && [figure, -figure].includes(roughAmount(row.value(role))))
    );
  });
}

function reportCompanies(
  table: Table,
  rows: readonly Row[],
  columns: readonly number[],
  found: Collector,
): void {
  for (const column of columns) {
    if (!COMPANY.test(fullWordsOf(headingsOf(table)[column] ?? "").join(" "))) continue;
    const companies = new Set(rows.map(({ cells }) => textOf(cells[column])).filter(Boolean));
    const message = `Column ${nameOf(table, column)} names ${companies.size} companies, and all their rows go into one set of books. Import each by itself if they are separate.`;
    if (companies.size > 1) found.report("warning", message, headerPlaceOf(table));
  }
}

/** A dated row whose only figures are in unread columns is a movement that would be lost, as in a second bank's columns. */
function reportLostRow(rows: readonly Row[], unread: readonly number[], found: Collector): void {
  const hasFigure = (row: Row, column: number): boolean => roughAmount(row.cells[column]) !== 0n;
  const isRead = (row: Row): boolean =>
    AMOUNT_ROLES.some((role) => role !== "balance" && hasFigure(row, row.column(role)));
  const headed = unread.filter((column) => rows[0] && textOf(headingsOf(rows[0].table)[column]) !== "");
  for (const row of rows) {
    const column =
      row.text("date") === "" || isRead(row) ? undefined : headed.find((each) => hasFigure(row, each));
    if (column === undefined) continue;
    const message = `This row's only amount is in column ${nameOf(row.table, column)}, which is not read. Choose the columns, for one account at a time.`;
    return found.report("problem", message, row.place(column), "columns");
  }
}

/** Names every filled column that is not read. Figures stop a chart that `mayBeTrialBalance`. */
export function reportUnread(table: Table, mayBeTrialBalance: boolean, found: Collector): void {
  const rows = [...bodyOf(table)];
  const { roles, shape } = table.layout;
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const headingOf = (column: number): string => textOf(headingsOf(table)[column]);
  const unread = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !roles[column] && rows.some(({ cells }) => textOf(cells[column]) !== ""),
  );
  const money = unread.filter(
    (column) => holdsMoney(headingOf(column), rows, column) && !repeatsFigures(rows, column),
  );
  const words = unread.filter((column) => !money.includes(column) && headingOf(column) !== "");
  const place = headerPlaceOf(table);
  if (money.length > 0 && shape === "chart" && mayBeTrialBalance) {
    const message = `This table lists accounts, with figures in ${listOf(table, money)}. Choose the columns of a trial balance, or say that it is only a chart of accounts.`;
    found.report("problem", message, place, "columns");
  } else if (money.length > 0)
    found.report("warning", `The figures in ${listOf(table, money)} are left out.`, place);
  if (words.length > 0) found.report("notice", `Not read: ${listOf(table, words)}.`, place);
  if (shape === "cashbook") reportLostRow(rows, money, found);
  if (table.gap !== undefined) {
    const message = `What stands beyond the empty column ${letterOf(table, table.gap)} is another table, and is left out.`;
    found.report("warning", message, place);
  }
  reportCompanies(table, rows, unread, found);
}
