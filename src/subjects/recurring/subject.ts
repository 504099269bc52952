import { accrue, undoAccrual } from "./rules/accruals";
import {
  addRecurring,
  changeRecurring,
  recurringAccountsStayActive,
  skipRecurring,
  stopRecurring,
} from "./rules/commands";
import { runRecurring } from "./rules/run";

export const RECURRING = {
  rules: [addRecurring, changeRecurring, runRecurring, skipRecurring, stopRecurring, accrue, undoAccrual],
  accountGuards: [recurringAccountsStayActive],
};
