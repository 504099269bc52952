import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { checkDimensions } from "../../books/dimensions/checks";
import { currentTags } from "../../books/dimensions/lookup";
import type { Dimensions } from "../../books/dimensions/model";
import type { GridRow } from "../../interchange/budget/read";
import { outlineRows, type OutlinedRow } from "./outline";
import {
  hasAmounts,
  looksLikeProfit,
  looksLikeTotal,
  totalsRowsAbove,
  totalsRowsUnder,
  type Detail,
} from "./totals";

/** The user's choice for a row that isn't to be recorded. No account's code has a control character. */
export const LEAVE_OUT = "\0";

interface Verdict {
  readonly role: "account" | "total" | "leftOut" | "unplaced";
  readonly account?: Account;
  readonly dimensions?: Dimensions;
  /** Why the user has to decide about it, whether or not they have. */
  readonly doubt?: string;
  readonly suggestion?: Account;
  /** It is probably a total, so the sheet's other totals don't count it unless the user gives it an account. */
  readonly mayBeTotal?: boolean;
  /** No choice of account mends it. */
  readonly isFaulty?: boolean;
}

export interface PlacedRow extends Verdict, Pick<OutlinedRow, "row" | "key"> {}

const DOUBTS = {
  parent:
    "It may be the total of the rows under it, or an amount of its own. If it is a total, leave it out.",
  total:
    "It looks like a total, but the rows above it don't add up to it. Check them, and then leave it out.",
  unlabelled: "It has amounts but no account, and it isn't the total of the rows above it.",
};

/** A heading, an unused account of another chart, or a margin in percent. An account's typed zero does say something. */
function saysNothing({ row, match }: OutlinedRow): boolean {
  if (match.account) return !hasAmounts(row) && !row.amounts.includes(0n);
  return !hasAmounts(row) || (looksLikeTotal(row) && row.label.includes("%"));
}

function judge(
  { row, match, heading, under, headsSubaccounts }: OutlinedRow,
  above: readonly Detail[],
): Verdict {
  const { account } = match;
  const addsUp = totalsRowsUnder(row, under);
  // A parent may well have the same amount as its one subaccount.
  if (addsUp && (!account || account.header || under.length > 1)) return { role: "total" };
  if (addsUp || headsSubaccounts)
    return { role: "unplaced", doubt: DOUBTS.parent, suggestion: account, mayBeTotal: true };
  if (match.account) return { role: "account", account };
  if (!looksLikeTotal(row))
    return { role: "unplaced", doubt: match.reason, suggestion: match.suggestion ?? heading };
  if (totalsRowsAbove(row, above)) return { role: "total" };
  return { role: "unplaced", doubt: row.label ? DOUBTS.total : DOUBTS.unlabelled, mayBeTotal: true };
}

function withChoice(books: Books, row: GridRow, verdict: Verdict, choice = ""): Verdict {
  if (verdict.role === "total") return verdict;
  const tags = Object.fromEntries([...row.tags].filter(([, value]) => value !== ""));
  const fault = row.fault ?? checkDimensions(books, tags, "dimensions")[0]?.message;
  const role = choice === LEAVE_OUT ? "leftOut" : "unplaced";
  if (fault !== undefined) return { role, doubt: fault, isFaulty: true, mayBeTotal: verdict.mayBeTotal };
  const account = verdict.account ?? books.chart.get(choice);
  if (!account) return { ...verdict, role };
  return { ...verdict, role: "account", account, dimensions: currentTags(books, tags) };
}

/** What each row with amounts is. A row is passed over as a total only if it adds up, so none is lost for its label's sake. */
export function placeRows(
  books: Books,
  rows: readonly GridRow[],
  choices: ReadonlyMap<string, string>,
  isOwnSheet: boolean,
): PlacedRow[] {
  const placed: PlacedRow[] = [];
  const details: Detail[] = [];
  let isAnyUnplaced = false;
  for (const outlined of outlineRows(books.chart, rows, isOwnSheet).filter((each) => !saysNothing(each))) {
    const { row, key } = outlined;
    const verdict = withChoice(books, row, judge(outlined, details), choices.get(key));
    const { role, account, mayBeTotal } = verdict;
    if (account || (role !== "total" && !mayBeTotal)) details.push({ row, account });
    // A profit can't be checked until it is known which of the rows above it are revenue.
    if (isAnyUnplaced && role === "unplaced" && mayBeTotal && looksLikeProfit(row)) continue;
    isAnyUnplaced ||= role === "unplaced";
    placed.push({ row, key, ...verdict });
  }
  return placed;
}
