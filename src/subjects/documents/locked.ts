import { onAnyDayOf, type Reaching } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { accountParts, partsOfEach } from "../../reports/restatements/naming";
import { INCOME_TOTALS } from "../../reports/profit-and-loss";
import { partyNameNow } from "../parties/locked";
import { agedAccountOf } from "./aging";
import { CONTROL_ROLES } from "./rules/model";

/** Whatever posts an entry counts from that entry's date. Listing open items posts none. */
export const reach: Reaching = ({ before, after, entries }) => {
  const listsItems = after.documents !== before.documents && entries.length === 0;
  if (listsItems) return onAnyDayOf("ar-aging", "ap-aging", "profit-and-loss-cash", "1099");
  const agesAnother =
    after.chart !== before.chart &&
    CONTROL_ROLES.some((role) => agedAccountOf(after, role) !== agedAccountOf(before, role));
  return agesAnother ? onAnyDayOf("ar-aging", "ap-aging") : undefined;
};

export const AGING_FIGURES: LockedFigures = {
  totals: {
    total: "Total",
    current: "Current",
    "1-30": "1 to 30 days overdue",
    "31-60": "31 to 60 days overdue",
    "61-90": "61 to 90 days overdue",
    over90: "Over 90 days overdue",
    unapplied: "Postings with no document",
    control: "In the ledger",
  },
  parts: partsOfEach(partyNameNow, { total: "total" }),
};

export const CASH_BASIS_FIGURES: LockedFigures = {
  isStatement: true,
  totals: {
    ...INCOME_TOTALS,
    "prepayments.revenue": "Received in advance",
    "prepayments.expenses": "Paid in advance",
  },
  parts: accountParts,
};
