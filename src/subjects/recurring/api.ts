// What the pane may use.
export { recurringWaiting } from "./home";
export { accrualsOf, reversalDay } from "./rules/accruals";
export {
  FREQUENCIES,
  nextDate,
  recurringOrigin,
  RHYTHMS,
  type Frequency,
  type Recurring,
} from "./rules/model";
