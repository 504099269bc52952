import type { Subject } from "../subject";
import { carry } from "./carry";
import { receivablesAging, payablesAging } from "./aging-report";
import { profitAndLossCash } from "./cash-basis/report";
import { agingsTie } from "./checklist";
import { aging, due } from "./formulas";
import { billsOverdue, invoicesOverdue } from "./home";
import { invoiceSheet } from "./invoice-report";
import { openItemTaggedOtherwise } from "./input-checks/open-item-tags";
import { partyOfOtherRole } from "./input-checks/other-role";
import { repeatedDocument, repeatedNumber } from "./input-checks/repeated-document";
import { reach } from "./locked";
import { agingRemarks, agingSections, cashBasisSection } from "./package";
import { controlAccountsTakeOnlyDocuments } from "./rules/control";
import {
  formerControlsStayFit,
  formerControlsTakeNoOtherRole,
  formerControlsTakeOnlyDocuments,
} from "./rules/former-controls";
import { ISSUING_RULES } from "./rules/issue";
import { listOpenItems, unlistOpenItem } from "./rules/open-items";
import { applyCredit, pay, writeOff } from "./rules/settle";
import { voidingLeavesDocumentsSound } from "./rules/voiding";
import { NO_DOCUMENTS } from "./rules/model";
import { DOCUMENT_ORIGINS } from "./rules/origins";

export const documents = {
  state: { documents: NO_DOCUMENTS },
  rules: [...ISSUING_RULES, pay, writeOff, applyCredit, listOpenItems, unlistOpenItem],
  origins: DOCUMENT_ORIGINS,
  entryGuards: [
    controlAccountsTakeOnlyDocuments,
    formerControlsTakeOnlyDocuments,
    voidingLeavesDocumentsSound,
  ],
  accountGuards: [formerControlsStayFit],
  roleGuards: [formerControlsTakeNoOtherRole],
  cautions: [repeatedDocument, repeatedNumber, partyOfOtherRole, openItemTaggedOtherwise],
  reports: [profitAndLossCash, receivablesAging, payablesAging, invoiceSheet],
  packageSections: [agingSections, cashBasisSection],
  coverRemarks: agingRemarks,
  checklistItems: [agingsTie],
  homeItems: [billsOverdue, invoicesOverdue],
  formulas: { DUEDATE: { ...due, mostArguments: 2 }, AGING: { ...aging, mostArguments: 2 } },
  reach,
  carry,
  isUsed: (books) => books.documents !== NO_DOCUMENTS,
} satisfies Subject;
