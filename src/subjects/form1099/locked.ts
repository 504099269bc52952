import { onAnyDayOf, type Reaching } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { partsOfEach } from "../../reports/restatements/naming";
import { partyNameNow } from "../parties/locked";

export const reach: Reaching = ({ before, after }) =>
  after.payees === before.payees ? undefined : onAnyDayOf("1099");

export const PAYEE_FIGURES: LockedFigures = {
  byCalendarYear: true,
  totals: { threshold: "The threshold" },
  parts: partsOfEach(partyNameNow, {
    paid: "paid",
    card: "by card or platform",
    undetermined: "undetermined",
    notReportable: "not reportable",
  }),
};
