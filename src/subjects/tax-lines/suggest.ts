import { ancestorsOf, type Account, type AccountType, type Chart } from "../../books/chart/model";
import { linesOf, type PlacedLine } from "./forms";
import type { Edition } from "./model";

/** Words of an account's name, then the labels of its line. The first label that the form has is taken. */
type Hint = readonly [words: RegExp, ...labels: string[]];

const OTHER = ["Other deductions", "Other expenses"];
const ELSEWHERE = "Income reported elsewhere";
const ANY = /./;
const UNDECIDED = /suspense|uncategori[sz]ed|ask my/i;

/** The first hint that matches decides. One with no label leaves the account to the preparer. */
const HINTS: Record<AccountType, readonly Hint[]> = {
  revenue: [
    [/refund|returns|allowance|discount/, "Returns and allowances"],
    [/\b(gain|loss)|disposal|\brent(als?|s)?\b|exempt/],
    [/interest/, "Interest income", ELSEWHERE],
    [/dividend/, "Ordinary dividends", ELSEWHERE],
    [/\bother|miscellaneous/, "Other income"],
    [ANY, "Gross receipts or sales"],
  ],
  expense: [
    [/income tax|\b(gain|loss)|health|life insurance|meals.*entertainment/],
    [/penalt|\bfines?\b|entertainment|political|non-?deductible/, "Nondeductible expenses"],
    [/charit|donation/, "Cash contributions", "Nondeductible expenses"],
    [/guaranteed/, "Guaranteed payments to partners"],
    [/cost of (goods|sales)|\bcogs\b/, "Cost of goods sold"],
    [/depreciation/, "Depreciation"],
    [/amorti[sz]ation/, ...OTHER],
    [/\bfees?\b.*payroll|payroll.*\b(fees?|service|processing)\b/, ...OTHER],
    [/legal|accounting|professional|tax prep/, "Legal and professional services", ...OTHER],
    [/software|subscription/, ...OTHER],
    [/\btax(es)?\b|licen[sc]e|permit/, "Taxes and licenses"],
    [/mortgage/, "Interest", "Mortgage interest"],
    [/interest/, "Interest", "Other interest"],
    [/officer/, "Compensation of officers"],
    [/pension|retirement|401/, "Retirement plans", "Pension and profit-sharing plans"],
    [/benefit/, "Employee benefit programs"],
    [/wage|salar|^payroll$/, "Salaries and wages", "Wages"],
    [
      /^(?=.*(equipment|vehicle|machine|truck|\bcar\b)).*\b(rent|lease(?!hold))/,
      "Rent",
      "Rents",
      "Rent of vehicles, machinery and equipment",
    ],
    [/\b(rent|lease(?!hold))/, "Rent", "Rents", "Rent of other business property"],
    [/vehicle|\bauto\b|\bcar\b|truck|fuel|mileage/, "Car and truck expenses", ...OTHER],
    [/repair|maintenance/, "Repairs and maintenance"],
    [/bad debt/, "Bad debts", "Other expenses"],
    [/advertis|marketing/, "Advertising", ...OTHER],
    [/contractor|contract labor/, "Contract labor", ...OTHER],
    [/commission/, "Commissions and fees", ...OTHER],
    [/insurance/, "Insurance", ...OTHER],
    [/office|postage/, "Office expense", ...OTHER],
    [/supplies/, "Supplies", ...OTHER],
    [/meal/, "Meals", ...OTHER],
    [/travel/, "Travel", ...OTHER],
    [/utilit|phone|internet/, "Utilities", ...OTHER],
    [ANY, ...OTHER],
  ],
  asset: [
    [/(accum|allowance).*depreciation/, "Accumulated depreciation"],
    [/accum.*amorti[sz]ation/, "Accumulated amortization"],
    [/allowance/, "Allowance for bad debts"],
    [/(loan|due).*(partner|member|shareholder)/, "Loans to partners", "Loans to shareholders"],
    [/receivable/, "Trade notes and accounts receivable"],
    [/inventor/, "Inventories"],
    [/prepaid|undeposited|clearing/, "Other current assets"],
    [/\bland\b(?! improvement)/, "Land"],
    [/goodwill|intangible|patent|trademark/, "Intangible assets"],
    [/equipment|vehicle|furniture|building|improvement|machine/, "Buildings and other depreciable assets"],
    [/deposit/, "Other assets"],
  ],
  liability: [
    [/(loan|due).*(partner|member|shareholder)/, "Loans from partners", "Loans from shareholders"],
    // Whether a loan is current, and whether it is nonrecourse, its name doesn't say.
    [/loan|\bnotes?\b|mortgage|line of credit/],
    [/accounts payable|^payables/, "Accounts payable"],
    [ANY, "Other current liabilities"],
  ],
  equity: [
    [/treasury/, "Treasury stock"],
    [/\bstock\b/, "Capital stock", "Partners' capital accounts"],
    [/paid-in/, "Additional paid-in capital", "Partners' capital accounts"],
    [/retained|distribution|dividend|draw/, "Retained earnings", "Partners' capital accounts"],
    [ANY, "Partners' capital accounts"],
  ],
};

function labelsFor(chart: Chart, account: Account): readonly string[] {
  if (account.type === "asset" && account.flow === "cash") return ["Cash"];
  if (UNDECIDED.test(account.name)) return [];
  const isCostOfSales = ancestorsOf(chart, account).some(({ name }) => /cost of (goods|sales)/i.test(name));
  if (account.type === "expense" && isCostOfSales) return ["Cost of goods sold"];
  const [, ...labels] = HINTS[account.type].find(([words]) => words.test(account.name.toLowerCase())) ?? [];
  return labels;
}

/** A guess from the account's name and marks, for someone to accept. */
export function suggestLine(chart: Chart, edition: Edition, account: Account): PlacedLine | undefined {
  const lines = linesOf(edition);
  return labelsFor(chart, account).flatMap((label) => lines.filter(({ line }) => line.label === label))[0];
}
