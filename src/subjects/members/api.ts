// What the pane may use.
export { capitalOn } from "./capital";
export { percentsOf } from "./percent";
export { agreementOn, yearToDateOf } from "./queries";
export { holdersOf, type Agreement, type Holder, type Member } from "./rules/model";
