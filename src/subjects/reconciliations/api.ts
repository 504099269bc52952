// What the pane may use.
export { bankAccounts } from "./accounts";
export { movementsIn } from "./movements";
export { openItems } from "./open-items";
export { hasReport } from "./report";
export {
  asOnStatement,
  beginningBalance,
  clearedBalance,
  latestReconciliation,
  reconciledOf,
  totalOf,
} from "./rules/items";
export type { Reconciliation } from "./rules/model";
export { reconciliationStatuses, statusOf, type ReconciliationStatus } from "./status";
