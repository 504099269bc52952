import { sum } from "../../../kernel/balance";
import { fullWordsOf, type Role } from "../headings";
import { most, roughAmount } from "./contents";
import type { Sample } from "./sample";

const NO_CASH_ACCOUNT = /\b(sales|charges?|fees?|income|expenses?|interest|loans?)\b/i;
const CASH_ACCOUNT = /\b(cash|bank|checking|chequing|savings|paypal|card|visa|mastercard|amex|wallet)\b/i;
const NO_CATEGORY = /total|balance|\b(number|id|qty|quantity|rate|net|gross|amount|year|month)\b/;
const GROSS = /^(gross|total)( amount)?$/;
const TAX = /^(vat|gst|hst|(sales )?tax)( amount)?$/;

export function soundsLikeCashAccount(name: string): boolean {
  return CASH_ACCOUNT.test(name) && !NO_CASH_ACCOUNT.test(name);
}

function freeHeaded(sample: Sample, pattern: RegExp): number[] {
  return sample.free().filter((column) => pattern.test(fullWordsOf(sample.headings[column] ?? "").join(" ")));
}

/** The columns of figures whose headings may be categories. */
function analysisColumns(sample: Sample): number[] {
  const others = freeHeaded(sample, NO_CATEGORY);
  return sample
    .free()
    .filter((column) => sample.headings[column] && !others.includes(column) && sample.holdsAmounts(column));
}

/** Whether some columns add up to another on most of the rows that have a figure in that one. */
function addUpTo(sample: Sample, parts: readonly number[], whole: number): boolean {
  const rows = sample.rows.filter((row) => roughAmount(row[whole]) !== 0n);
  return most(
    rows,
    (row) => sum(parts.map((column) => roughAmount(row[column]))) === roughAmount(row[whole]),
  );
}

/** Whether the one column of amounts is split over columns of categories. */
export function hasAnalysis(sample: Sample): boolean {
  const columns = analysisColumns(sample);
  return columns.length > 1 && addUpTo(sample, columns, sample.column("amount"));
}

/** A table with no other column of amounts may head it Total or Gross. */
export function findGross(sample: Sample): void {
  if (sample.hasAny("amount", "debit", "credit", "moneyIn", "moneyOut") || sample.hasAny("account", "code"))
    return;
  if (sample.has("date"))
    sample.give(
      freeHeaded(sample, GROSS).find((column) => sample.holdsAmounts(column)),
      "amount",
    );
}

/** Where the net and the tax add up to a gross, the gross is what moved, and the tax has an account of its own. */
function takeGrossWithTax(sample: Sample): void {
  const [[gross], [tax]] = [freeHeaded(sample, GROSS), freeHeaded(sample, TAX)];
  if (gross === undefined || tax === undefined || !addUpTo(sample, [sample.column("amount"), tax], gross))
    return;
  sample.give(gross, "amount");
  sample.give(tax, "categoryAmount");
}

/** Where the category says no more than Income or Expense, the subcategory is the account. */
function takeSubcategories(sample: Sample): void {
  const [column] = freeHeaded(sample, /^sub ?category$/);
  const categories = sample.texts(sample.column("category"));
  if (column === undefined || !categories.every((text) => /^(income|revenue|expenses?)$/i.test(text))) return;
  sample.recast("category", "accountType");
  sample.give(column, "category");
}

/** In a cashbook, an Account column is the category unless it names the cash accounts themselves. */
export function correctCashbookRoles(sample: Sample): void {
  if (!most(sample.texts(sample.column("account")), soundsLikeCashAccount)) {
    sample.recast("account", "category");
  }
  sample.recast("code", "category");
  const countOf = (role: Role): number => new Set(sample.texts(sample.column(role))).size;
  // Codes that don't go with the categories are the numbers of the cash accounts.
  if (countOf("code") !== countOf("category") || countOf("code") === 1) sample.recast("code", "account");
  takeSubcategories(sample);
  if (sample.has("category")) return takeGrossWithTax(sample);
  if (!sample.hasAny("moneyIn", "moneyOut") && !hasAnalysis(sample)) return;
  for (const column of analysisColumns(sample)) sample.give(column, "categoryAmount");
}
