import type { ReactElement } from "react";
import { moneyOf, shorten, type Books } from "../../src/api";
import { sumOfMonths, type BudgetGrid, type BudgetPlan, type PlacedRow } from "../../src/session/budgets/api";
import { Note } from "../kit/layout";
import { useBooks } from "../kit/session";

const MOST_NAMED = 6;

/** A sentence that names the first few, or none when there is nothing to name. */
function naming(remark: string, names: readonly string[]): string[] {
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "";
  return names.length > 0 ? [`${remark} ${names.slice(0, MOST_NAMED).join(", ")}${more}.`] : [];
}

function namingRows(remark: string, rows: readonly PlacedRow[]): string[] {
  const numbers = rows.map(({ row }) => String(row.row + 1));
  return naming(`${remark}: ${rows.length === 1 ? "row" : "rows"}`, numbers);
}

/** What may be a mistake on the sheet, and has to be confirmed. */
export function warningsOn(books: Books, { untied, repeated }: BudgetPlan): string[] {
  const differences = untied.map((row) => {
    const [months, total] = [sumOfMonths(row), row.statedTotal ?? 0n].map((amount) => moneyOf(books, amount));
    return `row ${row.row + 1} adds up to ${months} and says ${total}`;
  });
  return [
    ...naming("The months are recorded, though the Total column differs:", differences),
    ...namingRows("Added to an earlier row of the same account", repeated),
  ];
}

/** Whatever else was done to the sheet's figures on the way in. */
function remarksOn({ layout }: BudgetGrid, { rows }: BudgetPlan): string[] {
  const totals = rows.filter(({ role }) => role === "total");
  const spread = rows.filter(({ account, row }) => account && row.isSpread);
  const rounded = rows.filter(({ account, row }) => account && row.isRounded);
  const unread = layout.unread.map((heading) => shorten(heading, 30));
  return [
    ...namingRows("The sheet's own totals agree", totals),
    ...namingRows("Spread evenly over the months", spread),
    ...namingRows("Fractions are rounded, keeping each row's total", rounded),
    ...naming("Columns that aren't read:", unread),
  ];
}

interface SheetRemarksProps {
  readonly grid: BudgetGrid;
  readonly plan: BudgetPlan;
}

export function SheetRemarks({ grid, plan }: SheetRemarksProps): ReactElement {
  return (
    <>
      {warningsOn(useBooks(), plan).map((warning) => (
        <Note key={warning} intent="warning">
          {warning}
        </Note>
      ))}
      {remarksOn(grid, plan).map((remark) => (
        <p key={remark} className="quiet">
          {remark}
        </p>
      ))}
    </>
  );
}
