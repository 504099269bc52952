import { Map } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { accountsReconciled } from "./checklist";
import { postedIntoReconciled, reconciliationsDue } from "./home";
import { reconciledLinesDisturbed } from "./input-checks/reconciled-lines";
import { reconciliationSections } from "./package";
import { reconciliation } from "./report";
import { reconcile, reconciledAccountsKeepStatements, undoReconciliation } from "./rules/commands";

export const reconciliations = {
  state: { reconciled: Map() },
  rules: [reconcile, undoReconciliation],
  accountGuards: [reconciledAccountsKeepStatements],
  cautions: [reconciledLinesDisturbed],
  reports: [reconciliation],
  packageSections: [reconciliationSections],
  checklistItems: [accountsReconciled],
  homeItems: [postedIntoReconciled, reconciliationsDue],
  carry,
} satisfies Subject;
