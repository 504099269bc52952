import { journalOf } from "../../reports/general-journal";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";
import { adjustmentsIn } from "./working-trial-balance";

export const adjustingEntries: ReportDefinition = {
  name: "adjusting-entries",
  order: 140,
  title: "Adjusting entries",
  summary: "The entries behind the working trial balance's adjustments.",
  dates: "period",
  build(books, period) {
    const report = journalOf(books, adjustmentsIn(books, period), period.to);
    return report.finish("Adjusting Entries", forPeriod(period));
  },
};
