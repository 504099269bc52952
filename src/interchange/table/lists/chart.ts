import { sum } from "../../../kernel/balance";
import { groupsOf } from "../../../values/lists";
import { shorten } from "../../../values/text";
import type { Place } from "../../source";
import type { Collector } from "../collector";
import { roughAmount } from "../guess/contents";
import { ACCOUNT_ROLES } from "../headings";
import { textOf } from "../layout";
import type { Reading, TypesOf } from "../reading";
import { onNormalSides } from "../signs";
import { bodyOf, headingsOf, type Row, type Table, valuesIn } from "../table";
import { isBareTotal } from "../totals";

function accountRows(table: Table): Row[] {
  const namesOnly = table.layout.roles.filter(Boolean).length === 1;
  return [...bodyOf(table)].filter((row) => {
    const isFooter = !namesOnly && row.texts().length === 1 && /\bbasis\b|\d:\d\d/i.test(row.texts().join());
    return row.account() !== "" && !isBareTotal(row.account()) && !isFooter;
  });
}

/** In a list, each row is an account of its own, so one that repeats another's code under a new name loses it. */
export function withoutSharedCodes(table: Table, found: Collector): Table {
  const rows = [...table.rows];
  const numbered = [...bodyOf(table)].filter(
    (row) => /[\p{L}\d]/u.test(row.text("code")) && row.text("account") !== "",
  );
  for (const [first, ...others] of groupsOf(numbered, (row) => row.text("code"))) {
    for (const row of others.filter((each) => each.account() !== first.account())) {
      rows[row.index] = row.cells.with(row.column("code"), "");
      const message = `${row.text("account")} has the same code as ${first.text("account")}, so it is kept apart without one.`;
      found.report("warning", message, row.place(row.column("code")));
    }
  }
  return { ...table, rows };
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

/** A list without types, beside other sheets, may be a statement. It only gives names to the accounts that they use. */
function usedRows(table: Table, others: readonly Table[]): Row[] {
  const { roles } = table.layout;
  const rows = accountRows(table);
  if (others.length === 0 || roles.includes("accountType") || roles.includes("accountGroup")) return rows;
  const used = new Set(valuesIn(others, ACCOUNT_ROLES).map(textOf));
  return rows.filter((row) =>
    [row.text("code"), row.text("account")].some((text) => text !== "" && used.has(text)),
  );
}

export function readChart(table: Table, others: readonly Table[], { found }: Reading): void {
  const rows = usedRows(table, others);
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
