import type { Subject } from "../subject";
import { mergeAccount, movedLinesStayMoved, reclassify } from "./rules/commands";
import { RECLASSIFICATION_ORIGINS } from "./rules/origins";

export const reclassification = {
  rules: [reclassify, mergeAccount],
  origins: RECLASSIFICATION_ORIGINS,
  entryGuards: [movedLinesStayMoved],
} satisfies Subject;
