import { sum } from "../../kernel/balance";
import type { Value } from "../../values/cell";
import { addDays } from "../../values/day";
import type { Money } from "../../values/money";
import type { Collector } from "./collector";
import { looksLikeAmount, looksLikeDate, roughAmount } from "./guess/contents";
import { AMOUNT_ROLES } from "./headings";
import { textOf } from "./layout";
import type { Reading } from "./reading";
import { type Line, onNormalSides } from "./signs";
import { bodyOf, type Row, spellAccount, type Table } from "./table";

const BROUGHT_FORWARD = /^(opening|beginning|starting) balance\b|^balance (brought )?forward/i;
const RESULT = /^(closing balance|ending balance|net movement|balance change|current period change)\b/i;
const TOTAL = /^totals?\b/i;

/** A ledger, rearranged so that each line names its account. */
export interface LedgerTable {
  readonly table: Table;
  /** The rows that give an account's balance before its first line. */
  readonly openings: readonly { readonly account: string; readonly row: Row }[];
}

function isLine(row: Row): boolean {
  const hasAmount = (["debit", "credit", "amount"] as const).some((role) => row.text(role) !== "");
  return (
    hasAmount &&
    looksLikeDate(row.value("date")) &&
    !row.texts().some((text) => BROUGHT_FORWARD.test(text) && row.text("transactionType") === "")
  );
}

/** Whether the accounts' names stand over their lines, in place of a column. */
export function isByAccount(table: Table): boolean {
  if (!table.layout.roles.includes("date")) return false;
  for (const row of bodyOf(table)) {
    if (isLine(row))
      return (
        row.account() === "" &&
        row.accountOn("debit") + row.accountOn("credit") === "" &&
        table.layout.grouping !== "balance" &&
        !row.has("account")
      );
  }
  return false;
}

function nameIn(row: Row): string {
  const cells = row.cells.filter(
    (_, column) => !AMOUNT_ROLES.includes(row.table.layout.roles[column] ?? "memo"),
  );
  const [first = "", second = ""] = cells.map(textOf).filter(Boolean);
  return looksLikeAmount(first) ? spellAccount(first, second) : first;
}

/** Follows the headings, in which an account that has no lines of its own is the parent of those below it. */
class Sections {
  private readonly path: string[] = [];
  private readonly ended = new Set<string>();
  private hasLines = false;

  constructor(private readonly found: Collector) {}

  get account(): string {
    return this.path.join(":");
  }

  open(name: string): void {
    if (this.hasLines) this.close();
    this.path.push(name);
  }

  close(label = ""): void {
    const at = this.path.findLastIndex((name) => label.endsWith(name));
    if (at < 0 && !this.hasLines) return;
    if (this.hasLines) this.ended.add(this.account);
    this.path.length = at < 0 ? Math.max(this.path.length - 1, 0) : at;
    this.hasLines = false;
  }

  takeLine(row: Row): void {
    if (!this.hasLines && this.ended.has(this.account)) {
      const message = `${this.account} heads two sections, which may be two accounts of one name. Rename one, or export the Journal report instead.`;
      this.found.report("problem", message, row.place());
    }
    this.hasLines = true;
  }
}

/** The same rows with a column of accounts added, and without those that only head or sum up an account. */
export function withAccountColumn(table: Table, found: Collector): LedgerTable {
  const { layout } = table;
  const width = layout.roles.length;
  const rows = table.rows.map((cells, at): readonly Value[] => (at <= layout.headerRow ? cells : []));
  const sections = new Sections(found);
  const openings: { account: string; row: Row }[] = [];
  for (const row of bodyOf(table)) {
    const texts = row.texts();
    const label = (pattern: RegExp): string | undefined => texts.find((text) => pattern.test(text));
    const cells = Array.from({ length: width }, (_, column) => row.cells[column] ?? "");
    if (isLine(row)) {
      sections.takeLine(row);
      rows[row.index] = [...cells, sections.account];
    } else if (label(TOTAL)) {
      // One column's total is on the normal side or nets several accounts, and the running balance checks as much.
      if (row.has("debit")) rows[row.index] = cells;
      sections.close(label(TOTAL));
    } else if (texts.length > 0 && !label(RESULT)) {
      const isOpening = label(BROUGHT_FORWARD) !== undefined;
      const hasAmount =
        !isOpening && (["debit", "credit", "amount"] as const).some((role) => row.text(role) !== "");
      if (hasAmount) rows[row.index] = [...cells, sections.account];
      else if (!isOpening) sections.open(nameIn(row));
      const figures = (["balance", "debit", "credit", "amount"] as const).map((role) =>
        roughAmount(row.value(role)),
      );
      if (!hasAmount && figures.some((figure) => figure !== 0n))
        openings.push({ account: sections.account, row });
    }
  }
  const roles = [...layout.roles.map((role) => (role === "code" ? undefined : role)), "account" as const];
  const parents = new Set(
    openings.flatMap(({ account }) =>
      account
        .split(":")
        .slice(0, -1)
        .map((_, at, path) => path.slice(0, at + 1).join(":")),
    ),
  );
  // A parent's heading repeats the sum of the balances below it.
  const own = openings.filter(({ account }) => !parents.has(account));
  return { table: { ...table, rows, layout: { ...layout, roles } }, openings: own };
}

function openingAmount(row: Row, { amounts }: Reading): Money {
  const net = amounts.stated(row, "debit") - amounts.stated(row, "credit");
  return net || (amounts.balance(row) ?? amounts.stated(row, "amount"));
}

/** Posts a ledger's balances brought forward on the day before its first line, if they balance. */
export function readOpenings({ openings }: LedgerTable, firstEntry: number, reading: Reading): void {
  const { found } = reading;
  const [first] = openings;
  const [firstDay] = found.entries
    .slice(firstEntry)
    .map(({ date }) => date)
    .sort();
  if (!first || !firstDay) return;
  const written = openings.map(({ account, row }): Line => ({
    account,
    amount: openingAmount(row, reading),
    row,
  }));
  const signed = sum(written.map(({ amount }) => amount)) === 0n ? written : onNormalSides(written, reading);
  const place = first.row.place();
  if (!signed) {
    const message = `The balances brought forward don't balance, so they are left out. Import the trial balance of the day before, or the books will lack them.`;
    return found.report("warning", message, place);
  }
  const lines = signed.map(({ account, amount, row }) => ({
    account,
    amount: found.decimal(amount),
    place: row.place(),
  }));
  const entry = {
    date: addDays(firstDay, -1),
    memo: "Opening balances",
    opening: true,
    isTrialBalance: true,
  };
  found.entries.splice(firstEntry, 0, { ...entry, lines, place });
}
