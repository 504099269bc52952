import type { Value } from "../../../values/cell";
import { pairsOfSides, PERIOD, type Role, rolesOfHeadings } from "../headings";
import { countKnown, findHeader, HEADER_SEARCH_ROWS, type Rows, textOf } from "../layout";
import { looksLikeAmount, looksLikeDate } from "./contents";

type Cells = readonly Value[];

export interface Header {
  readonly headings: readonly string[];
  readonly roles: readonly (Role | undefined)[];
}

const UNIT = /^\(?(\p{Sc}|USD|EUR|GBP|Rs\.?|-)\)?$/u;

function filled(cells: Cells): string[] {
  return cells.map(textOf).filter(Boolean);
}

/** Each lower heading after the one above it. A heading that is merged over several columns stands in the first. */
function stack(upper: Cells, lower: Cells): string[] {
  let above = "";
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [own, below] = [textOf(upper[column]), textOf(lower[column])];
    if (own !== "" || below === "") above = own;
    return [above, UNIT.test(below) ? "" : below].filter(Boolean).join(" ");
  });
}

/** A column has the role that its two headings name together, else the lower's, else the upper's. */
function joined(upper: Cells, lower: Cells): Header {
  const headings = stack(upper, lower);
  const roles = rolesOfHeadings(headings);
  for (const row of [lower, upper]) {
    rolesOfHeadings(row).forEach((role, column) => {
      if (!roles[column] && !roles.includes(role)) roles[column] = role;
    });
  }
  return { headings, roles };
}

/** Whether headings over amounts repeat, so that only the row above can tell them apart. */
function hasSeveralSets(cells: Cells): boolean {
  return pairsOfSides(cells).length > 1 || filled(cells).filter((text) => /^balance$/i.test(text)).length > 1;
}

/** Whether a row goes on with the headings above it, as Debit and Credit do under Amount. */
function continuesHeadings(upper: Cells, lower: Cells): boolean {
  const texts = filled(lower);
  if (texts.length === 0 || filled(upper).length < 2) return false;
  if (texts.every((text) => UNIT.test(text)) || hasSeveralSets(lower)) return true;
  if (
    texts.length < 2 ||
    countKnown(upper) === 0 ||
    lower.some((value) => looksLikeAmount(value) || looksLikeDate(value))
  ) {
    return false;
  }
  const [together, alone] = [rolesOfHeadings(stack(upper, lower)), rolesOfHeadings(lower)];
  const known = lower.filter((value, column) => textOf(value) !== "" && (together[column] ?? alone[column]));
  return known.length * 3 > texts.length * 2;
}

/** "Account", followed by years. */
function headsPeriods(cells: Cells): boolean {
  return rolesOfHeadings(cells).includes("account") && filled(cells).some((text) => PERIOD.test(text));
}

/** The last row of the headings. -1 if there are none. */
export function guessHeaderRow(rows: Rows): number {
  const { row } = findHeader(rows);
  if (row < 0) return rows.slice(0, HEADER_SEARCH_ROWS).findIndex(headsPeriods);
  const [found, below] = [rows[row], rows[row + 1]];
  return found && below && continuesHeadings(found, below) ? row + 1 : row;
}

/** The headings that end on a row, with the roles that they name. */
export function headerAt(rows: Rows, headerRow: number): Header {
  const [upper = [], lower = []] = [rows[headerRow - 1], rows[headerRow]];
  const alone = { headings: lower.map(textOf), roles: rolesOfHeadings(lower) };
  if (!continuesHeadings(upper, lower)) return alone;
  const both = joined(upper, lower);
  const saysMore = hasSeveralSets(lower) || both.roles.some((role) => !alone.roles.includes(role));
  return saysMore ? both : alone;
}
