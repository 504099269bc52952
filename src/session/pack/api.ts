// What the pane may use. It is apart from src/api.ts, so that it is loaded with its screen.
export { drawPack, type DrawnPack } from "./draw";
export { verdictOnPack } from "./verify";
