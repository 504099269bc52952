import { Map } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { reach } from "./locked";
import { mergeAccount, movedLinesStayMoved, noteMerge, reclassify } from "./rules/commands";
import { RECLASSIFICATION_ORIGINS } from "./rules/origins";

export const reclassification = {
  state: { merges: Map() },
  rules: [reclassify, mergeAccount, noteMerge],
  origins: RECLASSIFICATION_ORIGINS,
  entryGuards: [movedLinesStayMoved],
  reach,
  carry,
} satisfies Subject;
