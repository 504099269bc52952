// What the pane may use.
export { owedOn } from "./liabilities";
export { LIABILITIES, LIABILITY_ROLES, REMITTANCE_ORIGIN, RUN_ORIGIN, type Liability } from "./rules/model";
