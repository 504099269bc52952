import { sum } from "../../../kernel/balance";
import type { Day } from "../../../values/day";
import type { Place, SourceEntry } from "../../source";
import type { Collector } from "../collector";
import { lastDayOfMonthIn } from "../dates";
import { NO_ACCOUNT, postedBy, statedSides } from "../lines";
import type { Reading } from "../reading";
import { type Line, onNormalSides, signOfDebits } from "../signs";
import { bodyOf, headerPlaceOf, type Row, type Table, titlesOf, valuesIn } from "../table";
import { RunningTotals, totalLabel } from "../totals";

const TOTAL = /^((grand|sub|report)[ -]?)?totals?\b|\btotals?:?$|^jumlah\b/i;
const AS_OF = /\b(?:as (?:of|at|on)|at|ended|ending|through|to)[\s:]+(.+)/i;

/** The date that the amounts' own heading or the titles give, as in "As of Dec 31, 2025". */
function openingDateOf(table: Table, { choices, dates, found }: Reading): Day | undefined {
  if (choices.openingDate) return choices.openingDate;
  const place = { sheet: table.name, row: table.origin.row };
  const dated = [...bodyOf(table)].find((row) => dates.isDate(row.value("date")));
  if (dated) return dates.of(dated);
  const { figures = "" } = table;
  const monthEnd = lastDayOfMonthIn(figures);
  if (monthEnd) return monthEnd;
  // The titles date the report, which may not be the day of the figures that the user picked from it.
  const titles = [...(choices.figures ? [] : titlesOf(table).slice(1)), figures];
  const asOf = titles.flatMap((title) => AS_OF.exec(String(title))?.[1] ?? []);
  // A bare number in a title is a date only if it is too large to be a year.
  const bare = titles.filter((title) => typeof title === "string" || Number(title) > 9999);
  const stated = [figures, ...asOf, ...bare.toReversed()].find((title) => dates.isDate(title));
  if (stated !== undefined) return dates.at(stated, place);
  const message =
    "This trial balance does not give its date. At the end of which day were these the balances?";
  found.ask({ choice: "openingDate", message, answers: [], place });
  return undefined;
}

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
      place: row.place(),
    })),
    place,
  };
}

/** A trial balance, which becomes one opening entry. */
export function readTrialBalance(table: Table, reading: Reading): void {
  const { found } = reading;
  if (new Set(valuesIn([table], ["date"]).filter((value) => reading.dates.isDate(value))).size > 1) {
    const message =
      "This trial balance has rows for several dates, whose balances would be added up. Keep only one date's rows.";
    return found.report("problem", message, headerPlaceOf(table));
  }
  const date = openingDateOf(table, reading);
  const totals = new RunningTotals(found);
  const written: Line[] = [];
  let isBroken = false;
  for (const row of bodyOf(table)) {
    const account = row.account();
    if ((["debit", "credit", "amount", "balance"] as const).every((role) => row.text(role) === "")) {
      totals.startSection();
    } else if (isTotalRow(row)) totals.compare(row, statedSides(row, reading));
    else if (account === "") {
      found.report("problem", NO_ACCOUNT, row.place());
      isBroken = true;
    } else {
      const posted = postedBy(row, reading, totals);
      isBroken ||= posted === undefined;
      found.declareRow(row);
      for (const amount of posted ?? []) written.push({ account, amount, row });
    }
  }
  if (isBroken) return;
  const lines = withDebitsPositive(table, written, reading);
  const place = lines[0]?.row.place();
  if (date && place) found.entries.push(trialBalanceEntry(date, lines, place, found));
}
