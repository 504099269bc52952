// What the pane may use.
export { decisionOn, isOnWorksheet } from "./decisions";
export { filingYear } from "./home";
export { paymentsInYear, type Payment } from "./payments";
export { ownersPaymentsLeftAt } from "./rules/left-behind";
export { payeeOf, startWithinYear } from "./rules/lookup";
export { CLASSIFICATIONS, DECISIONS, type Decision1099, type W9 } from "./rules/model";
export { disagreement, tinOf, worksheetsWithTins } from "./tin-vault-export";
export { openTins, sealTins, type Tin } from "./tin-vault";
export { STATUS_NAMES, worksheetOf, type PayeeLine, type Worksheet } from "./worksheet";
