import { groupsOf, runsBy } from "../../values/lists";
import type { Money } from "../../values/money";
import type { Collector } from "./collector";
import type { Row } from "./table";

/** A row's effect on a balance, and the balance that the row prints. */
export interface Step {
  readonly row: Row;
  readonly account: string;
  readonly moved: Money;
  readonly balance?: Money;
}

export interface Check {
  readonly row: Row;
  readonly stated: Money;
  readonly reached: Money;
}

const holds = ({ stated, reached }: Check): boolean => stated === reached;

/** Each printed balance after the first, beside what the one before it and the rows between them come to. */
export function checksOf(steps: readonly Step[], sign = 1n): Check[] {
  const checks: Check[] = [];
  let reached: Money | undefined;
  for (const { row, moved, balance } of steps) {
    if (reached !== undefined) reached += sign * moved;
    if (balance === undefined) continue;
    if (reached !== undefined) checks.push({ row, stated: balance, reached });
    reached = balance;
  }
  return checks;
}

export function countHolding(checks: readonly Check[]): number {
  return checks.filter(holds).length;
}

/** The first of the readings in which the balances that follow most outnumber those that don't. */
function best(readings: readonly Check[][]): Check[] {
  const scores = readings.map((checks) => 2 * countHolding(checks) - checks.length);
  return readings[scores.indexOf(Math.max(...scores))] ?? [];
}

export function byAccount<Item extends { readonly account: string }>(
  items: readonly Item[],
): [Item, ...Item[]][] {
  return groupsOf(items, ({ account }) => account);
}

/** Each unbroken run of one account's rows, as in a ledger that lists the accounts again for each year. */
function runsOf(steps: readonly Step[]): Step[][] {
  return runsBy(steps, ({ account }) => account);
}

/** A running balance is of each account's rows or of them all, downwards or upwards, on one of the `signs`. */
export function bestChecks(steps: readonly Step[], signs: readonly bigint[]): Check[] {
  const checked = (some: readonly Step[]): Check[] => best(signs.map((sign) => checksOf(some, sign)));
  const usual = byAccount(steps).flatMap(checked);
  if (countHolding(usual) === usual.length && usual.length * 2 > steps.length) return usual;
  const groupings = [steps, steps.toReversed()].flatMap((ordered) => [
    byAccount(ordered),
    runsOf(ordered),
    [ordered],
  ]);
  return best(groupings.map((lists) => lists.flatMap(checked)));
}

export function mostlyHold(checks: readonly Check[]): boolean {
  return countHolding(checks) * 2 >= checks.length;
}

/** Sets the first balance that doesn't follow beside what the rows come to, or else the last one. */
export function reportChecks(checks: readonly Check[], found: Collector): void {
  const check = checks.find((each) => !holds(each)) ?? checks.at(-1);
  if (check) found.balance(check.stated, check.reached, check.row.place(check.row.column("balance")));
}
