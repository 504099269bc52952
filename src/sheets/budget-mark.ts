import type { Headed } from "../journal/locate";
import { valueOf } from "../values/cell";

export const BUDGET_MARK = "Budget for Witness Books";
export const BUDGET_NAME_LABEL = "Name of the budget";

export function isBudgetSheet({ rows }: Headed): boolean {
  return rows.some((cells) => cells.includes(BUDGET_MARK));
}

/** The budget that the sheet is for. It is empty if the name was deleted. */
export function budgetNameOn({ rows }: Headed): string {
  const cells = rows.find((each) => each.includes(BUDGET_NAME_LABEL)) ?? [];
  const name = cells.slice(cells.indexOf(BUDGET_NAME_LABEL) + 1).find((cell) => cell !== "");
  return String(valueOf(name)).trim();
}
