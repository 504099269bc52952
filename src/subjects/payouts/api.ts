// What the pane may use.
export { PAYOUT_ORIGIN } from "./rules/model";
