import type { ReactElement } from "react";
import { countOf, moneyOf, shorten } from "../../src/api";
import { sumOfMonths, type BudgetGrid, type BudgetPlan, type PlacedRow } from "../../src/session/budgets/api";
import { tagsKey } from "../../src/subjects/budgets/api";
import { Note } from "../kit/layout";
import { useBooks } from "../kit/session";

const MOST_NAMED = 6;

function listed(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}

const rowNumbers = (rows: readonly PlacedRow[]): string =>
  `${rows.length === 1 ? "row" : "rows"} ${listed(rows.map(({ row }) => String(row.row + 1)))}`;

function repeatedRows(rows: readonly PlacedRow[]): PlacedRow[] {
  const seen = new Set<string>();
  return rows.filter(({ account, dimensions }) => {
    const key = tagsKey(dimensions) + account?.code;
    return seen.has(key) || !seen.add(key);
  });
}

/** Whatever was done to the sheet's figures on the way in. */
function remarksOn({ layout }: BudgetGrid, { rows }: BudgetPlan): string[] {
  const placed = rows.filter(({ role }) => role === "account");
  const about = (some: readonly PlacedRow[], remark: string): string[] =>
    some.length > 0 ? [`${remark}: ${rowNumbers(some)}.`] : [];
  return [
    ...about(
      rows.filter(({ role }) => role === "total"),
      "The sheet's own totals agree",
    ),
    ...about(
      placed.filter(({ row }) => row.isSpread),
      "Spread evenly over the months",
    ),
    ...about(
      placed.filter(({ row }) => row.isRounded),
      "Fractions are rounded, keeping each row's total",
    ),
    ...about(repeatedRows(placed), "Added to an earlier row of the same account"),
    ...(layout.unread.length > 0
      ? [`Columns that aren't read: ${listed(layout.unread.map((each) => shorten(each, 30)))}.`]
      : []),
  ];
}

export function SheetRemarks({
  grid,
  plan,
}: {
  readonly grid: BudgetGrid;
  readonly plan: BudgetPlan;
}): ReactElement {
  const books = useBooks();
  const untied = plan.untied.map(
    (row) =>
      `row ${row.row + 1} adds up to ${moneyOf(books, sumOfMonths(row))} and says ${moneyOf(books, row.statedTotal ?? 0n)}`,
  );
  return (
    <>
      {untied.length > 0 && (
        <Note intent="warning" title={`The Total column is off in ${countOf(untied.length, "row")}`}>
          {`It is the months that are recorded: ${listed(untied)}.`}
        </Note>
      )}
      {remarksOn(grid, plan).map((remark) => (
        <p key={remark} className="quiet">
          {remark}
        </p>
      ))}
    </>
  );
}
