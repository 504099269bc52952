import { onAnyDayOf, type Reaching } from "../../books/trail/model";
import type { LockedFigures } from "../../reports/report";
import { partsOfEach } from "../../reports/restatements/naming";
import { partyNameNow } from "../parties/locked";

export const reach: Reaching = ({ before, after }) =>
  after.members === before.members ? undefined : onAnyDayOf("members-equity", "k1", "1099", "parties");

export const EQUITY_FIGURES: LockedFigures = {
  isStatement: true,
  totals: { unallocated: "Equity not allocated to members" },
  parts: partsOfEach(partyNameNow, {
    beginning: "beginning capital",
    contributions: "contributions",
    netIncome: "share of net income",
    distributions: "distributions",
    transfers: "transfers",
    ending: "ending capital",
  }),
};

const CAPITAL_WORDS = {
  beginning: "beginning capital",
  contributedCash: "cash contributed",
  contributedProperty: "property contributed",
  netIncome: "net income",
  distributions: "distributions",
  transfers: "other changes",
  ending: "ending capital",
};

const ON_EACH_BASIS = ["book", "tax"].flatMap((basis) =>
  Object.entries(CAPITAL_WORDS).map(([part, words]) => [`${basis}.${part}`, `${words}, ${basis} basis`]),
);

export const K1_FIGURES: LockedFigures = {
  parts: partsOfEach(partyNameNow, {
    ...Object.fromEntries(ON_EACH_BASIS),
    guaranteedPayments: "guaranteed payments",
  }),
};
