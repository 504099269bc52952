import type { LockedFigures } from "../../reports/report";

/** Each line above these totals is watched by its name. */
export const CASH_FLOW_FIGURES: LockedFigures = {
  isStatement: true,
  totals: {
    operating: "Net cash from operating activities",
    investing: "Net cash from investing activities",
    financing: "Net cash from financing activities",
    netChange: "Net change in cash",
    cashEnding: "Cash at the end",
    cashBeginning: "Cash at the beginning",
    netIncome: "Net income",
    noncash: "Total noncash activities",
  },
};
