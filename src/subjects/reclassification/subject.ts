import type { Subject } from "../subject";
import { mergeAccount, movedLinesStayMoved, reclassify } from "./rules/commands";

export const reclassification = {
  rules: [reclassify, mergeAccount],
  entryGuards: [movedLinesStayMoved],
} satisfies Subject;
