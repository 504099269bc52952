import { sum } from "../../../kernel/balance";
import type { Day } from "../../../values/day";
import { groupsOf } from "../../../values/lists";
import type { Place, SourceEntry } from "../../source";
import { accountOf, type Collector } from "../collector";
import { NO_ACCOUNT, postedBy, statedSides } from "../lines";
import type { Reading } from "../reading";
import { type Line, onNormalSides, signOfDebits } from "../signs";
import { bodyOf, headerPlaceOf, type Row, type Table, valuesIn } from "../table";
import { tagsOf } from "../tags";
import { RunningTotals, totalLabel } from "../totals";
import { balanceDateOf } from "./balance-date";
import { groupRowsIn, sectionsOf } from "./outline";

const TOTAL = /^((grand|sub|report)[ -]?)?totals?\b|\btotals?:?$|^jumlah\b/i;
export function isTotalRow(row: Row): boolean {
  const account = row.account();
  if (account !== "") return TOTAL.test(account) && (row.text("code") === "" || TOTAL.test(row.text("code")));
  return totalLabel(row) !== undefined || row.text("debit") === row.text("credit");
}

/** One column of balances has debits positive, or else each on its account's normal side. */
function withDebitsPositive(table: Table, lines: readonly Line[], reading: Reading): readonly Line[] {
  const isSided = table.layout.roles.includes("debit");
  const sided =
    isSided || sum(lines.map(({ amount }) => amount)) === 0n ? undefined : onNormalSides(lines, reading);
  if (sided) {
    const message = "Each balance is read as on its account's normal side, since debits then equal credits.";
    reading.found.report("notice", message);
    return sided;
  }
  const sign = signOfDebits(table, lines, reading);
  return lines.map((line) => ({ ...line, amount: sign * line.amount }));
}

export function trialBalanceEntry(
  date: Day,
  lines: readonly Line[],
  place: Place,
  found: Collector,
): SourceEntry {
  return {
    date,
    memo: "Opening balances",
    opening: true,
    isTrialBalance: true,
    lines: lines.map(({ account, amount, row }) => ({
      account,
      amount: found.decimal(amount),
      tags: tagsOf(row),
      place: row.place(),
    })),
    place,
  };
}

/** One name twice may be two accounts, or one account for two periods. */
function reportRepeatedAccounts(lines: readonly Line[], found: Collector): void {
  const posting = lines.filter(({ amount }) => amount !== 0n);
  for (const [first, ...others] of groupsOf(posting, ({ account, row }) =>
    JSON.stringify([account, tagsOf(row)]),
  )) {
    const again = others.find(({ row }) => row !== first.row);
    if (!again) continue;
    const message = `${first.account} is also on row ${first.row.place().row + 1}. Rename one if they are two accounts, and keep one period's rows if they are two periods.`;
    found.report("problem", message, again.row.place());
  }
}

/** Declares the row's account, and gives its spelling. A name that comes again under another type is another account. */
function declare(row: Row, section: string | undefined, found: Collector): string {
  const own = accountOf(row);
  const type = own.type ?? section;
  const earlier = found.accounts.get(own.account);
  const isNamesake =
    earlier?.place.sheet === own.place.sheet && earlier.type && type && earlier.type !== type;
  const account =
    isNamesake && row.text("code") === "" ? `${own.account} (${type.toLowerCase()})` : own.account;
  found.declare({ ...own, account, type });
  return account;
}

/** The lines as they are written. Undefined once a problem has been raised. */
function linesIn(table: Table, reading: Reading): Line[] | undefined {
  const { found } = reading;
  const totals = new RunningTotals(found);
  const groups = groupRowsIn(table);
  const lines: Line[] = [];
  const sections = sectionsOf(table);
  let isBroken = false;
  for (const row of bodyOf(table)) {
    const account = row.account();
    const stated = statedSides(row, reading);
    const isEmpty = (["debit", "credit", "amount", "balance"] as const).every(
      (role) => row.text(role) === "",
    );
    if (stated.debits === 0n && stated.credits === 0n) totals.startSection();
    if (isEmpty) continue;
    if (isTotalRow(row) || (account === "" && totals.covers(stated))) totals.compare(row, stated);
    else if (groups.has(row.index)) {
      found.report(
        "notice",
        "This row is the sum of the accounts under it, so it is not posted.",
        row.place(),
      );
    } else if (account === "") {
      found.report("problem", NO_ACCOUNT, row.place());
      isBroken = true;
    } else {
      const posted = postedBy(row, reading, totals);
      isBroken ||= posted === undefined;
      const declared = declare(row, sections.get(row.index), found);
      for (const amount of posted ?? []) lines.push({ account: declared, amount, row });
    }
  }
  return isBroken ? undefined : lines;
}

/** A trial balance, which becomes one opening entry. */
export function readTrialBalance(table: Table, reading: Reading): void {
  const { found, dates } = reading;
  if (new Set(valuesIn([table], ["date"]).filter((value) => dates.isDate(value))).size > 1) {
    const message =
      "This trial balance has rows for several dates, whose balances would be added up. Keep only one date's rows.";
    return found.report("problem", message, headerPlaceOf(table));
  }
  const date = balanceDateOf(table, reading);
  const written = linesIn(table, reading);
  if (!written) return;
  reportRepeatedAccounts(written, found);
  const lines = withDebitsPositive(table, written, reading);
  const place = lines[0]?.row.place();
  if (date && place) found.entries.push(trialBalanceEntry(date, lines, place, found));
}
