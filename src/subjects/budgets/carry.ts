import { KEPT, type Carry } from "../carry";
import { versionsOf, type BudgetVersion } from "./rules/model";

function settingOf({ cells }: BudgetVersion): string[] {
  return [...cells].map(([key, { netDebit }]) => `${key} ${netDebit}`).sort();
}

/** Every version goes along, with who recorded it and when, so that its number means the same in both workbooks. */
export const carry: Carry = {
  commands: { setBudget: KEPT, restoreBudget: KEPT, renameBudget: KEPT, withdrawBudget: KEPT },
  settings: ({ budgets }) =>
    [...budgets.values()].map((budget) => [
      `The budget ${budget.name}`,
      { isWithdrawn: budget.isWithdrawn, versions: versionsOf(budget).map(settingOf) },
    ]),
};
