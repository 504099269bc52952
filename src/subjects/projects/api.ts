// What the pane may use.
export { resultOf, unrecoveredOf } from "./results";
export type { Project } from "./rules/model";
