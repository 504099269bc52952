import { OrderedMap } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { recurringPosted } from "./checklist";
import { recurringWaiting } from "./home";
import { repeatedAccrual } from "./input-checks/repeated-accrual";
import { repeatedRun } from "./input-checks/repeated-run";
import { accrue, undoAccrual } from "./rules/accruals";
import {
  addRecurring,
  changeRecurring,
  recurringAccountsStayActive,
  skipRecurring,
  stopRecurring,
} from "./rules/commands";
import { runRecurring } from "./rules/run";
import { RECURRING_ORIGINS } from "./rules/origins";

export const recurring = {
  state: { recurring: OrderedMap() },
  rules: [addRecurring, changeRecurring, runRecurring, skipRecurring, stopRecurring, accrue, undoAccrual],
  origins: RECURRING_ORIGINS,
  accountGuards: [recurringAccountsStayActive],
  checklistItems: [recurringPosted],
  homeItems: [recurringWaiting],
  cautions: [repeatedAccrual, repeatedRun],
  carry,
  isUsed: (books) => !books.recurring.isEmpty(),
} satisfies Subject;
