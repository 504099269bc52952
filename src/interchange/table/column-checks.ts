import { shorten } from "../../values/text";
import { isUnusable, whyUnusable } from "../formulas/unusable";
import type { Collector } from "./collector";
import { roughAmount } from "./guess/contents";
import { ACCOUNT_ROLES, AMOUNT_ROLES, isForOneColumn, repeatedHeadings, type Role } from "./headings";
import { textOf } from "./layout";
import { bodyOf, headerPlaceOf, headingsOf, letterOf, type Table, titlesOf } from "./table";

const IN_THOUSANDS = /\bin (thousands|millions|lakhs)\b|(^|\D)['’]000\b|(^|[^\w,.])000['’]?s\b/i;
const NAMING: readonly Role[] = [...ACCOUNT_ROLES, "entry", "dimension"];

/** A second date, description or category between the money in and the money out starts a table of its own. */
function reportTwoHalves(table: Table, found: Collector): boolean {
  const { roles } = table.layout;
  const headings = headingsOf(table);
  const [first = -1, second = -1] = [roles.indexOf("moneyIn"), roles.indexOf("moneyOut")].sort(
    (a, b) => a - b,
  );
  const repeats = repeatedHeadings(headings).flatMap(({ column, first: own }) =>
    isForOneColumn(roles[own]) ? column : [],
  );
  const isOwnHalf = (at: number): boolean => repeats.includes(at) || /\bdate\b/i.test(String(headings[at]));
  const column = headings.findIndex((_, at) => first < at && at < second && isOwnHalf(at));
  if (first < 0 || column < 0 || !roles.slice(0, first).includes("date")) return false;
  const message = `Receipts and payments stand side by side, the second from column ${letterOf(table, column)}. Import each side by itself.`;
  found.report("problem", message, headerPlaceOf(table), "columns");
  return true;
}

/** Figures in thousands would be posted as so many dollars. */
export function reportThousands(table: Table, found: Collector): void {
  const label = [...titlesOf(table).slice(1), ...headingsOf(table)].find((text) =>
    IN_THOUSANDS.test(String(text)),
  );
  if (label === undefined || table.layout.shape === "chart") return;
  const message = `“${shorten(String(label), 40)}” says that the amounts are not in whole units. Export them in full.`;
  found.report("problem", message, headerPlaceOf(table));
}

/** Reading one of two Amount columns would lose the other. True if that is so. */
export function reportRepeats(table: Table, found: Collector): boolean {
  const { roles } = table.layout;
  const headings = headingsOf(table);
  const repeat = repeatedHeadings(headings).find(({ column, first }) => {
    const isLost = !roles[column] && /date|account|debit|credit|amount|money/i.test(roles[first] ?? "");
    const differs = (): boolean => table.rows.some((row) => textOf(row[column]) !== textOf(row[first]));
    return isLost && differs();
  });
  if (!repeat) return reportTwoHalves(table, found);
  const { column, first } = repeat;
  const advice =
    roles[first] === "date"
      ? "If two tables stand side by side, import each by itself. If not, rename one."
      : "Rename one, or choose which is read.";
  const message = `Columns ${letterOf(table, first)} and ${letterOf(table, column)} are both headed "${textOf(headings[column])}". ${advice}`;
  found.report("problem", message, headerPlaceOf(table), "columns");
  return true;
}

/** An unquoted 1,375.00 splits in two, and would be read as 1. */
export function reportOverflow(table: Table, found: Collector): void {
  const width = headingsOf(table).length;
  for (const row of bodyOf(table)) {
    if (width === 0 || row.cells.slice(width).every((cell) => textOf(cell) === "")) continue;
    const message =
      "This row has more columns than the headings. Put quotes around any value that holds the separator.";
    found.report("problem", message, row.place());
  }
}

/** An error value where a posted row has its account, its entry's number or a tag would be taken for a name. */
export function reportUnusable(table: Table, found: Collector): void {
  for (const row of bodyOf(table)) {
    const column = table.layout.roles.findIndex(
      (role, at) => role && NAMING.includes(role) && isUnusable(row.cells[at]),
    );
    if (column < 0) continue;
    const isUsed =
      table.layout.shape === "chart" || AMOUNT_ROLES.some((each) => roughAmount(row.value(each)) !== 0n);
    if (isUsed) found.report("problem", whyUnusable(row.cells[column] ?? ""), row.place(column));
  }
}
