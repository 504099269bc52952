import { magnitude } from "../../../kernel/amounts";
import { sum } from "../../../kernel/balance";
import type { Value } from "../../../values/cell";
import { addDays, earlierOf } from "../../../values/day";
import { groupsOf } from "../../../values/lists";
import type { Money } from "../../../values/money";
import type { Collector } from "../collector";
import { looksLikeAmount, looksLikeDate, roughAmount } from "../guess/contents";
import { ACCOUNT_ROLES } from "../headings";
import { accountOfSection, type Section, Sections } from "./ledger-sections";
import { isClosingLabel, isMovementLabel, isOpeningLabel } from "../labels";
import type { Reading } from "../reading";
import { type Line, onNormalSides } from "../signs";
import { bodyOf, type Row, type Table } from "../table";
import { trialBalanceEntry } from "../lists/trial-balance";

const TOTAL = /^totals?\b/i;
const POSTED = ["debit", "credit", "amount"] as const;

/** A table with an account on each line, and the rows that gave an account's balance before its first line. */
export interface LedgerTable {
  readonly table: Table;
  readonly openings: readonly { readonly account: string; readonly row: Row }[];
}

interface Placed {
  readonly section: Section;
  readonly row: Row;
}

type Kind = "line" | "heading" | "opening" | "total" | "nothing";

function kindOf(row: Row): Kind {
  const texts = row.labels();
  const hasAmount = POSTED.some((role) => row.text(role) !== "");
  if (texts.length === 0 || texts.some(isMovementLabel)) return "nothing";
  // A transaction may well have "Opening Balance" as its memo.
  if (hasAmount && looksLikeDate(row.value("date"))) return "line";
  if (texts.some(isClosingLabel)) return "nothing";
  if (texts.some(isOpeningLabel) || looksLikeDate(row.value("date"))) return "opening";
  if (texts.some((text) => TOTAL.test(text)) || (hasAmount && texts.every(looksLikeAmount))) return "total";
  return hasAmount ? "line" : "heading";
}

/** Whether the table is a ledger: its accounts' names stand over their lines, or their balances do. */
export function isByAccount(table: Table): boolean {
  if (table.layout.grouping === "date") return true;
  let [hasHeading, hasLine] = [false, false];
  for (const row of bodyOf(table)) {
    const kind = kindOf(row);
    if (kind === "line" && !hasLine && hasHeading && row.account() === "" && !row.hasTwoAccounts) return true;
    if ((kind === "opening" || kind === "heading") && roughAmount(row.value("balance")) !== 0n) return true;
    hasHeading ||= kind === "heading";
    hasLine ||= kind === "line";
    if (hasLine && !row.has("balance")) break;
  }
  return false;
}

/** An account whose first running balance has more in it than its first line began with a balance that no row gives. */
function reportUnstatedOpening(lines: readonly Placed[], stated: readonly Placed[], found: Collector): void {
  const opened = new Set(stated.map(({ section }) => accountOfSection(section)));
  const balanceAt = (at: number): Money => roughAmount(lines[at]?.row.value("balance"));
  const first = lines.find(({ section, row }, at) => {
    const account = accountOfSection(section);
    if (opened.has(account)) return false;
    opened.add(account);
    const [debit = 0n, credit = 0n, amount = 0n] = POSTED.map((role) => roughAmount(row.value(role)));
    const moves = [balanceAt(at), balanceAt(at) - balanceAt(at - 1)].map(magnitude);
    return row.text("balance") !== "" && !moves.includes(magnitude(debit - credit || amount));
  });
  if (!first) return;
  const message = `The running balance shows that ${first.section.name} began with a balance, which no row gives. Import the trial balance of the day before, or the books will lack it.`;
  found.report("warning", message, first.row.place());
}

