// What the pane may use.
export type { BudgetGrid, GridChoices, GridQuestion, GridReading } from "../../interchange/budget/read";
export { LEAVE_OUT, type PlacedRow } from "./place-rows";
export { planBudget, type BudgetPlan, type PlanChoices } from "./plan";
export { sheetStatus } from "./status";
export { drawBudgetSheet, findBudgetSheets, writeChosenAccounts } from "./sheet";
export { fileSources, readSource, sheetSource, type BudgetSource } from "./sources";
export { sumOfMonths } from "./totals";
