import type { BankColumns } from "../../../subjects/bank/rules/model";
import { countOf } from "../../../values/text";

import { looksLikeAmount } from "../../table/guess/contents";
import { quoted } from "../notes";
import type { RowContext } from "./context";
import { NOT_YET_POSTED } from "./doubts";
import { bareDate, looksLikeBankDate, looksLikeLine, looksLikeMoney, type GridRow } from "./grid";
import { accountOfTitle, kindOfLabel, summariesIn, type Summary } from "./summary";

/** A row, with what the titles above it say. */
export interface Titled {
  readonly row: GridRow;
  readonly account: string;
  readonly isUnderPending: boolean;
}

export interface SortedRows {
  readonly lines: readonly Titled[];
  readonly summaries: readonly (Summary & Titled)[];
}

const SECTION = /^(pending|posted|cleared) transactions$/i;

/** As when a sheet was sorted with its headings. */
function isLineAbove(row: GridRow, { date, amount, moneyIn, moneyOut }: BankColumns): boolean {
  return (
    looksLikeBankDate(row.value(date)) &&
    [amount, moneyIn, moneyOut].some((heading) => looksLikeAmount(row.value(heading)))
  );
}

/** Tells a table's lines from its titles, balances and totals, and names the rows that are none of these. */
export function sortRows({ grid, columns, cells, notes }: RowContext): SortedRows {
  const [lines, summaries, others]: [Titled[], (Summary & Titled)[], GridRow[]] = [[], [], []];
  let [account, isUnderPending] = ["", false];
  for (const row of [...grid.above, ...grid.body]) {
    const isInBody = row.index > grid.headerRow;
    const isDated = isInBody && cells.isDate(bareDate(row.value(columns.date)));
    const amounts = [columns.amount, columns.moneyIn, columns.moneyOut].map((heading) => row.value(heading));
    const isBalance = /opening|closing/.test(kindOfLabel(row.text(columns.description)) ?? "");
    const stated = isDated && !isBalance ? undefined : summariesIn(row, grid, columns);
    const title = isDated ? undefined : accountOfTitle(row);
    const section = SECTION.exec(row.texts().join())?.[0];
    const titled = { row, account: row.text(columns.account) || account, isUnderPending };

    if (stated) {
      summaries.push(...stated.map((summary) => ({ ...summary, ...titled })));
      if (isDated && amounts.some(looksLikeAmount)) {
        notes.leaveOut({ description: row.text(columns.description), place: row.place }, "it is a balance");
      }
    } else if (title) [account, isUnderPending] = [title, false];
    else if (section) isUnderPending = NOT_YET_POSTED.test(section.split(" ")[0] ?? "");
    else if (isDated || (isInBody && amounts.some(looksLikeAmount))) lines.push(titled);
    else if (isInBody ? looksLikeLine(row.cells) && row.texts().length > 2 : isLineAbove(row, columns)) {
      const message = `${quoted(row.texts().join(" "))} has a date and a figure, but not under their headings, and is left out. If it is a line, move it there.`;
      notes.report("warning", message, row.place);
    } else if (isInBody || row.cells.some(looksLikeMoney)) others.push(row);
  }
  if (lines.length + summaries.length === 0 && grid.body.some((row) => row.texts().length > 2)) {
    const message = `No row has a date under “${columns.date}”, or an amount. Choose the columns.`;
    notes.report("problem", message, undefined, "columns");
  }
  const [first] = others;
  if (first) {
    const more = others.length > 1 ? `, like ${countOf(others.length - 1, "other row")}` : "";
    notes.leaveOut(
      { description: first.texts().join(" "), place: first.place },
      `it is no dated line${more}`,
    );
  }
  return { lines, summaries };
}
