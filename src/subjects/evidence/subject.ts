import type { Subject } from "../subject";
import { carry } from "./carry";
import { largeExpensesReviewed, receiptsOnRecord } from "./checklist";
import { evidenceWanted } from "./home";
import { evidenceList } from "./report";
import {
  attachReceipt,
  explainEntry,
  flagLargeExpenses,
  removeReceipt,
  setEvidenceThresholds,
} from "./rules/commands";
import { NO_EVIDENCE } from "./rules/model";

export const evidence = {
  state: { evidence: NO_EVIDENCE },
  rules: [attachReceipt, removeReceipt, setEvidenceThresholds, explainEntry, flagLargeExpenses],
  reports: [evidenceList],
  checklistItems: [receiptsOnRecord, largeExpensesReviewed],
  homeItems: [evidenceWanted],
  carry,
  isUsed: (books) => books.evidence !== NO_EVIDENCE,
} satisfies Subject;
