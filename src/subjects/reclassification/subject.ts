import { Map } from "immutable";
import type { Subject } from "../subject";
import { carry } from "./carry";
import { reach } from "./locked";
import { mergeAccount, movedLinesStayMoved, noteMerge, reclassify } from "./rules/commands";
import { RECLASSIFICATION_ORIGINS } from "./rules/origins";
import { movesKeepTags } from "./rules/tied-lines";

export const reclassification = {
  state: { merges: Map() },
  rules: [reclassify, mergeAccount, noteMerge],
  origins: RECLASSIFICATION_ORIGINS,
  entryGuards: [movedLinesStayMoved],
  tagging: movesKeepTags,
  reach,
  carry,
} satisfies Subject;
