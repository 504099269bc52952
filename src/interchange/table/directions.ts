import { monthOfName } from "../../values/typed-day";

export type Direction = "in" | "out";

const MONEY_IN = /^((money|cash) ?)?in$|^(dep|deposit|income|receipt|received|inflow|revenue)s?$/i;
const MONEY_OUT =
  /^((money|cash) ?)?out$|^(w|wd|withdrawal|expense|expenditure|payment|paid|spent|outflow|disbursement|check|cheque)s?$/i;
const TITLE_IN = /^(in|income|receipts|revenues?|deposits|donations)$/i;
const TITLE_OUT = /^(out|expenses?|expenditures?|payments|disbursements|outgoings|spending)$/i;
const TITLE_FILLER = /^(cash|bank|book|log|list|sheet|monthly|business|fy|csv|txt)$/i;

/** How to read a column of words such as Deposit and Withdrawal. Undefined if it is no such column. */
export function directionReader(
  column: readonly string[],
): ((word: string) => Direction | undefined) | undefined {
  const words = [...new Set(column)].filter(Boolean);
  // D is a deposit beside W, and a debit beside C.
  const hasWithdrawals = words.some((word) => /^wd?$/i.test(word));
  // Beside Check or Expense, a Payment is one that a customer made.
  const hasOtherOut = words.some((word) => MONEY_OUT.test(word) && !/^payments?$/i.test(word));
  const read = (word: string): Direction | undefined => {
    if (MONEY_IN.test(word) || (hasWithdrawals && /^d$/i.test(word))) return "in";
    return MONEY_OUT.test(word) && !(hasOtherOut && /^payments?$/i.test(word)) ? "out" : undefined;
  };
  const filled = column.filter(Boolean);
  return filled.filter(read).length * 5 > filled.length * 4 ? read : undefined;
}

/** The way that a title such as "Cash Receipts 2026" says the money went. A longer one, such as a firm's name, says none. */
export function directionOfTitle(title: string): Direction | undefined {
  const words = title.match(/\p{L}+/gu) ?? [];
  const [word = "", ...others] = words.filter((each) => !TITLE_FILLER.test(each) && !monthOfName(each));
  if (others.length > 0) return undefined;
  if (TITLE_IN.test(word)) return "in";
  return TITLE_OUT.test(word) ? "out" : undefined;
}
