import { magnitude } from "../../../kernel/amounts";
import { sum } from "../../../kernel/balance";
import type { Value } from "../../../values/cell";
import { ACCOUNT_ROLES, AMOUNT_ROLES, type Role, rolesOfHeadings } from "../headings";
import { type Rows, textOf } from "../layout";
import { most, roughAmount } from "./contents";

type Cells = readonly Value[];

const SIDES: readonly Role[] = ["debit", "credit", "moneyIn", "moneyOut", "debitAccount", "creditAccount"];
const SAMPLE_ROWS = 500;
export const PIVOT_HEADING = /^(sum|count) of |^(row|column) labels$/i;

const isFilled = (value: Value | undefined): boolean => textOf(value) !== "";

function hasAny(roles: readonly (Role | undefined)[], wanted: readonly Role[]): boolean {
  return roles.some((role) => role !== undefined && wanted.includes(role));
}

/** The first of each run of empty columns that has filled ones on both sides. */
function gapsIn(rows: Rows): number[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const filled = Array.from({ length: width }, (_, column) => rows.some((row) => isFilled(row[column])));
  return filled.flatMap((is, column) =>
    !is && filled[column - 1] && filled.includes(true, column) ? column : [],
  );
}

/** Whether the figures beyond the gap repeat or split each row's amount, as a cashbook's analysis columns do. */
function sharesFigures(lines: Rows, amountColumns: readonly number[], gap: number): boolean {
  return most(lines, (cells: Cells) => {
    const own = amountColumns.map((column) => magnitude(roughAmount(cells[column])));
    const beyond = cells.slice(gap).map((value) => magnitude(roughAmount(value)));
    return [...beyond, sum(beyond)].some((figure) => figure !== 0n && own.includes(figure));
  });
}

function standsApart(headings: readonly string[], body: Rows, gap: number): boolean {
  const [left, right] = [rolesOfHeadings(headings.slice(0, gap)), rolesOfHeadings(headings.slice(gap))];
  const amountColumns = left.flatMap((role, at) =>
    role && role !== "balance" && AMOUNT_ROLES.includes(role) ? at : [],
  );
  const isWhole = amountColumns.length > 0 && hasAny(left, ["date", ...ACCOUNT_ROLES]);
  // Two tables with dates are both books, and neither may be left out.
  if (!isWhole || right.includes("date")) return false;
  if (headings.slice(gap).some((heading) => PIVOT_HEADING.test(heading))) return true;

  // Money out beyond the gap, or the credits, are the table's own other half.
  if (right.some((role) => role && SIDES.includes(role) && !left.includes(role))) return false;
  const beyond = headings.slice(gap).filter(Boolean);
  const lines = body.filter((cells) => amountColumns.some((column) => roughAmount(cells[column]) !== 0n));
  const isAligned = lines.filter((cells) => cells.slice(gap).some(isFilled)).length * 10 >= lines.length * 9;
  if (beyond.length === 0) return !(isAligned && sharesFigures(lines, amountColumns, gap));

  const accountRoles = right.filter((role) => role && ACCOUNT_ROLES.includes(role));
  const repeatsAccounts = accountRoles.some((role) => left.includes(role));
  // One column alone, such as Category, is a list only if the table has its own.
  return repeatsAccounts || (accountRoles.length > 0 && beyond.length > 1 && !isAligned);
}

/** The empty column beyond which a list, a summary or a pivot table stands beside the table, if one does. */
export function sideTableGap(headings: readonly string[], body: Rows): number | undefined {
  const sample = body.slice(0, SAMPLE_ROWS);
  const gaps = gapsIn([headings, ...sample]);
  // QuickBooks Desktop's workbooks have an empty column between every two.
  const isSpacer = (gap: number): boolean =>
    gaps.includes(gap - 2) || (gaps.includes(gap + 2) && gaps.includes(gap + 4));
  return gaps.find((gap) => !isSpacer(gap) && standsApart(headings, sample, gap));
}
