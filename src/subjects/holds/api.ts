// What the pane may use.
export { isOldOn } from "./checklist";
export { boundsOf, type Hold, type Limit } from "./rules/model";
export { limitsInOrder, scopeOf, standingsOn, type Standing } from "./standings";
