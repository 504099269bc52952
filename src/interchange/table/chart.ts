import { sum } from "../../kernel/balance";
import { shorten } from "../../values/text";
import type { Place } from "../source";
import type { Collector } from "./collector";
import { roughAmount } from "./guess/contents";
import type { Reading, TypesOf } from "./reading";
import { onNormalSides } from "./signs";
import { bodyOf, headingsOf, type Row, type Table } from "./table";
import { isBareTotal } from "./totals";

function accountRows(table: Table): Row[] {
  const namesOnly = table.layout.roles.filter(Boolean).length === 1;
  return [...bodyOf(table)].filter((row) => {
    const isFooter = !namesOnly && row.texts().length === 1 && /\bbasis\b|\d:\d\d/i.test(row.texts().join());
    return row.account() !== "" && !isBareTotal(row.account()) && !isFooter;
  });
}

/** A list of accounts whose balances come to nothing, by their signs or by their types, is a trial balance. */
export function isWholeTrialBalance(table: Table, typesOf: TypesOf): boolean {
  const lines = accountRows(table)
    .map((row) => ({ account: row.account(), amount: roughAmount(row.value("balance")), row }))
    .filter(({ amount }) => amount !== 0n);
  if (lines.length === 0) return false;
  return sum(lines.map(({ amount }) => amount)) === 0n || onNormalSides(lines, { typesOf }) !== undefined;
}

export function reportUnreadBalances(heading: string, place: Place, found: Collector): void {
  const message = `The accounts' balances, under ${heading}, are left out: a chart of accounts posts nothing. Import a trial balance for them.`;
  found.report("warning", message, place);
}

/** The books have one currency, so an account that is kept in another is named. */
function reportCurrencies(rows: readonly Row[], found: Collector): void {
  const named = rows.filter((row) => row.text("currency") !== "");
  const currencies = [...new Set(named.map((row) => shorten(row.text("currency").toUpperCase(), 20)))];
  const [first] = named;
  if (!first) return;
  const message = `The chart gives its accounts' currency as ${currencies.slice(0, 10).join(" or ")}. That is left out: every account is kept in the currency of the books.`;
  found.report(currencies.length > 1 ? "warning" : "notice", message, first.place(first.column("currency")));
}

export function readChart(table: Table, { found }: Reading): void {
  const rows = accountRows(table);
  for (const row of rows) found.declareRow(row);
  reportCurrencies(rows, found);
  for (const role of ["balance", "amount", "debit", "credit"] as const) {
    const row = rows.find((each) => roughAmount(each.value(role)) !== 0n);
    if (row)
      reportUnreadBalances(
        `“${shorten(String(headingsOf(table)[row.column(role)]), 40)}”`,
        row.place(),
        found,
      );
  }
}
