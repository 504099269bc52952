import type { Subject } from "../subject";
import { isOnWorksheet } from "./decisions";
import { carry } from "./carry";
import { payeesAreReady } from "./checklist";
import { forms1099Open } from "./home";
import { reversalInEarlierTaxYear } from "./input-checks/earlier-year";
import { reach } from "./locked";
import { payeesSection } from "./package";
import { form1099Worksheet } from "./report";
import { decide1099, recordW9, set1099Threshold, setPayeeYearToDate, withdrawW9 } from "./rules/commands";
import { setPaymentsLeftBehind } from "./rules/left-behind";
import { NO_PAYEES } from "./rules/model";

export const form1099 = {
  state: { payees: NO_PAYEES },
  rules: [decide1099, recordW9, withdrawW9, set1099Threshold, setPayeeYearToDate, setPaymentsLeftBehind],
  cautions: [reversalInEarlierTaxYear],
  reports: [form1099Worksheet],
  packageSections: [payeesSection],
  checklistItems: [payeesAreReady],
  homeItems: [forms1099Open],
  reach,
  carry,
  isUsed: (books) => books.parties.list.some((party) => isOnWorksheet(books, party)),
} satisfies Subject;
