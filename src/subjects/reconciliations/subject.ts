import { Map } from "immutable";
import type { Subject } from "../subject";
import { reconcile, reconciledAccountsKeepStatements, undoReconciliation } from "./rules/commands";

export const reconciliations = {
  state: { reconciled: Map() },
  rules: [reconcile, undoReconciliation],
  accountGuards: [reconciledAccountsKeepStatements],
} satisfies Subject;
