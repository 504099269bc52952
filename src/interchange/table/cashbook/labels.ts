import type { Row } from "../table";
import { isBareTotal, totalLabel } from "../totals";

const BALANCE = String.raw`((bank|cash|book|account) )?bal(ance)?\.?`;
const BROUGHT = String.raw`brought (forward|down|over)|b\/?(f|d|fwd)|forward`;
const CARRIED = String.raw`c\/?(f|d|fwd)|carried down`;
const EITHER = String.raw`carried (forward|over)|carry ?(over|forward)`;
const MONTH = String.raw`(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`;
/** What may follow a balance's name: a date, a month, or "from last year". */
const WHEN = String.raw`( (as|at|of|on|from|last|previous|year|month|${MONTH})\b|\d(st|nd|rd|th)\b|[\s\d/.,:=()-])*`;

function labelled(names: string): RegExp {
  return new RegExp(`^((to|by) )?(${names})${WHEN}$`, "i");
}

const OPENING = labelled(
  `(opening|beginning|starting|initial|previous) ${BALANCE}|(${BALANCE} )?(${BROUGHT})`,
);
const CLOSING = labelled(`(closing|ending|final) ${BALANCE}|(${BALANCE} )?(${CARRIED})`);
const OPENING_OR_CLOSING = labelled(`${BALANCE}|(${BALANCE} )?(${EITHER})`);
const LOOSELY_OPENING = /^(opening|beginning|starting) balance/i;
const LONGEST_LABEL = 60;
const SUMMARY = /^(net|profit|loss|surplus|deficit|difference|balance)\b/i;
const ENDS_IN_TOTAL = /\b(sub-?)?totals?:?$/i;

/** Whether the row states a balance. One that could be either is an opening balance if nothing is above it. */
export function balanceKindOf(row: Row, isFirst: boolean): "opening" | "closing" | undefined {
  const says = (pattern: RegExp): boolean =>
    row.labels().some((text) => text.length <= LONGEST_LABEL && pattern.test(text));
  if (says(OPENING) || (says(LOOSELY_OPENING) && (isFirst || row.text("category") === ""))) return "opening";
  if (says(CLOSING)) return "closing";
  if (!says(OPENING_OR_CLOSING)) return undefined;
  return isFirst ? "opening" : "closing";
}

/** A row with a category is a payment, whatever words such as "Total" or "Net" its payee's name has. */
export function isCalledTotal(row: Row, isDated: boolean): boolean {
  const category = row.text("category");
  if (category !== "") return isBareTotal(category) || (!isDated && totalLabel(row) === category);
  return isDated ? row.labels().some((text) => ENDS_IN_TOTAL.test(text)) : totalLabel(row) !== undefined;
}

export function isCalledSummary(row: Row): boolean {
  const category = row.text("category");
  return category === "" ? row.labels().some((text) => SUMMARY.test(text)) : SUMMARY.test(category);
}
