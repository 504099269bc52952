import type { Day } from "../../values/day";
import type { SourceLine } from "../source";
import { NO_ACCOUNT, postedBy, statedSides } from "./journal";
import type { Reading } from "./reading";
import { bodyOf, type Table, titlesOf } from "./table";
import { isBareTotal, RunningTotals, totalLabel } from "./totals";

/** A chart of accounts. Its balances, if it has any, are not read. */
export function readChart(table: Table, { found }: Reading): void {
  const namesOnly = table.layout.roles.filter(Boolean).length === 1;
  for (const row of bodyOf(table)) {
    const isFooter = !namesOnly && row.texts().length === 1 && /\bbasis\b|\d:\d\d/i.test(row.texts().join());
    if (row.account() !== "" && !isBareTotal(row.account()) && !isFooter) found.declareRow(row);
  }
  if (table.layout.roles.includes("balance")) {
    found.report("notice", `${table.name} is read as a chart of accounts, without its balances.`);
  }
}

/** The date that the titles give, as in "As of Dec 31, 2025". */
function openingDateOf(table: Table, { choices, dates, found }: Reading): Day | undefined {
  if (choices.openingDate) return choices.openingDate;
  const place = { sheet: table.name, row: table.origin.row };
  const titles = titlesOf(table).slice(1);
  const asOf = titles.flatMap(
    (title) => /\b(?:as (?:of|at)|at|ended|ending)\s+(.+)/i.exec(String(title))?.[1] ?? [],
  );
  // A bare number in a title is a date only if it is too large to be a year.
  const bare = titles.filter((title) => typeof title === "string" || Number(title) > 9999);
  const stated = [...asOf, ...bare.toReversed()].find((title) => dates.isDate(title));
  if (stated !== undefined) return dates.at(stated, place);
  const message =
    "This trial balance does not give its date. At the end of which day were these the balances?";
  found.ask({ choice: "openingDate", message, answers: [], place });
  return undefined;
}

/** A trial balance, which becomes one opening entry. */
export function readTrialBalance(table: Table, reading: Reading): void {
  const { found } = reading;
  const date = openingDateOf(table, reading);
  const totals = new RunningTotals(found);
  const lines: SourceLine[] = [];
  let isBroken = false;
  for (const row of bodyOf(table)) {
    if ((["debit", "credit", "amount", "balance"] as const).every((role) => row.text(role) === "")) continue;
    const [account, label] = [row.account(), totalLabel(row)];
    const isTotal =
      account === ""
        ? label !== undefined || row.text("debit") === row.text("credit")
        : /^(grand |sub-?)?totals?\b/i.test(account);
    if (isTotal) {
      totals.compare(row, statedSides(row, reading));
      continue;
    }
    if (account === "") {
      found.report("problem", NO_ACCOUNT, row.place());
      isBroken = true;
      continue;
    }
    const posted = postedBy(row, reading, totals);
    isBroken ||= posted === undefined;
    found.declareRow(row);
    for (const amount of posted ?? [])
      lines.push({ account, amount: found.decimal(amount), place: row.place() });
  }
  const place = lines[0]?.place;
  if (date && place && !isBroken)
    found.entries.push({ date, memo: "Opening balances", opening: true, isTrialBalance: true, lines, place });
}
