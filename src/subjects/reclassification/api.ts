// What the pane may use.
export { whyUnmovable } from "./rules/commands";
export { linesToMove, originOf } from "./rules/moves";
