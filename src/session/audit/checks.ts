// All that needs the audit, which is loaded apart so that it doesn't slow the opening of the pane.
export { openDelivery } from "../../tasks/audit/delivery";
export { verdictOn } from "../../tasks/audit/verdict";
export { summaryOf } from "../../tasks/audit/wording";
export { checkCells, looksMadeFromBooks, readReports } from "./cell-check";
export { disclosureOf } from "./disclosure";
export { ownDelivery } from "./own-delivery";
