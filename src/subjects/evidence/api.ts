// What the pane may use.
export { answerTo, isFlagged, isWatched, lacksReceipt, largeExpensesOf, thresholdsOn } from "./queries";
export { fingerprintOf, receiptsOf, receiptsWith, webAddressOf } from "./receipts";
export type { Query, Receipt } from "./rules/model";
