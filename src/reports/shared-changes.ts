import type { LayoutChange } from "./report";

// Changes that reach the sheets of more than one subject. Each sheet that one reaches lists it in its earlier layouts.

export const PAYMENTS_FROM_EQUITY: LayoutChange = {
  reason:
    "Earlier versions left a payment out of the 1099 worksheet when it was credited to an owner's capital or other equity. It now counts as undetermined until its payment method is set.",
  correctsFormat: 1,
};

export const YEAR_END_RECONCILIATION: LayoutChange = {
  reason:
    "Earlier versions gave no report of a statement of the year end that was reconciled after the roll-forward.",
};

export const AGING_TIED_TO_LEDGER: LayoutChange = {
  reason:
    "Earlier versions took the balance of a former receivables or payables account from its documents, so the aging always seemed to agree with the ledger. The aging's control figure now comes from the ledger.",
  correctsFormat: 1,
};

export const RESTATEMENTS_DISCLOSED: LayoutChange = {
  reason: "Earlier versions didn't disclose a change that restated a locked or closed figure.",
};

export const UNCLEARED_REVERSALS: LayoutChange = {
  reason:
    "Earlier versions reopened a reconciled account's item on the checklist when a line that had never cleared the bank was reversed or moved to another account.",
  correctsFormat: 2,
};

export const PRIOR_EARNINGS_APART: LayoutChange = {
  reason:
    "Earlier versions left the earnings of earlier years that weren't closed in the revenue and expense accounts. They are now shown apart, as on the balance sheet.",
};

export const AGING_OF_ITS_OWN_ACCOUNT: LayoutChange = {
  reason:
    "Until an account was chosen for receivables or payables, earlier versions aged the one with the usual code, even if it was inventory or a loan.",
  correctsFormat: 1,
};

export const EQUITY_STATEMENT: LayoutChange = {
  reason: "Earlier versions had no statement of equity for a company without members.",
};
