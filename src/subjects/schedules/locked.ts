import { onAnyDayOf, type Reaching } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { nameWithId, partsOfEach } from "../../reports/restatements/naming";

export const reach: Reaching = ({ before, after }) =>
  after.schedules === before.schedules ? undefined : onAnyDayOf("schedule-waterfall");

/** The other columns are a forecast, which moves whenever a run is put off. */
export const WATERFALL_FIGURES: LockedFigures = {
  parts: partsOfEach(({ schedules }, id) => nameWithId(schedules.get(id)), { balance: "balance as posted" }),
};
