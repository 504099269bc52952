import type { Books } from "../../books/books";
import { ancestorsOf, type Account } from "../../books/chart/model";
import { checkDimensions } from "../../books/dimensions/checks";
import { currentTags } from "../../books/dimensions/lookup";
import type { Dimensions } from "../../books/dimensions/model";
import type { GridRow } from "../../interchange/budget/read";
import { accountMatcher, type AccountMatch } from "./accounts";
import { looksLikeProfit, looksLikeTotal, totalsRowsAbove, totalsRowsUnder, type Detail } from "./totals";

/** The user's choice for a row that isn't to be recorded. No account's code has a control character. */
export const LEAVE_OUT = "\0";

export interface PlacedRow {
  readonly row: GridRow;
  /** What a choice is kept under. It outlasts rows being inserted above. */
  readonly key: string;
  readonly role: "account" | "total" | "leftOut" | "unplaced";
  readonly account?: Account;
  readonly dimensions?: Dimensions;
  /** Why the user has to decide about it, whether or not they have. */
  readonly doubt?: string;
  readonly suggestion?: Account;
  /** No choice of account mends it. */
  readonly isFaulty?: boolean;
}

interface Matched {
  readonly row: GridRow;
  readonly key: string;
  readonly match: AccountMatch;
}

type Verdict = Omit<PlacedRow, "row" | "key">;

/** A margin or a growth rate, which is no amount. */
const isPercent = ({ label }: GridRow): boolean => /%/.test(label);
const hasAmounts = ({ amounts, fault }: GridRow): boolean => fault !== undefined || amounts.some(Boolean);

function matchRows(books: Books, rows: readonly GridRow[], isOwnSheet: boolean): Matched[] {
  const matchOf = accountMatcher(books.chart, isOwnSheet);
  const seen = new Map<string, number>();
  const headings: GridRow[] = [];
  return rows.map((row) => {
    while ((headings.at(-1)?.depth ?? -1) >= row.depth) headings.pop();
    const match = matchOf(row.label, headings.at(-1)?.label);
    headings.push(row);
    const count = (seen.get(row.label) ?? 0) + 1;
    seen.set(row.label, count);
    return { row, key: `${count} ${row.label}`, match };
  });
}

/** The rows that follow it and are indented under it or are of its subaccounts, less those that head others. */
function rowsUnder({ chart }: Books, [head, ...following]: readonly Matched[]): GridRow[] {
  const isUnder = (above: Matched | undefined, { row, match }: Matched): boolean =>
    above !== undefined &&
    (row.depth > above.row.depth ||
      (match.account !== undefined &&
        ancestorsOf(chart, match.account).some((each) => each === above.match.account)));
  const end = following.findIndex((each) => !isUnder(head, each));
  const under = following.slice(0, end < 0 ? undefined : end);
  const isLeaf = (each: Matched, at: number): boolean =>
    !under.slice(at + 1, at + 2).some((next) => isUnder(each, next));
  return under
    .filter((each, at) => isLeaf(each, at) && (each.match.account || !looksLikeTotal(each.row)))
    .map(({ row }) => row)
    .filter(hasAmounts);
}

/** The tags in the books' spelling, or the reason why one isn't theirs. */
function tagsOf(books: Books, { tags }: GridRow): Dimensions | string {
  const typed = Object.fromEntries([...tags].filter(([, value]) => value !== ""));
  return checkDimensions(books, typed, "dimensions")[0]?.message ?? currentTags(books, typed) ?? {};
}

function judge({ row, match }: Matched, above: readonly Detail[], under: readonly GridRow[]): Verdict {
  const { account } = match;
  if (totalsRowsUnder(row, under)) {
    if (!account || account.header || under.length > 1) return { role: "total" };
    const doubt = "It equals the row under it, so it may be that row's subtotal. If it is, leave it out.";
    return { role: "unplaced", doubt, suggestion: account };
  }
  if (match.account) return { role: "account", account };
  if (!looksLikeTotal(row)) return { role: "unplaced", doubt: match.reason, suggestion: match.suggestion };
  if (totalsRowsAbove(row, above)) return { role: "total" };
  const doubt = row.label
    ? "It looks like a total, but the rows above it don't add up to it. Check them, and then leave it out."
    : "It has amounts but no account, and it isn't the total of the rows above it.";
  return { role: "unplaced", doubt };
}

function withChoice(books: Books, row: GridRow, verdict: Verdict, choice = ""): Verdict {
  if (verdict.role === "total") return verdict;
  const dimensions = tagsOf(books, row);
  if (row.fault !== undefined || typeof dimensions === "string") {
    const doubt = row.fault ?? String(dimensions);
    return { role: choice === LEAVE_OUT ? "leftOut" : "unplaced", doubt, isFaulty: true };
  }
  if (verdict.role === "account") return { ...verdict, dimensions };
  const account = books.chart.get(choice);
  if (account) return { ...verdict, role: "account", account, dimensions };
  return choice === LEAVE_OUT ? { ...verdict, role: "leftOut" } : verdict;
}

/**
 * What each row with amounts is. A row is passed over as a total only if it adds up, so none is lost for its
 * label's sake. On our own sheet, a parent's row is never a total.
 */
export function placeRows(
  books: Books,
  rows: readonly GridRow[],
  choices: ReadonlyMap<string, string>,
  isOwnSheet: boolean,
): PlacedRow[] {
  const matched = matchRows(books, rows, isOwnSheet);
  const placed: PlacedRow[] = [];
  const details: Detail[] = [];
  for (const [index, each] of matched.entries()) {
    const { row, key, match } = each;
    const saysNothing = !hasAmounts(row) && !(match.account && row.amounts.includes(0n));
    if (saysNothing || (!match.account && looksLikeTotal(row) && isPercent(row))) continue;
    const mayHead = hasAmounts(row) && !(isOwnSheet && match.account);
    const under = mayHead ? rowsUnder(books, matched.slice(index)) : [];
    const verdict = withChoice(books, row, judge(each, details, under), choices.get(key));
    const isDetail =
      verdict.role === "account" ||
      (verdict.role !== "total" && !looksLikeTotal(row) && !totalsRowsUnder(row, under));
    if (isDetail) details.push({ row, account: verdict.account });
    // A profit can't be checked until it is known which of the rows above it are revenue.
    const mustWait = verdict.role === "unplaced" && looksLikeProfit(row) && !isDetail;
    if (!(mustWait && placed.some(({ role }) => role === "unplaced"))) placed.push({ row, key, ...verdict });
  }
  return placed;
}
