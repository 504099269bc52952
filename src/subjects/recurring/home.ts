import { watchRun } from "../home-item";
import { recurringDue } from "./due";

export const recurringWaiting = watchRun({
  order: 110,
  title: "Recurring entries are due",
  screen: "recurring",
  dueBy: recurringDue,
  isMonthly: false,
});
