// What the pane may use.
export { cellsOf, changesBetween, onNormalSide, totalsOf, type CellChange } from "./changes";
export { monthsBudgeted, versionName, yearsBudgeted } from "./lookup";
export {
  budgetNamed,
  latestBudget,
  versionNumbered,
  versionsOf,
  type Budget,
  type BudgetCell,
  type BudgetVersion,
} from "./rules/model";
export { amountsFrom, byRow, lastYearsActuals, spreadEvenly, withUplift } from "./start";
export { firstDayOf, monthAfter, monthInWords, monthOf, monthsFrom, type Month } from "../../values/month";
