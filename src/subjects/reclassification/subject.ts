import type { Subject } from "../subject";
import { carry } from "./carry";
import { mergeAccount, movedLinesStayMoved, reclassify } from "./rules/commands";
import { RECLASSIFICATION_ORIGINS } from "./rules/origins";

export const reclassification = {
  rules: [reclassify, mergeAccount],
  origins: RECLASSIFICATION_ORIGINS,
  entryGuards: [movedLinesStayMoved],
  carry,
} satisfies Subject;