/** Two accounts of one name, under different parents that the ledger doesn't show, would be taken for one. */
function reportNamesakes(sections: readonly Section[], found: Collector): void {
  for (const [, second] of groupsOf([...new Set(sections)], accountOfSection)) {
    if (!second) continue;
    const message = `${second.name} heads two sections, which may be two accounts of one name. Rename one, or export the Journal report instead.`;
    found.report("problem", message, second.row.place());
  }
}

/** The same rows with a column of accounts added, and without those that only head an account. */
export function withAccountColumn(table: Table, found: Collector): LedgerTable {
  const { layout } = table;
  const rows = table.rows.map((cells, at): readonly Value[] => (at <= layout.headerRow ? cells : []));
  const sections = new Sections();
  const lines: Placed[] = [];
  const openings: Placed[] = [];
  const begun = new Set<Section>();
  for (const row of bodyOf(table)) {
    const kind = kindOf(row);
    const isLabelled = kind === "total" || kind === "nothing" || isOpeningLabel(row.account());
    const section = isLabelled ? sections.current : sections.enter(row, kind === "heading");
    const hasFigure = [...POSTED, "balance" as const].some((role) => roughAmount(row.value(role)) !== 0n);
    if (kind === "total") {
      sections.takeTotal(row.texts().find((text) => TOTAL.test(text)) ?? "");
      rows[row.index] = layout.roles.map((_, column) => row.cells[column] ?? "");
    } else if (kind === "line") lines.push({ section: section ?? { name: "", row, isHeaded: false }, row });
    // A ledger may bring an account's balance forward at the top of each month.
    else if (section && kind !== "nothing" && hasFigure && !begun.has(section))
      openings.push({ section, row });
    if (section && (kind === "line" || hasFigure)) begun.add(section);
  }
  for (const { section, row } of lines) {
    rows[row.index] = [
      ...layout.roles.map((_, column) => row.cells[column] ?? ""),
      accountOfSection(section),
    ];
  }
  reportNamesakes(
    lines.map(({ section }) => section).filter(({ isHeaded }) => isHeaded),
    found,
  );

  reportUnstatedOpening(lines, openings, found);

  const isUnderHeadings = lines.some(({ section }) => section.isHeaded) && layout.grouping === "balance";
  const grouping = isUnderHeadings ? "date" : layout.grouping;
  const others = layout.roles.map((role) => (role && ACCOUNT_ROLES.includes(role) ? undefined : role));
  // A parent's heading repeats the sum of the balances below it.
  const parents = new Set([...lines, ...openings].map(({ section }) => section.parent?.row));
  return {
    table: { ...table, rows, isLedger: true, layout: { ...layout, grouping, roles: [...others, "account"] } },
    openings: openings
      .filter(({ row }) => !parents.has(row))
      .map(({ section, row }) => ({ account: accountOfSection(section), row })),
  };
}

function openingAmount(row: Row, { amounts }: Reading): Money {
  const net = amounts.stated(row, "debit") - amounts.stated(row, "credit");
  return net || (amounts.balance(row) ?? amounts.stated(row, "amount"));
}

/** Posts a ledger's balances brought forward on the day before its first entry, which is at `firstEntry`. */
export function readOpenings({ openings }: LedgerTable, firstEntry: number, reading: Reading): void {
  const { found } = reading;
  const place = openings[0]?.row.place();
  const days = found.entries.slice(firstEntry).map(({ date }) => date);
  if (!place || days.length === 0) return;
  const written = openings.map((each): Line => ({ ...each, amount: openingAmount(each.row, reading) }));
  const signed = sum(written.map(({ amount }) => amount)) === 0n ? written : onNormalSides(written, reading);
  if (!signed) {
    const message =
      "The balances brought forward don't balance, so they are left out. Import the trial balance of the day before, or the books will lack them.";
    return found.report("warning", message, place);
  }
  const date = addDays(days.reduce(earlierOf), -1);
  found.entries.splice(firstEntry, 0, trialBalanceEntry(date, signed, place, found));
}
