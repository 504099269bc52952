import { isDebitNormal, type Account } from "../../books/chart/model";
import type { GridRow } from "../../interchange/budget/read";
import { magnitude } from "../../kernel/amounts";
import { sum } from "../../kernel/balance";
import type { Money } from "../../values/money";

/** A row whose amounts are its own, with its account if that is known. */
export interface Detail {
  readonly row: GridRow;
  readonly account?: Account;
}

const TOTAL_LABEL = /^(sub-?|grand )?totals?\b|\b(sub-?)?totals?:?$/i;
const PROFIT_LABEL =
  /^(gross|net|operating)\b.*\b(profit|income|loss|margin|earnings|surplus|result|sales|revenue)|^(profit|surplus|ebit|(income|earnings) before)/i;

export const looksLikeProfit = ({ label }: GridRow): boolean => PROFIT_LABEL.test(label);

export function looksLikeTotal(row: GridRow): boolean {
  return row.label === "" || TOTAL_LABEL.test(row.label) || looksLikeProfit(row);
}

export function hasAmounts({ amounts, fault }: GridRow): boolean {
  return fault !== undefined || amounts.some(Boolean);
}

export function sumOfMonths({ amounts }: GridRow): Money {
  return sum(amounts.map((amount) => amount ?? 0n));
}

/** Rounding a row moves its sum by less than a unit, so each such row is allowed one. */
const slackOf = ({ isRounded }: GridRow): bigint => (isRounded ? 1n : 0n);

export function agreesWithOwnTotal(row: GridRow): boolean {
  return row.statedTotal === undefined || magnitude(sumOfMonths(row) - row.statedTotal) <= slackOf(row);
}

/** Whether the first few of the rows, however many, add up to the total. */
function someRunGives(
  total: GridRow,
  details: readonly Detail[],
  signOf: (detail: Detail) => bigint,
): boolean {
  const stated = total.statedTotal ?? sumOfMonths(total);
  let [running, slack] = [0n, slackOf(total)];
  return details.some((detail) => {
    running += signOf(detail) * sumOfMonths(detail.row);
    slack += slackOf(detail.row);
    return magnitude(running - stated) <= slack;
  });
}

/** Whether the row is the sum of those just above it or, as a profit is, their revenue less their expenses. */
export function totalsRowsAbove(total: GridRow, above: readonly Detail[]): boolean {
  const asProfit = (unplaced: bigint) => (detail: Detail) => {
    if (!detail.account) return unplaced;
    return isDebitNormal(detail.account.type) ? -1n : 1n;
  };
  const nearestFirst = above.toReversed();
  return [() => 1n, asProfit(-1n), asProfit(1n)].some((signOf) => someRunGives(total, nearestFirst, signOf));
}

/** Whether the row is the sum of the rows that it heads. */
export function totalsRowsUnder(total: GridRow, under: readonly GridRow[]): boolean {
  const slack = sum([total, ...under].map(slackOf));
  return under.length > 0 && magnitude(sum(under.map(sumOfMonths)) - sumOfMonths(total)) <= slack;
}
