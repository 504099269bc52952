import { caution, cautionOn } from "../../../books/caution";
import { retire } from "../rules/commands";

/** What can be finished only in this workbook, which takes nothing once it is retired. */
export const retiredWithWorkUnfinished = cautionOn(retire, ({ before, after }) => {
  const through = after.rollover.retiredAfter;
  if (!through) return [];
  const sentences = before.subjects.flatMap(({ carry }) => carry?.unfinished?.(before, through) ?? []);
  return sentences.map((sentence) => caution("unfinished-work", sentence));
});
