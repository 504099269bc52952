import type { BankColumns, BankLayout } from "../../../subjects/bank/rules/model";
import { most } from "../../table/guess/contents";
import type { Grid } from "./grid";

/** What a table can't show about itself, for the banks whose layouts are known. */
export interface KnownLayout extends Omit<BankLayout, "columns"> {
  readonly bank: string;
  /** A table that has all of these is this bank's. */
  readonly headings: readonly string[];
  /** Where the headings would mislead. One that the table lacks is passed over. */
  readonly columns?: BankColumns;
  /** Where the bank uses the layout only for cards, or never. */
  readonly isCard?: boolean;
  readonly pendingHasNoBalance?: boolean;
}

const AMERICAN = { dayOrder: "mdy", outflows: "negative" } as const;
const STRIPE_BALANCE = { bank: "Stripe", outflows: "negative", columns: { status: "" } } as const;

/** Each card has a number, and all are one account. */
const AMEX = { bank: "Amex", isCard: true, outflows: "positive", columns: { account: "" } } as const;
const VENMO = { bank: "Venmo", ...AMERICAN, columns: { balance: "" } } as const;

const WELLS_FARGO: KnownLayout = {
  bank: "Wells Fargo",
  headings: [],
  ...AMERICAN,
  columns: { date: "Column A", amount: "Column B", check: "Column D", description: "Column E" },
};

const KNOWN_LAYOUTS: readonly KnownLayout[] = [
  {
    bank: "Chase checking",
    isCard: false,
    headings: ["Posting Date", "Check or Slip #"],
    ...AMERICAN,
    pendingHasNoBalance: true,
  },
  {
    bank: "Chase card",
    isCard: true,
    headings: ["Transaction Date", "Post Date", "Category", "Type"],
    ...AMERICAN,
  },
  { bank: "Bank of America", isCard: false, headings: ["Running Bal."], ...AMERICAN },
  {
    bank: "Bank of America card",
    isCard: true,
    headings: ["Posted Date", "Reference Number", "Payee", "Address"],
    ...AMERICAN,
  },
  { ...AMEX, headings: ["Appears On Your Statement As", "City/State"], dayOrder: "mdy" },
  { ...AMEX, headings: ["Card Member", "Account #"] },
  {
    bank: "Apple Card",
    isCard: true,
    headings: ["Clearing Date", "Merchant", "Type"],
    dayOrder: "mdy",
    outflows: "positive",
  },
  {
    bank: "Discover",
    isCard: true,
    headings: ["Trans. Date", "Post Date", "Category"],
    dayOrder: "mdy",
    outflows: "positive",
  },
  {
    bank: "Capital One card",
    isCard: true,
    headings: ["Transaction Date", "Posted Date", "Card No."],
    dayOrder: "mdy",
  },
  { bank: "Schwab", headings: ["Action", "Fees & Comm"], ...AMERICAN },
  {
    bank: "Fidelity",
    headings: ["Run Date", "Action"],
    ...AMERICAN,
    columns: { payee: "Action", description: "", fee: "" },
  },
  { bank: "Mercury", headings: ["Status", "Bank Description"], ...AMERICAN },
  {
    bank: "Wise",
    headings: ["TransferWise ID"],
    dayOrder: "dmy",
    outflows: "negative",
    columns: { payee: "" },
  },
  {
    bank: "Revolut",
    headings: ["Product", "Started Date", "Completed Date"],
    outflows: "negative",
    fees: "separate",
    columns: { account: "Product" },
  },
  { bank: "Monzo", headings: ["Emoji", "Local amount"], dayOrder: "dmy", outflows: "negative" },
  { bank: "N26", headings: ["Partner Iban", "Payment Reference"], outflows: "negative" },
  // Its account number is the other party's.
  {
    bank: "N26",
    headings: ["Payee", "Account number", "Type Foreign Currency"],
    outflows: "negative",
    columns: { account: "" },
  },
  { bank: "German banks", headings: ["Buchungstag"], dayOrder: "dmy" },
  { bank: "German banks", headings: ["Verwendungszweck"], dayOrder: "dmy" },
  { bank: "PayPal", headings: ["Time Zone", "Name", "Type", "Status", "Balance"], outflows: "negative" },
  { bank: "PayPal", headings: ["Time Zone", "Name", "Type", "Status", "Receipt ID"], outflows: "negative" },
  { ...STRIPE_BALANCE, headings: ["balance_transaction_id"] },
  { ...STRIPE_BALANCE, headings: ["Available On", "Net"] },
  {
    bank: "Stripe payments",
    headings: ["Amount Refunded", "Fee"],
    outflows: "negative",
    fees: "separate",
    columns: { amount: "Converted Amount", currency: "Converted Currency" },
  },
  { ...VENMO, headings: ["Amount (total)", "From", "To"] },
  { ...VENMO, headings: ["Funding Source", "Destination", "From", "To"] },
  // Its Account is where the money came from.
  {
    bank: "Cash App",
    headings: ["Name of sender/receiver", "Net Amount"],
    outflows: "negative",
    columns: { account: "" },
  },
];

/** Its headings are too common to know it by, but for their order. Its credits are negative. */
const CITI: KnownLayout = {
  bank: "Citi card",
  headings: ["Status", "Date", "Description", "Debit", "Credit"],
  outflows: "positive",
};

export function knownLayoutOf(grid: Grid): KnownLayout | undefined {
  if (CITI.headings.every((heading, at) => grid.columnOf(heading) === at)) return CITI;
  if (grid.headerRow >= 0) {
    return KNOWN_LAYOUTS.find(({ headings }) => headings.every((heading) => grid.find(heading)));
  }
  const isStarred = grid.headings.length === 5 && most(grid.sample, ({ cells }) => cells[2] === "*");
  return isStarred ? WELLS_FARGO : undefined;
}
