import { magnitude } from "../../../kernel/amounts";
import type { Day } from "../../../values/day";
import { formatMoney, type Money } from "../../../values/money";
import type { Collector } from "../collector";
import {
  bestChecks,
  byAccount,
  type Check,
  checksOf,
  countHolding,
  reportChecks,
  type Step,
} from "../running-balance";
import type { Row } from "../table";
import type { CashRow } from "./rows";

export interface Opening {
  readonly row: Row;
  readonly account: string;
  readonly date: Day;
  readonly amount: Money;
  /** No row states it, but the first running balance has it in. */
  readonly isImplied: boolean;
}

export function stepsOf(
  rows: readonly CashRow[],
  moved = ({ written }: CashRow): Money | undefined => written,
): Step[] {
  return rows.map((each) => ({
    row: each.row,
    account: each.account,
    balance: each.balance,
    moved: moved(each) ?? 0n,
  }));
}

function countFollowing(rows: readonly CashRow[]): number {
  return countHolding(byAccount(stepsOf(rows)).flatMap((steps) => checksOf(steps)));
}

/** A sheet's rows from the oldest to the newest. */
export function oldestFirst(rows: readonly CashRow[]): readonly CashRow[] {
  const reversed = rows.toReversed();
  const [down, up] = [countFollowing(rows), countFollowing(reversed)];
  const dates = rows.flatMap(({ date }) => date ?? []);
  const isDescending =
    (dates[0] ?? "") > (dates.at(-1) ?? "") && dates.every((date, at) => date <= (dates[at - 1] ?? date));
  return up > down || (up === down && isDescending) ? reversed : rows;
}

/** The way that the balance went beside each amount without a sign, read in whichever order explains more rows. */
export function movesOfBalance(rows: readonly CashRow[]): Map<CashRow, Money> {
  const movesIn = (ordered: readonly CashRow[]): Map<CashRow, Money> => {
    const moves = new Map<CashRow, Money>();
    ordered.forEach((each, at) => {
      const before = ordered[at - 1]?.balance;
      const moved = before === undefined || each.balance === undefined ? 0n : each.balance - before;
      if (moved !== 0n && magnitude(moved) === each.written) moves.set(each, moved);
    });
    return moves;
  };
  const [down, up] = [movesIn(rows), movesIn(rows.toReversed())];
  return up.size > down.size ? up : down;
}

/** What the account began with, by the first balance that it prints. */
function openingOf(rows: readonly CashRow[]): Opening | undefined {
  const at = rows.findIndex(({ balance }) => balance !== undefined);
  const [first, stated] = [rows[0], rows[at]];
  const date = rows.find((each) => each.date)?.date;
  // A balance row below the first movement is only checked.
  if (!first || !stated || !date || (stated.kind !== "movement" && at > 0) || stated.kind === "closing")
    return undefined;
  const moved = rows.slice(0, at + 1).reduce((sum, { written }) => sum + written, 0n);
  const amount = (stated.balance ?? 0n) - moved;
  return { row: first.row, account: first.account, date, amount, isImplied: stated.kind === "movement" };
}

function checksFrom(opening: Money, rows: readonly CashRow[]): Check[] {
  let reached = opening;
  return rows.flatMap(({ kind, row, written, balance }) => {
    reached += written;
    if (balance === undefined) return [];
    // A balance carried down stands on the side that it makes up.
    const isOnOtherSide = kind === "closing" && magnitude(balance) === magnitude(reached);
    return { row, stated: isOnOtherSide ? reached : balance, reached };
  });
}

/** Checks every balance that the rows print, oldest first, and gives those that the cash accounts began with. */
export function tieBalances(rows: readonly CashRow[], found: Collector): Opening[] {
  const overall = bestChecks(stepsOf(rows), [1n]);
  const isOfAllAccounts = countHolding(overall) > countFollowing(rows) && byAccount(rows).length > 1;
  if (isOfAllAccounts) reportChecks(overall, found);
  return byAccount(rows).flatMap((all) => {
    const own = isOfAllAccounts ? all.slice(0, 1).filter(({ kind }) => kind === "opening") : all;
    const opening = openingOf(own);
    reportChecks(checksFrom(opening?.amount ?? 0n, own), found);
    if (!opening || opening.amount === 0n) return [];
    if (opening.isImplied) {
      const message = `The running balance shows that ${opening.account} began with ${formatMoney(opening.amount, found.digits)}, so that is brought forward.`;
      found.report("warning", message, opening.row.place());
    }
    return opening;
  });
}
