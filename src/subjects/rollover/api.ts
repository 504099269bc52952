// What the pane may use.
export { yearEndToCarry } from "./rules/commands";
