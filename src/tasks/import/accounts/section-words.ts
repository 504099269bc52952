import type { AccountType } from "../../../books/chart/model";
import { fitsType, type Section } from "../../../books/chart/sections";

type Clues = readonly (readonly [RegExp, Section])[];

/**
 * The account types of QuickBooks (with IIF's codes), Xero, Wave, Sage and GnuCash that state a section. The first
 * that fits the account's type decides. A bare "Liability", and Wave's "Loan and Line of Credit", state none.
 */
const DECLARED: Clues = [
  [/^(fixasset|fixed)$|fixed asset|property,? plant|depreciation/i, "fixedAsset"],
  [/^(oasset|other assets?)$|non-?current|long[- ]term|intangible/i, "otherAsset"],
  [
    /^(ar|a\/r|ocasset)$|bank|cash|receivable|debtors|current|short[- ]term|inventory|prepa|in transit|expected payments/i,
    "currentAsset",
  ],
  [/^ltliab$|non-?current|long[- ]term|^term ?liab/i, "longTermLiability"],
  [
    /^(ap|a\/p|ccard|credit|ocliab|currliab|gst|vat|historical.*|rounding|tracking.*)$|accounts payable|^payable$|creditors|credit ?card|current|short[- ]term|sales tax|expense claims|expected payments|due for payroll|customer prepayments/i,
    "currentLiability",
  ],
  [/retained/i, "retainedEarnings"],
  [/^(distributions?|drawings?|dividends?)$/i, "distributions"],
  [/^exinc$|other ?(income|revenue)|^gain\b|non-?operating/i, "otherIncome"],
  [/^(inc|sales|turnover|discount|uncategorized income)$/i, "sales"],
  [/^(cogs|cos)$|cost of|direct ?(costs?|expenses?)/i, "costOfSales"],
  [/^exexp$|other expense|^loss\b|revaluation|currency gain|non-?operating/i, "otherExpense"],
  [/^(taxation|income tax(es)?( expense)?)$/i, "incomeTax"],
  [
    /^exp$|operating expense|overhead|depreciat|processing fee|payroll expense|uncategorized expense/i,
    "operatingExpense",
  ],
];

const PLAIN: Clues = [
  [/^(income|revenues?)$/i, "sales"],
  [/^expenses?$/i, "operatingExpense"],
];

/** A group may come first, as in "Asset: Cash and Bank", and what follows it is the finer. */
function firstFitting(clues: Clues, words: string, type: AccountType): Section | undefined {
  const parts = words.split(":").map((part) => part.trim());
  return parts
    .map((part) => clues.find(([pattern, section]) => fitsType(section, type) && pattern.test(part))?.[1])
    .findLast(Boolean);
}

export function sectionOfDeclared(words: string, type: AccountType): Section | undefined {
  return firstFitting(DECLARED, words, type);
}

/** The section that QuickBooks and Xero mean by a type that others use for all revenue or all expenses. */
export function sectionOfPlainType(words: string, type: AccountType): Section | undefined {
  return firstFitting(PLAIN, words, type);
}
