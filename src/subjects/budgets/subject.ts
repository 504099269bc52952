import { OrderedMap } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { budget } from "./formulas";
import { budgetSections } from "./package";
import { budgetVsActual } from "./reports/against-actual";
import { budgetByMonth } from "./reports/by-month";
import { setBudget } from "./rules/set";
import { renameBudget, restoreBudget, withdrawBudget } from "./rules/upkeep";

export const budgets = {
  state: { budgets: OrderedMap() },
  rules: [setBudget, restoreBudget, renameBudget, withdrawBudget],
  reports: [budgetVsActual, budgetByMonth],
  packageSections: [budgetSections],
  formulas: { BUDGET: { ...budget, mostArguments: 5 } },
  carry,
  isUsed: (books) => !books.budgets.isEmpty(),
} satisfies Subject;
