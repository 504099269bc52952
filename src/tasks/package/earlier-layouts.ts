import type { EarlierLayout } from "../../reports/report";
import {
  AGING_OF_ITS_OWN_ACCOUNT,
  AGING_TIED_TO_LEDGER,
  EQUITY_STATEMENT,
  PAYMENTS_FROM_EQUITY,
  PRIOR_EARNINGS_APART,
  RESTATEMENTS_DISCLOSED,
  UNCLEARED_REVERSALS,
  YEAR_END_RECONCILIATION,
} from "../../reports/shared-changes";

/** The package's sheets that are not reports of the catalog. */
export type StampedSheet = "cover" | "tie-out";

/**
 * The cover also takes each change to a report's summary or refusals, to which sections a package has, and to
 * the checklist's open items. It and the locks report take each change to a figure that a lock vouches for.
 * The tie-out takes each change that moves a cell of the statements that it points to.
 */
export const EARLIER_PACKAGE_LAYOUTS: Record<StampedSheet, readonly EarlierLayout[]> = {
  cover: [
    { before: PAYMENTS_FROM_EQUITY },
    { before: AGING_TIED_TO_LEDGER },
    { before: YEAR_END_RECONCILIATION },
    { before: RESTATEMENTS_DISCLOSED },
    { before: UNCLEARED_REVERSALS },
    { before: EQUITY_STATEMENT },
    { before: AGING_OF_ITS_OWN_ACCOUNT },
  ],
  "tie-out": [{ before: PRIOR_EARNINGS_APART }],
};
