import type { AccountType } from "../../books/chart/model";

/** The first pattern that matches decides. */
type Clues = readonly (readonly [RegExp, AccountType])[];

const ELEMENTS: Clues = [
  [/^((other|current|fixed|non-?current) )*assets?$/i, "asset"],
  [/^((other|current|long[- ]term|non-?current) )*(liabilit(y|ies)|debts?)$/i, "liability"],
  [/^(equity|net assets)$/i, "equity"],
  [/^(other )?(incomes?|revenues?)$/i, "revenue"],
  [/^((other|operating) )?expenses?$|^cost of (goods sold|sales)$/i, "expense"],
];

/** The account types of QuickBooks (with IIF's codes), Xero, Wave, GnuCash and hledger. */
const DECLARED: Clues = [
  [
    /liab|payable|credit ?card|loan|^(ap|ccard|credit|l|gst|vat|sales tax|unpaid expense claims|rounding)$/i,
    "liability",
  ],
  [/equity|capital|retained|net assets|^(e|v|conversion)$/i, "equity"],
  [/asset|bank|cash|receivable|inventory|prepa|^(ar|a|c|current|noncurrent|fixed|stock|mutual)$/i, "asset"],
  [/expens|cost|overhead|deprec|^(exp|exexp|cogs|x)$/i, "expense"],
  [/income|revenue|sales|^(inc|exinc|r)$/i, "revenue"],
];

const NAMES: Clues = [
  [
    /\b(receivables?|prepaid|prepayments?|accumulated (dep|amort)\w*|allowance for|debtors|undeposited|due from|loans? to)\b/i,
    "asset",
  ],
  [
    /\b(payables?|accrued|accruals|unearned|deferred (revenue|income)|creditors|due to|liabilit(y|ies)|customer deposits)\b/i,
    "liability",
  ],
  [
    /\b(expenses?|cost of|cogs|(bank|card|merchant|processing|paypal|stripe|service) (\w+ )?(fees?|charges?)|interest paid|income tax)\b/i,
    "expense",
  ],
  [
    /\b(equity|capital|retained earnings|drawings?|draws?|common stock|distributions?|owner'?s? contributions?)\b/i,
    "equity",
  ],
  [/\b(sales tax|vat|gst)\b/i, "liability"],
  [/\b(income|revenues?|sales|earned|interest received|turnover)\b/i, "revenue"],
  [
    /\b(interest|rent|rental|lease|insurance|repairs?|maintenance|fuel|depreciation|amortization)\b/i,
    "expense",
  ],
  [
    /\b(loans?|mortgage|line of credit|overdraft|credit card|visa|mastercard|amex|american express)\b/i,
    "liability",
  ],
  [
    /\b(cash|bank|checking|chequing|savings|paypal|inventory|equipment|furniture|vehicles?|buildings?|land|machinery)\b/i,
    "asset",
  ],
  [
    /\b(wages|salar(y|ies)|payroll|utilities|advertising|marketing|travel|meals|postage|telephone|phone|internet|office supplies|software|subscriptions|purchases|legal|stationery|electricity)\b/i,
    "expense",
  ],
];

const CASH =
  /\b(cash|bank|checking|chequing|savings|paypal|money market|current account|operating account)\b/i;
const NOT_CASH = /\b(receivable|loan|advance|surrender|interest|prepaid)\b/i;
const CARD = /\b(credit ?cards?|ccard|cards?|visa|mastercard|amex|american express)\b/i;
const NOT_CARD = /\bgift\b/i;

function firstMatch(clues: Clues, text: string): AccountType | undefined {
  return clues.find(([pattern]) => pattern.test(text))?.[1];
}

/** The type that a top-level name such as "Assets" states. */
export function typeOfElement(name: string): AccountType | undefined {
  return firstMatch(ELEMENTS, name);
}

/** The type that a source's own words state. A group may come first, as in "Asset: Cash and Bank". */
export function typeOfDeclared(words: string): AccountType | undefined {
  return words
    .split(":")
    .map((part) => firstMatch(DECLARED, part.trim()))
    .find(Boolean);
}

/** The type that an account of this name usually has. */
export function typeOfName(name: string): AccountType | undefined {
  return firstMatch(NAMES, name);
}

/** The type of a code in the usual numbering: 1 assets, 2 liabilities, 3 equity, 4 revenue, and then expenses. */
export function typeOfCode(code: string): AccountType | undefined {
  if (!/^[1-9]\d\d[\d.-]*$/.test(code)) return undefined;
  return (["asset", "liability", "equity", "revenue"] as const)[Number(code[0]) - 1] ?? "expense";
}

export function soundsLikeCash(words: string): boolean {
  return CASH.test(words) && !NOT_CASH.test(words);
}

export function soundsLikeCard(words: string): boolean {
  return CARD.test(words) && !NOT_CARD.test(words);
}
