// What the pane may use.
export { bookedLines, numberOf } from "./booked-lines";
export { feeAccountOf } from "./fee-account";
export { markOfKey } from "./rules/line-key";
export { feedOf, idOf, inflowOf, mayHaveStatement } from "./rules/lookup";
export { BANK_COLUMNS, type BankColumn, type BankLayout } from "./rules/model";
