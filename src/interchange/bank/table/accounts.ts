import { digitsOf, CURRENCY_DIGITS } from "../../../values/currency";
import { compareDays, daysBetween } from "../../../values/day";
import { groupsOf } from "../../../values/lists";
import { quoted, type Notes } from "../notes";
import type { Figure, Stated } from "../ties";
import { statedFigure, type RowContext } from "./context";
import type { RowLine } from "./rows";
import type { SortedRows } from "./sorting";
import type { Summary } from "./summary";

/** The rows of one account in one currency. */
export interface AccountRows {
  readonly account: string;
  readonly currency?: string;
  readonly digits: number;
  readonly lines: readonly RowLine[];
  readonly stated: Stated;
}

/** A file with no balance at all over more days than this has had them removed. */
const MOST_PENDING_DAYS = 5;

/** A row that names no currency, or a bare $ among one kind of dollar, is in the table's only one. */
function withCurrencies(lines: readonly RowLine[]): readonly RowLine[] {
  const named = new Set(lines.map(({ currency }) => currency));
  const [only, ...others] = [...named].filter((currency) => currency !== "" && currency !== "$");
  if (others.length > 0 || (only && named.has("$") && !only.endsWith("D"))) return lines;
  return lines.map((line) => ({ ...line, currency: only ?? "" }));
}

function statedOf(
  summaries: SortedRows["summaries"],
  { lines, digits }: Omit<AccountRows, "stated">,
  context: RowContext,
): Stated {
  const isNewestFirst = compareDays(lines[0]?.date ?? "", lines.at(-1)?.date ?? "") > 0;
  const figures = (kind: keyof Stated): Figure[] =>
    (isNewestFirst ? summaries.toReversed() : summaries).flatMap(({ row, ...summary }) => {
      const amount = summary.kind === kind ? statedFigure(context, summary.value, digits) : undefined;
      return amount === undefined ? [] : { amount, place: row.place };
    });
  // Totals that differ are each of some part, such as a page or a month.
  const whole = (kind: keyof Stated): Figure | undefined => {
    const [first, ...others] = figures(kind);
    return others.every(({ amount }) => amount === first?.amount) ? first : undefined;
  };
  return {
    opening: figures("opening")[0],
    closing: figures("closing").at(-1),
    moneyIn: whole("moneyIn"),
    moneyOut: whole("moneyOut"),
    net: whole("net"),
  };
}

function reportUnused(
  summaries: SortedRows["summaries"],
  accounts: readonly AccountRows[],
  notes: Notes,
): void {
  const used = accounts.flatMap(({ stated }) => Object.values<Figure | undefined>({ ...stated }));
  const usedRows = new Set(used.map((figure) => figure?.place.row));
  const said = (summary: Summary): string => `${summary.kind} ${summary.value}`;
  const usedFigures = new Set(summaries.filter(({ row }) => usedRows.has(row.index)).map(said));
  for (const row of new Set(
    summaries.filter((summary) => !usedFigures.has(said(summary))).map(({ row }) => row),
  )) {
    notes.leaveOut(
      { description: row.texts().join(" "), place: row.place },
      "it is a balance or a total of some of the lines",
    );
  }
}

/** Each account and currency is a statement of its own. A table with no lines is one with none. */
export function splitByAccount(
  all: readonly RowLine[],
  summaries: SortedRows["summaries"],
  context: RowContext,
): AccountRows[] {
  const groups = groupsOf(
    withCurrencies(all),
    ({ account, currency }) => `${account.replace(/["\s]/g, "")}|${currency}`,
  );
  const accounts = (groups.length > 0 ? groups : [[]]).map((lines: readonly RowLine[]) => {
    const { account = "", currency = "" } = lines[0] ?? {};
    const isCode = CURRENCY_DIGITS.has(currency) || (groups.length > 1 && currency !== "");
    const rows = {
      account,
      currency: isCode ? currency : undefined,
      digits: digitsOf(currency, context.digits),
      lines,
    };
    const isOnlyOne = groups.filter(([first]) => first.account === account).length === 1;
    const own = summaries.filter((summary) => {
      const isOfCurrency = isOnlyOne || summary.row.text(context.columns.currency).toUpperCase() === currency;
      return groups.length <= 1 || (summary.account === account && isOfCurrency);
    });
    return { ...rows, stated: statedOf(own, rows, context) };
  });
  const { columns, notes } = context;
  reportUnused(summaries, accounts, notes);
  if (columns.account && new Set(accounts.map(({ account }) => account)).size > 1) {
    notes.report(
      "notice",
      `Each account under “${columns.account}” is a statement of its own.`,
      undefined,
      "columns",
    );
  }
  return accounts;
}

/**
 * The newest lines have no balance while they are pending, and come again in other words once they are posted.
 * That is known of Chase, whose are left out. Another bank may give a balance only at the end of each day.
 */
export function withoutUnbalanced(rows: AccountRows, isSure: boolean, notes: Notes): AccountRows {
  const lines = rows.lines.toSorted((a, b) => compareDays(a.date, b.date));
  const lastBalanced = lines.findLast(({ balance }) => balance !== undefined)?.date;
  const blank = lines.filter(({ balance }) => balance === undefined);
  const newest = blank.filter(({ date }) => date >= (lastBalanced ?? ""));
  const [first, last] = [newest[0], newest.at(-1)];
  if (!first || !last || (!lastBalanced && daysBetween(first.date, last.date) > MOST_PENDING_DAYS))
    return rows;
  if (isSure) {
    for (const line of newest) notes.leaveOut(line, "it has no balance yet, so it is pending");
    const pending = new Set(newest);
    return { ...rows, lines: rows.lines.filter((line) => !pending.has(line)) };
  }
  if (lastBalanced === undefined || newest.length < blank.length) return rows;
  for (const { description, place } of newest.filter(({ date }) => date > lastBalanced)) {
    const message = `${quoted(description)} has no balance yet. If it is pending, delete the row, or it may come in again once it is posted.`;
    notes.report("warning", message, place);
  }
  return rows;
}
