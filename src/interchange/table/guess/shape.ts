import { type Shape, textOf } from "../layout";
import { directionReader } from "../directions";
import { isBareTotal } from "../totals";
import { most } from "./contents";
import { hasAnalysis, soundsLikeCashAccount } from "./cashbook-roles";
import { daysBalance, followsOn, hasEntryNumbers } from "./grouping";
import type { Sample } from "./sample";
import { PIVOT_HEADING } from "./side-table";

const LEDGER_TITLE = /general ledger|account transactions|transaction (list|detail)/i;
export const TRIAL_BALANCE = /trial[\s_-]?balance|(^|[^a-z])tb(?![a-z])/i;
const STATEMENT =
  /balance sheet|profit (and|&) loss|\bp ?& ?l\b|income statement|cash ?flow|financial statement/i;
const FEWEST_ACCOUNTS = 3;
const BANK_HEADING = /^(card (no\.?|number|member)|post(ed)? date|check or slip #)$/i;

function shapeOfList(sample: Sample, titles: string): Shape {
  const columns = (["code", "account", "subaccount"] as const).map((role) => sample.column(role));
  const accounts = sample.rows
    .map((row) => columns.map((column) => textOf(row[column])).join(""))
    .filter((account) => account !== "" && !isBareTotal(account));
  if (accounts.length === 0) return "unknown";
  // A statement's headings may repeat a name, but a journal without dates repeats many.
  const isList = new Set(accounts).size * 10 >= accounts.length * 9 || TRIAL_BALANCE.test(titles);
  const isTyped = sample.hasAny("accountType", "accountGroup");
  if (sample.has("debit", "credit")) return isList ? "trialBalance" : "unknown";
  if (isTyped && !sample.has("amount") && !TRIAL_BALANCE.test(titles)) return "chart";
  if (isList && sample.hasAny("amount", "balance")) return "trialBalance";
  return isList && (isTyped || sample.has("account", "code")) && !sample.hasAny("debit", "credit")
    ? "chart"
    : "unknown";
}

/** A ledger lists each account's lines under its name. It is a journal in another order if it holds them all. */
function isLedger(sample: Sample, titles: string): boolean {
  if (sample.hasAny("account", "code") && (hasEntryNumbers(sample) || followsOn(sample))) return false;
  const hasAccountsAsHeadings =
    sample.has("balance") &&
    sample.has("code") &&
    sample.values(sample.column("code")).length * 2 <= sample.values(sample.column("date")).length;
  return sample.has("split") || LEDGER_TITLE.test(titles) || hasAccountsAsHeadings;
}

/** A trial balance may have its date on every row, and then lists each account once for that date. */
function isDatedTrialBalance(sample: Sample, titles: string): boolean {
  const columns = (["date", "code", "account"] as const).map((role) => sample.column(role));
  const keys = sample.rows
    .map((row) => columns.map((column) => textOf(row[column])))
    .filter(([date]) => date !== "");
  const dates = new Set(keys.map(([date]) => date));
  const isNamed =
    TRIAL_BALANCE.test(titles) || sample.headings.some((heading) => /ytd|year to date/i.test(heading));
  const isList = new Set(keys.map((key) => key.join())).size === keys.length;
  return isNamed && isList && keys.length > dates.size * FEWEST_ACCOUNTS && !sample.has("entry");
}

/** A cashbook of several accounts has fewer of them than of categories, and rows that don't balance. */
function hasCategoriesOfCash(sample: Sample): boolean {
  if (!sample.has("category") || followsOn(sample) || daysBalance(sample)) return false;
  const accounts = sample.texts(sample.column(sample.has("account") ? "account" : "code"));
  const categories = new Set(sample.texts(sample.column("category")));
  const isFew = new Set(accounts).size < Math.max(categories.size, 2);
  return isFew || !sample.has("account") || most(accounts, soundsLikeCashAccount);
}

function shapeOfDated(sample: Sample, titles: string): Shape {
  const hasAccount = sample.hasAny("account", "code");
  const hasSides = sample.has("debit", "credit");
  const hasMoney = hasSides || sample.has("amount");
  const hasTwoAccounts =
    sample.hasAny("debitAccount", "debitCode") && sample.hasAny("creditAccount", "creditCode");
  if ((hasTwoAccounts && hasMoney) || (hasAccount && hasSides && sample.has("offset"))) return "journal";
  if (hasAccount && isDatedTrialBalance(sample, titles)) return "trialBalance";
  if (hasMoney && isLedger(sample, titles)) return daysBalance(sample) ? "journal" : "ledgerReport";
  if (hasAccount && hasSides) return "journal";
  if (sample.has("moneyIn", "moneyOut")) return "cashbook";

  const isBanks = sample.headings.some((heading) => BANK_HEADING.test(heading));
  const hasDirections = directionReader(sample.texts(sample.column("side"))) !== undefined;
  if (hasAccount && hasMoney && !hasDirections && !isBanks) {
    return hasCategoriesOfCash(sample) ? "cashbook" : "journal";
  }
  if (!hasMoney && !sample.hasAny("moneyIn", "moneyOut")) return "unknown";
  if (isBanks) return "bank";
  return sample.hasAny("category", "account", "code") || hasDirections || hasAnalysis(sample)
    ? "cashbook"
    : "bank";
}

/** `titles` is the sheet's name and all the text above the headings. */
export function guessShape(sample: Sample, titles: string): Shape {
  if (sample.headings.some((heading) => PIVOT_HEADING.test(heading)) && sample.has("date")) return "summary";
  const shape = sample.has("date") ? shapeOfDated(sample, titles) : shapeOfList(sample, titles);
  return shape === "unknown" && STATEMENT.test(titles) ? "summary" : shape;
}
