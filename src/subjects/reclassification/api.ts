// What the pane may use.
export { beforeMoves, movedEntryOf } from "./queries";
export { whyUnmovable } from "./rules/commands";
export { linesToMove, originOf } from "./rules/moves";
