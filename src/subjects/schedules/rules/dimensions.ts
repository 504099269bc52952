import { dimensionsField } from "../../../books/dimensions/field";
import type { Tagging } from "../../../books/dimensions/hooks";
import { currentTags } from "../../../books/dimensions/lookup";
import { tagsKey } from "../../../books/dimensions/shares";
import * as field from "../../../books/fields";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { checkScheduleDimensions, unknownSchedule, withSchedule } from "./add";
import { readScheduleOrigin } from "./model";
import * as say from "./wording";

export const schedulesHoldTheirTags: Tagging = {
  howToTag(books, { origin }) {
    const schedule = books.schedules.get(readScheduleOrigin(origin)?.id ?? "");
    return schedule && `Open ${schedule.name} under Prepaids and deferrals and set its dimensions`;
  },
};

/** Replaces the tags of the entries that are still to post. Those that are posted keep theirs. */
export const setScheduleDimensions = defineRule(
  "setScheduleDimensions",
  { schedule: field.name, dimensions: dimensionsField },
  (books, { schedule: id, dimensions }, ifNew) => {
    const before = books.schedules.get(id);
    if (!before) return [unknownSchedule(id)];
    const after = { ...before, dimensions: currentTags(books, dimensions) };
    if (tagsKey(after) === tagsKey({ dimensions: currentTags(books, before.dimensions) })) return NOTHING_DUE;
    const refusals = checkScheduleDimensions(books, after, ifNew);
    if (refusals.length > 0) return refusals;
    return { sentence: say.tagged(books, after), apply: (now) => withSchedule(now, after) };
  },
  { since: 2 },
);
