// What the pane may use.
export { agingDifferences } from "./aging-differences";
export { agingOf } from "./aging";
export { controlAccountOf } from "./rules/control";
export { extension } from "./rules/lines";
export {
  chainOf,
  counterpartsOf,
  discountLeft,
  documentOf,
  documentsOf,
  isDocumentEntry,
  isVoid,
  mentionOf,
  openAmount,
  partyNameOf,
  settlementNoun,
  standingSettlements,
  standsOn,
  titleOf,
} from "./rules/lookup";
export {
  debitsControl,
  kindIn,
  KINDS,
  type ControlRole,
  type Document,
  type DocumentKind,
  type Settlement,
} from "./rules/model";
export { linesAsTagged } from "./rules/tags";
export { unappliedOn } from "./rules/unapplied";
export { describeSettlement, nextNumber, statusOf } from "./words";
