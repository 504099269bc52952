import { ASSETS } from "../subjects/assets/subject";
import { matchBankLines, rememberBankFile, unmatchBankLine } from "../subjects/bank/rules/commands";
import { addAccount, renameAccount } from "./chart/add";
import { assignRole, roleAccountsStayFit } from "./chart/roles";
import { updateAccount } from "./chart/update";
import { CHECKLIST } from "../subjects/checklist/subject";
import { create } from "./company/create";
import { DOCUMENTS } from "../subjects/documents/subject";
import { checkEntry } from "./entries/checks";
import { post } from "./entries/post";
import { reverse } from "./entries/reverse";
import { FORM_1099 } from "../subjects/form1099/rules/commands";
import { EVIDENCE } from "../subjects/evidence/rules/commands";
import { recordImport, undoImport } from "../subjects/imports/rules/commands";
import { PARTIES } from "../subjects/parties/subject";
import { memberAccountsStayFit, setMembers } from "../subjects/members/rules/set-members";
import { setMemberYearToDate } from "../subjects/members/rules/year-to-date";
import { recordPayout } from "../subjects/payouts/rules/commands";
import { remitPayroll } from "../subjects/payroll/rules/remit";
import { runPayroll } from "../subjects/payroll/rules/run";
import { close } from "./periods/close";
import { lock, unlock } from "./periods/lock";
import { addProject, projectsExist, updateProject } from "../subjects/projects/rules/commands";
import { mergeAccount, movedLinesStayMoved, reclassify } from "../subjects/reclassification/rules/commands";
import {
  reconcile,
  reconciledAccountsKeepStatements,
  undoReconciliation,
} from "../subjects/reconciliations/rules/commands";
import { RECURRING } from "../subjects/recurring/subject";
import { ROLLOVER } from "../subjects/rollover/rules/commands";
import type { AccountGuard, EntryGuard, Rule } from "./rule";
import { SCHEDULES } from "../subjects/schedules/subject";
import { recordContinuation, recordRepair, redact } from "./upkeep/rules";

interface Subject {
  readonly rules: readonly Rule[];
  readonly entryGuards?: readonly EntryGuard[];
  readonly accountGuards?: readonly AccountGuard[];
}

/** A line for each folder. */
const SUBJECTS: readonly Subject[] = [
  { rules: [create] },
  { rules: [addAccount, renameAccount, updateAccount, assignRole], accountGuards: [roleAccountsStayFit] },
  { rules: [post, reverse], entryGuards: [checkEntry] },
  { rules: [recordRepair, recordContinuation, redact] },
  { rules: [lock, unlock, close] },
  { rules: [setMembers, setMemberYearToDate], accountGuards: [memberAccountsStayFit] },
  { rules: [recordImport, undoImport] },
  { rules: [reclassify, mergeAccount], entryGuards: [movedLinesStayMoved] },
  { rules: [rememberBankFile, matchBankLines, unmatchBankLine] },
  { rules: [reconcile, undoReconciliation], accountGuards: [reconciledAccountsKeepStatements] },
  PARTIES,
  FORM_1099,
  { rules: [addProject, updateProject], entryGuards: [projectsExist] },
  DOCUMENTS,
  { rules: [runPayroll, remitPayroll] },
  { rules: [recordPayout] },
  EVIDENCE,
  ASSETS,
  SCHEDULES,
  RECURRING,
  CHECKLIST,
  ROLLOVER,
];

export const RULES: ReadonlyMap<string, Rule> = new Map(
  SUBJECTS.flatMap(({ rules }) => rules).map((rule) => [rule.name, rule]),
);
export const ENTRY_GUARDS = SUBJECTS.flatMap((subject) => subject.entryGuards ?? []);
export const ACCOUNT_GUARDS = SUBJECTS.flatMap((subject) => subject.accountGuards ?? []);
