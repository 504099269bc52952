import type { Account, Chart } from "../../../books/chart/model";
import type { PartyRole } from "../../../subjects/parties/rules/model";

type Clues = readonly (readonly [RegExp, PartyRole])[];

/** The kinds of transaction that say who the other side is. A check or a deposit may be with anyone. */
const BY_TRANSACTION: Clues = [
  [/paycheck|payroll check/i, "employee"],
  [/tax payment|liability check/i, "government"],
  [/^(invoice|sales receipt|cash sale|credit memo|refund|receive)/i, "customer"],
];

const BY_EXPENSE: Clues = [
  [/contract(or|ed)|contract (labor|labour|services)|freelance|outside services|\b1099\b/i, "contractor"],
  [/^(?!.*(equipment|vehicle|car)).*\brent\b/i, "landlord"],
  [/wages|salar(y|ies)/i, "employee"],
];

const BY_BALANCE: Clues = [
  [/receivable|\ba\/r\b|debtors|undeposited|customer|unearned|deferred revenue/i, "customer"],
  [/\b(tax(es)?|vat|gst)\b/i, "government"],
  [/\b(loans?|mortgage|notes? payable|line of credit)\b/i, "lender"],
  [/accounts payable|payables|\ba\/p\b|creditors|inventory|prepaid/i, "vendor"],
];

const firstOf = (clues: Clues, text: string): PartyRole | undefined =>
  clues.find(([pattern]) => pattern.test(text))?.[1];

function roleByAccount({ type, name, section }: Account): PartyRole | undefined {
  if (type === "revenue") return "customer";
  if (type === "expense") return firstOf(BY_EXPENSE, name) ?? "vendor";
  // Only the user can say that someone is a member, since that is about who owns the company.
  if (type === "equity") return "other";
  return section === "fixedAsset" ? "vendor" : firstOf(BY_BALANCE, name);
}

/** What the other side of a transaction is to the business, from its kind and its accounts, the largest first. */
export function roleIn(chart: Chart, transactionType: string, codes: readonly string[]): PartyRole {
  const accounts = codes
    .flatMap((code) => chart.get(code) ?? [])
    .filter(({ flow, card }) => flow !== "cash" && !card);
  return firstOf(BY_TRANSACTION, transactionType) ?? accounts.map(roleByAccount).find(Boolean) ?? "other";
}
