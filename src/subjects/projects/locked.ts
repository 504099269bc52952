import { onAnyDayOf, type Reaching } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { nameWithId, partsOfEach } from "../../reports/restatements/naming";

/** A new project has no entries yet. */
export const reach: Reaching = ({ before, after }) =>
  after.projects === before.projects || after.projects.size > before.projects.size
    ? undefined
    : onAnyDayOf("projects");

export const PROJECT_FIGURES: LockedFigures = {
  parts: partsOfEach(({ projects }, id) => nameWithId(projects.get(id)), {
    revenue: "revenue",
    expenses: "expenses",
    unrecovered: "unrecovered cost",
  }),
};
