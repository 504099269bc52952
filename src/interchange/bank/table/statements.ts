import { accountNamed } from "../fields";
import type { Notes } from "../notes";
import type { BankLine, BankStatement } from "../statement";
import { compareTotals, differs, reportTies } from "../ties";
import type { AccountRows } from "./accounts";
import { netOf, tieToBalances, type Convention } from "./convention";
import type { RowLine } from "./rows";
import { scoreOf } from "./running-balance";

const BACKWARDS =
  "The file's balance rises as money goes out, as a card's does. If this is no card, its signs or its columns for money in and out are the wrong way round.";

function bankLineOf(line: RowLine, convention: Convention): BankLine {
  const { date, description, check, place, fee } = line;
  return { date, amount: netOf(line, convention), ...(fee !== 0n && { fee }), description, check, place };
}

/** An account's lines in the file's order, tied to whatever balances and totals it gives. */
export function statementOf(
  rows: AccountRows,
  convention: Convention,
  isCard: boolean,
  notes: Notes,
): BankStatement {
  const { account, currency, digits, stated } = rows;
  const [held, owed] = [tieToBalances(rows, convention, 1n), tieToBalances(rows, convention, -1n)];
  const isOwed =
    scoreOf(owed.comparisons) > scoreOf(held.comparisons) && (isCard || !owed.comparisons.some(differs));
  const run = isOwed ? owed : held;

  const counted = new Set(run.lines);
  for (const line of rows.lines)
    if (line.doubt && !counted.has(line)) notes.leaveOut(line, line.doubt.reason);
  const lines = notes.withoutZeros(
    rows.lines.filter((line) => counted.has(line)).map((line) => bankLineOf(line, convention)),
  );
  const statement = { format: "table", ...accountNamed(account), currency, digits, lines } as const;
  if (!notes.isWhole) return statement;

  const totals = compareTotals(
    lines.map(({ amount }) => amount),
    stated,
  );
  if (stated.opening && run.comparisons.length === 0) {
    notes.report(
      "notice",
      "The opening balance is left out: no later balance is there to check it by.",
      stated.opening.place,
    );
  }
  const isBackwards = isOwed && !isCard;
  if (isBackwards) notes.report("warning", BACKWARDS, undefined, "outflows");
  const ties = reportTies([...run.comparisons, ...totals], digits, notes) && !isBackwards;
  // A card's balance may have either sign, so it only checks the lines.
  const [date, netDebit] = [
    lines
      .map((line) => line.date)
      .sort()
      .at(-1),
    stated.closing?.amount ?? run.balance,
  ];
  const isClosed = date !== undefined && netDebit !== undefined && !isCard && ties !== false;
  return { ...statement, closing: isClosed ? { date, netDebit } : undefined, ties };
}
