import {
  BANK_COLUMNS,
  type BankColumn,
  type BankColumns,
  type BankLayout,
} from "../../subjects/bank/rules/model";
import { columnName, type Value } from "../../values/cell";
import { cleanText, sameIgnoringCase, shorten } from "../../values/text";
import { readDay } from "../../values/typed-day";
import { rolesOfHeadings, type Role } from "../table/headings";
import { findHeader, HEADER_SEARCH_ROWS, textOf, type Rows } from "../table/layout";

/** The headings that banks mean otherwise than journals do, the surest first. */
const BANK_HEADINGS: Partial<Record<BankColumn, readonly RegExp[]>> = {
  // The day of posting is the one on the statement, and in the same bank's OFX file.
  date: [/^(post(ed|ing)?|booking|completed)[ _]*date\b|^date[ _]posted\b/i],
  description: [/^description$/i, /^(payee|merchant|name)$/i],
  check: [/^(check|cheque|chk)([ _]*or[ _]slip)?[ _]*(#|no\.?|num(ber)?)?$/i],
  status: [/^(status|state)$/i],
};

const ROLES_OF_COLUMN: Partial<Record<BankColumn, readonly Role[]>> = {
  date: ["date"],
  description: ["memo", "name"],
  amount: ["amount"],
  moneyIn: ["moneyIn", "credit"],
  moneyOut: ["moneyOut", "debit"],
  balance: ["balance"],
};

export const INFLOW = /^(c|cr|credit)\.?$/i;
export const OUTFLOW = /^(d|dr|debit)\.?$/i;

/** What a table can't show about itself, for the banks whose headings are known. */
const KNOWN_BANKS: readonly (Omit<BankLayout, "columns"> & { bank: string; headings: readonly string[] })[] =
  [
    {
      bank: "Chase checking",
      headings: ["Posting Date", "Check or Slip #"],
      dayOrder: "mdy",
      outflows: "negative",
    },
    {
      bank: "Chase card",
      headings: ["Transaction Date", "Post Date", "Category", "Type", "Memo"],
      dayOrder: "mdy",
      outflows: "negative",
    },
    { bank: "Bank of America", headings: ["Running Bal."], dayOrder: "mdy", outflows: "negative" },
    {
      bank: "Bank of America card",
      headings: ["Posted Date", "Reference Number", "Payee", "Address"],
      dayOrder: "mdy",
      outflows: "negative",
    },
    {
      bank: "Amex",
      headings: ["Appears On Your Statement As", "City/State"],
      dayOrder: "mdy",
      outflows: "positive",
    },
    { bank: "Amex", headings: ["Card Member", "Account #"], outflows: "positive" },
    { bank: "Mercury", headings: ["Status", "Bank Description"], dayOrder: "mdy", outflows: "negative" },
    { bank: "Wise", headings: ["TransferWise ID"], dayOrder: "dmy", outflows: "negative" },
  ];

export function columnOf(headings: readonly string[], heading: string | undefined): number {
  return headings.findIndex((each) => heading !== undefined && sameIgnoringCase(each, heading));
}

export function habitsOf(headings: readonly string[]): Omit<BankLayout, "columns"> {
  const known = KNOWN_BANKS.find((bank) =>
    bank.headings.every((heading) => columnOf(headings, heading) >= 0),
  );
  return { dayOrder: known?.dayOrder, outflows: known?.outflows };
}

function holdsDate(row: readonly Value[]): boolean {
  const isDate = (value: Value): boolean =>
    ["day", "ambiguous"].includes(readDay(value, { dateSystem: 1900 }).kind);
  return row.some(isDate);
}

/** -1 for a table with no headings. Headings in unknown words are the row above the first line. */
export function headerRowOf(rows: Rows): number {
  const { row } = findHeader(rows);
  if (row >= 0 && !holdsDate(rows[row] ?? [])) return row;
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const filled = (cells: readonly Value[]): number => cells.map(textOf).filter(Boolean).length;
  const first = top.findIndex((cells) => filled(cells) > 2 && holdsDate(cells));
  return top.slice(0, Math.max(first, 0)).findLastIndex((cells) => filled(cells) > 2);
}

/** A name for every column, by which a layout finds it again. */
export function headingsIn(rows: Rows, headerRow: number): string[] {
  const width =
    rows[headerRow]?.length ?? Math.max(0, ...rows.slice(0, HEADER_SEARCH_ROWS).map((row) => row.length));
  const headings: string[] = [];
  for (let column = 0; column < width; column++) {
    const heading = shorten(cleanText(textOf(rows[headerRow]?.[column])).trim(), 100);
    headings.push(
      heading === "" || columnOf(headings, heading) >= 0 ? `Column ${columnName(column)}` : heading,
    );
  }
  return headings;
}

/** Some banks leave every amount positive, and say Debit or Credit beside it. */
function sideColumnOf(headings: readonly string[], body: Rows): string | undefined {
  return headings.find((_, column) => {
    const texts = body.map((row) => textOf(row[column])).filter(Boolean);
    return texts.length * 2 > body.length && texts.every((text) => INFLOW.test(text) || OUTFLOW.test(text));
  });
}

export function guessColumns(headings: readonly string[], body: Rows): BankColumns {
  const roles = rolesOfHeadings(headings);
  const guess = (column: BankColumn): string | undefined =>
    [
      ...(BANK_HEADINGS[column] ?? []).map((pattern) => headings.find((heading) => pattern.test(heading))),
      ...(ROLES_OF_COLUMN[column] ?? []).map((role) => headings[roles.indexOf(role)]),
    ].find(Boolean);
  const columns: BankColumns = Object.fromEntries(BANK_COLUMNS.map((column) => [column, guess(column)]));
  const date = columns.date ?? headings.find((heading) => /\bdate\b/i.test(heading));
  if (columns.moneyIn && columns.moneyOut) return { ...columns, date, amount: undefined };
  const filledRows = body.filter((row) => textOf(row[columnOf(headings, columns.amount)]) !== "");
  return {
    ...columns,
    date,
    moneyIn: undefined,
    moneyOut: undefined,
    side: sideColumnOf(headings, filledRows),
  };
}

/** One new column, such as Status or Debit/Credit, can change what the old ones mean, so a layout fits only its own. */
export function fits(layout: BankLayout, headings: readonly string[]): boolean {
  return (
    layout.headings?.length === headings.length &&
    layout.headings.every((heading) => columnOf(headings, heading) >= 0)
  );
}

/** What the user must still choose, if anything. */
export function missingColumn({
  date,
  description,
  amount,
  moneyIn,
  moneyOut,
}: BankColumns): string | undefined {
  if (!date) return "the date";
  if (!amount && !(moneyIn && moneyOut)) return "the amount, or money in and money out";
  return description ? undefined : "the description";
}
