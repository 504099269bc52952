// What the pane may import. It is apart from src/api.ts so that it is loaded only with its screen.
export type { LinesRequest } from "../../sheets/lines-heading";
export {
  findLinesSheets,
  makeLinesSheet,
  refreshLinesSheet,
  WouldLoseCells,
  type LinesSheet,
  type Refreshed,
} from "./lines-sheets";
