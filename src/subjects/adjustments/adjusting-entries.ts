import type { Entry } from "../../books/entries/model";
import { joinDetails } from "../../reports/entry-text";
import { journalOf } from "../../reports/general-journal";
import { predates } from "../../reports/layouts";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";
import {
  adjustmentName,
  ADJUSTMENTS_NUMBERED,
  adjustmentsIn,
  numberAdjustments,
  ownNumberOf,
} from "./adjustments";

/** With their names on the working trial balance before their own references. */
function named(adjustments: readonly Entry[], numbers: ReadonlyMap<number, number>): Entry[] {
  return adjustments.map((entry) => {
    const number = numbers.get(entry.number) ?? 0;
    const own = ownNumberOf(entry) === number ? "" : (entry.ref ?? "");
    return { ...entry, ref: joinDetails([adjustmentName(number), own]) };
  });
}

export const adjustingEntries: ReportDefinition = {
  name: "adjusting-entries",
  order: 140,
  title: "Adjusting entries",
  summary: "The entries behind the working trial balance's adjustments.",
  dates: "period",
  takesFilter: true,
  earlierLayouts: [{ before: ADJUSTMENTS_NUMBERED }],
  build(books, period) {
    const adjustments = adjustmentsIn(books, period);
    const report = journalOf(
      books,
      predates(books, ADJUSTMENTS_NUMBERED)
        ? adjustments
        : named(adjustments, numberAdjustments(books, period)),
      period.to,
    );
    return report.finish("Adjusting Entries", forPeriod(period, books));
  },
};
