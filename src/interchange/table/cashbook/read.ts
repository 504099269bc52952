import { sum } from "../../../kernel/balance";
import { compareDays, type Day } from "../../../values/day";
import { formatMoney, type Money } from "../../../values/money";
import type { Work } from "../../../values/progress";
import type { SourceEntry, SourceLine } from "../../source";
import type { Collector } from "../collector";
import { textOf } from "../layout";
import type { Reading } from "../reading";
import { byAccount } from "../running-balance";
import { headerPlaceOf, headingsOf, type Row, type Table } from "../table";
import { nameOf, tagsOf } from "../tags";
import { RunningTotals } from "../totals";
import { cashAccountsOf } from "./accounts";
import { oldestFirst, type Opening, tieBalances } from "./balances";
import { directed } from "./direction";
import { type CashRow, CashRows, categoryAccountOf, categoryOf } from "./rows";
import { withoutSecondHalves, withoutSplitTotals } from "./transfers";

const OPENING_EQUITY = "Opening Balance Equity";

/** A category's part of a row, with money in positive. */
interface Share {
  readonly account: string;
  readonly amount: Money;
}

function hasCategories({ layout: { roles } }: Table): boolean {
  return roles.includes("category") || roles.includes("categoryAmount");
}

function sharesOf({ row, written: moved }: CashRow, { amounts, found }: Reading): Share[] | undefined {
  const shares: Share[] = [];
  for (const [column, role] of row.table.layout.roles.entries()) {
    const amount = role === "categoryAmount" ? amounts.at(row, column) : 0n;
    if (amount === undefined) return undefined;
    const account = textOf(headingsOf(row.table)[column]);
    if (amount !== 0n) shares.push({ account, amount: moved < 0n ? -amount : amount });
  }
  const shared = sum(shares.map(({ amount }) => amount));
  if (categoryOf(row) !== "") return [{ account: categoryOf(row), amount: moved - shared }, ...shares];
  if (shares.length > 0 && shared === moved) return shares;
  if (shares.length > 0) {
    const [categories, total] = [shared, moved].map((each) =>
      formatMoney(moved < 0n ? -each : each, found.digits),
    );
    const message = `The category columns add up to ${categories}, but the row's amount is ${total}. Make them agree.`;
    found.report("problem", message, row.place());
    return undefined;
  }
  const account = moved < 0n ? "Uncategorized Expense" : "Uncategorized Income";
  if (moved !== 0n && hasCategories(row.table)) {
    found.report("warning", `This row has no category, so it goes to ${account}.`, row.place());
  }
  return [{ account, amount: moved }];
}

function linesOf(row: Row, cash: string, shares: readonly Share[], found: Collector): SourceLine[] {
  const ofRow = { name: nameOf(row), tags: tagsOf(row), place: row.place() };
  const moved = sum(shares.map(({ amount }) => amount));
  const own = { account: cash, amount: found.decimal(moved), ...ofRow };
  const others = shares.map(({ account, amount }) => ({ account, amount: found.decimal(-amount), ...ofRow }));
  return moved < 0n ? [...others, own] : [own, ...others];
}

/** A category is likely revenue if more money came in under it than went out, whatever its first row did. */
function declareCategories(rows: readonly { row: Row; shares?: readonly Share[] }[], found: Collector): void {
  const all = rows.flatMap(({ row, shares = [] }) => shares.map((share) => ({ ...share, row })));
  for (const own of byAccount(all)) {
    const [{ account, row }] = own;
    const likelyType = sum(own.map(({ amount }) => amount)) < 0n ? "expense" : "revenue";
    found.declare({ ...categoryAccountOf(row), account, likelyType });
  }
}

function wordsOf(row: Row): Pick<SourceEntry, "memo" | "ref" | "name" | "id" | "type"> {
  const [ref, name, id, type] = (["ref", "name", "entry", "transactionType"] as const).map(
    (role) => row.text(role) || undefined,
  );
  return { memo: row.text("memo"), ref, name, id, type };
}

/** A balance is brought forward against the equity account that its row names, if it names one. */
function openingEntry(
  { row, account, date, amount, isImplied }: Opening,
  { found, typesOf }: Reading,
): SourceEntry {
  const named = categoryAccountOf(row);
  const isEquity =
    !isImplied && named.account !== "" && typesOf([named]).get(named.account)?.type === "equity";
  const equity = isEquity ? named.account : OPENING_EQUITY;
  found.declare({ account: equity, type: "equity", place: row.place() });
  const lines = linesOf(row, account, [{ account: equity, amount }], found);
  const words = isImplied ? { memo: "Balance brought forward" } : wordsOf(row);
  return { date, ...words, opening: true, lines, place: row.place(isImplied ? row.column("balance") : -1) };
}

function firstDayOf(rows: readonly CashRow[]): Day {
  return rows.find(({ date }) => date)?.date ?? "";
}

/** Monthly tabs are read as one cashbook, so that each month's balance brought forward is not posted again. */
export function* readCashbooks(tables: readonly Table[], reading: Reading): Work<void> {
  const { found } = reading;
  const totals = new RunningTotals(found);
  const sheets: CashRow[][] = [];
  const accounts = cashAccountsOf(tables, reading);
  for (const [at, table] of tables.entries()) {
    const cash = accounts[at] ?? "";
    const rows = withoutSplitTotals(yield* new CashRows(table, reading, totals, cash).all(), found);
    sheets.push(directed(table, rows, reading, tables.length === 1) ?? []);
    const whose = table.layout.roles.includes("account") ? "each row's account" : cash;
    found.report("notice", `${table.name} is read as a cashbook of ${whose}.`);
    if (!hasCategories(table) && rows.length > 0) {
      const message =
        "No column gives the rows' categories, so they all go to Uncategorized Income and Expense.";
      found.report("warning", message, headerPlaceOf(table));
    }
  }
  const all = sheets.flat();
  for (const { account, row } of all) found.declare({ account, likelyType: "cash", place: row.place() });
  const inOrder = sheets.map(oldestFirst).sort((a, b) => compareDays(firstDayOf(a), firstDayOf(b)));
  const openings = found.isStopped ? [] : tieBalances(inOrder.flat(), found);
  for (const opening of openings) found.entries.push(openingEntry(opening, reading));

  const movements = all.filter(({ kind }) => kind === "movement");
  const shared = withoutSecondHalves(movements, found).map((movement) => ({
    ...movement,
    shares: sharesOf(movement, reading),
  }));
  declareCategories(shared, found);
  for (const { row, account, date, shares } of shared) {
    if (!date || !shares) continue;
    const lines = linesOf(row, account, shares, found);
    found.entries.push({ date, ...wordsOf(row), opening: false, lines, place: row.place() });
  }
}
