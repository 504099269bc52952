// What the pane may use.
export { methodsOf, partiesOf } from "./lists";
export { dealingOf, findMethod, findParty, nameKey, partiesIn, sharesOf } from "./rules/lookup";
export {
  METHOD_KINDS,
  PARTY_ROLES,
  type Method,
  type MethodKind,
  type Party,
  type PartyRole,
} from "./rules/model";
export { isFinancing } from "./rules/money";
export { namedEntries, NO_TOTAL, partyTotals } from "./totals";
