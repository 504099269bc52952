const BALANCE = String.raw`((bank|cash|book|account) )?bal(ances?)?\.?`;
const BROUGHT = String.raw`brought (forward|down|over)|b\/?(f|d|fwd)|forward`;
const CARRIED = String.raw`c\/?(f|d|fwd)|carried down`;
const MONTH = String.raw`(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`;
/** What may follow a balance's name: a date, a month, or "from last year". */
const WHEN = String.raw`( (as|at|of|on|from|last|previous|year|month|${MONTH})\b|\d(st|nd|rd|th)\b|[\s\d/.,:=()-])*`;
const LONGEST_LABEL = 60;

/** Tests for a whole label, so that neither "Opening Balance Equity" nor "Closing balance of loan" is one. */
function labelled(names: string): (text: string) => boolean {
  const pattern = new RegExp(`^((to|by) )?(${names})${WHEN}$`, "i");
  return (text) => text.length <= LONGEST_LABEL && pattern.test(text);
}

export const isOpeningLabel = labelled(`(opening|beginning|starting) ${BALANCE}|(${BALANCE} )?(${BROUGHT})`);
export const isClosingLabel = labelled(`(closing|ending) ${BALANCE}|(${BALANCE} )?(${CARRIED})`);

/** A label that may name a balance at either end, or be the memo of a payment. */
export const isBalanceLabel = labelled(
  `((initial|previous|final) )?${BALANCE}|(${BALANCE} )?(carried (forward|over)|carry ?(over|forward))`,
);

/** What a ledger prints under an account's lines, besides its total. */
export const isMovementLabel = labelled("net movement|balance change|current period change");
