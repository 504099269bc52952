import { ancestorsOf, type Account, type Chart } from "../../books/chart/model";
import type { GridRow } from "../../interchange/budget/read";
import { accountMatcher, type AccountMatch } from "./accounts";
import { hasAmounts, looksLikeTotal } from "./totals";

/** A row with its account, and its place among the headings and subaccounts of its sheet. */
export interface OutlinedRow {
  readonly row: GridRow;
  /** What a choice about it is kept under. It outlasts rows being inserted above. */
  readonly key: string;
  readonly match: AccountMatch;
  /** The account of the row that it is indented under. */
  readonly heading?: Account;
  /** The rows that it could be the total of. */
  readonly under: readonly GridRow[];
  /** Some of those are of its own subaccounts. */
  readonly headsSubaccounts: boolean;
}

type Matched = Omit<OutlinedRow, "under" | "headsSubaccounts">;

function matchRows(chart: Chart, rows: readonly GridRow[], trustsCodes: boolean): Matched[] {
  const matchOf = accountMatcher(chart, trustsCodes);
  const seen = new Map<string, number>();
  const headings: Matched[] = [];
  return rows.map((row) => {
    while ((headings.at(-1)?.row.depth ?? -1) >= row.depth) headings.pop();
    const above = headings.at(-1);
    const count = (seen.get(row.label) ?? 0) + 1;
    seen.set(row.label, count);
    const match = matchOf(row.label, above?.row.label);
    const matched = { row, key: `${count} ${row.label}`, match, heading: above?.match.account };
    headings.push(matched);
    return matched;
  });
}

function isSubaccount(chart: Chart, { match: { account } }: Matched, head: Matched): boolean {
  return account !== undefined && ancestorsOf(chart, account).some((each) => each === head.match.account);
}

function isUnder(chart: Chart, each: Matched | undefined, head: Matched): each is Matched {
  return each !== undefined && (each.row.depth > head.row.depth || isSubaccount(chart, each, head));
}

/** "Total 6100 Utilities" after a parent's rows shows that the parent's own row is no total. */
function isTotalOf(head: Matched, next: Matched | undefined): boolean {
  const name = (head.match.account?.name ?? head.row.label).toLowerCase();
  return next !== undefined && looksLikeTotal(next.row) && next.row.label.toLowerCase().includes(name);
}

/** The rows that follow it and are indented under it or are of its subaccounts, less their own headings and totals. */
function rowsUnder(chart: Chart, rows: readonly Matched[], head: Matched, start: number): Matched[] {
  let end = start;
  while (isUnder(chart, rows[end], head)) end++;
  if (head.match.account && isTotalOf(head, rows[end])) return [];
  const run = rows.slice(start, end);
  return run.filter(
    (each, at) =>
      hasAmounts(each.row) &&
      !isUnder(chart, run[at + 1], each) &&
      (each.match.account || !looksLikeTotal(each.row)),
  );
}

/** On our own sheet, a code is ours whatever name follows it, and an account's row is never a total. */
export function outlineRows(chart: Chart, rows: readonly GridRow[], isOwnSheet: boolean): OutlinedRow[] {
  const matched = matchRows(chart, rows, isOwnSheet);
  return matched.map((head, at) => {
    const mayBeTotal = hasAmounts(head.row) && !(isOwnSheet && head.match.account);
    const under = mayBeTotal ? rowsUnder(chart, matched, head, at + 1) : [];
    const headsSubaccounts = under.some((each) => isSubaccount(chart, each, head));
    return { ...head, under: under.map(({ row }) => row), headsSubaccounts };
  });
}
