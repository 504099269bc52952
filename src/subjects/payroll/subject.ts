import { Map } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { remittedBeforeOwed } from "./input-checks/early-remittance";
import { payrollSection } from "./package";
import { payrollRegister } from "./report";
import { runPayroll } from "./rules/run";
import { remitPayroll } from "./rules/remit";
import { PAYROLL_ORIGINS } from "./rules/origins";

export const payroll = {
  state: { payroll: Map() },
  rules: [runPayroll, remitPayroll],
  origins: PAYROLL_ORIGINS,
  cautions: [remittedBeforeOwed],
  reports: [payrollRegister],
  packageSections: [payrollSection],
  carry,
  isUsed: (books) => !books.payroll.isEmpty(),
} satisfies Subject;
