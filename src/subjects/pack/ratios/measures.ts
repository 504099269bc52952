import { dayWeighted, ebit, ebitda, type Ratio } from "../../../kernel/ratios";
import { daysBetween } from "../../../values/day";
import { MEASURE_UNITS, type MeasureName } from "../rules/model";
import { derived, less, plus, type Term, type Terms } from "./terms";

export interface Measure {
  readonly title: string;
  readonly group: "Liquidity" | "Leverage" | "Profitability" | "Coverage" | "Days outstanding";
  readonly definition: string;
  /** Whether a lender limits it from above. Most have a floor. */
  readonly hasCeiling?: true;
  /** An amount has no denominator. */
  readonly of: (terms: Terms) => readonly [numerator: Term, denominator?: Term];
}

const tangibleNetWorth = ({ equity, intangibles }: Terms): Term => less(equity, intangibles);
const grossProfit = ({ sales, costOfSales }: Terms): Term => less(sales, costOfSales);

function ebitOf({ netIncome, interest, incomeTax }: Terms): Term {
  return derived(ebit(netIncome.amount, interest.amount, incomeTax.amount), netIncome, interest, incomeTax);
}

export function ebitdaOf(terms: Terms): Term {
  const { netIncome, interest, incomeTax, depreciation } = terms;
  const amount = ebitda(netIncome.amount, interest.amount, incomeTax.amount, depreciation.amount);
  return derived(amount, ebitOf(terms), depreciation);
}

export const MEASURES: Readonly<Record<MeasureName, Measure>> = {
  currentRatio: {
    title: "Current ratio",
    group: "Liquidity",
    definition: "Current assets ÷ current liabilities",
    of: (terms) => [terms.currentAssets, terms.currentLiabilities],
  },
  quickRatio: {
    title: "Quick ratio",
    group: "Liquidity",
    definition: "(Cash + A/R) ÷ current liabilities",
    of: (terms) => [terms.quickAssets, terms.currentLiabilities],
  },
  workingCapital: {
    title: "Working capital",
    group: "Liquidity",
    definition: "Current assets − current liabilities",
    of: (terms) => [less(terms.currentAssets, terms.currentLiabilities)],
  },
  cash: {
    title: "Cash",
    group: "Liquidity",
    definition: "Cash, less overdrafts",
    of: (terms) => [terms.cash],
  },
  debtToEquity: {
    title: "Debt to equity",
    group: "Leverage",
    definition: "Total liabilities ÷ equity",
    hasCeiling: true,
    of: (terms) => [terms.liabilities, terms.equity],
  },
  debtToTangibleNetWorth: {
    title: "Debt to tangible net worth",
    group: "Leverage",
    definition: "Total liabilities ÷ tangible net worth",
    hasCeiling: true,
    of: (terms) => [terms.liabilities, tangibleNetWorth(terms)],
  },
  netWorth: {
    title: "Net worth",
    group: "Leverage",
    definition: "Total equity",
    of: (terms) => [terms.equity],
  },
  tangibleNetWorth: {
    title: "Tangible net worth",
    group: "Leverage",
    definition: "Equity − intangible assets",
    of: (terms) => [tangibleNetWorth(terms)],
  },
  grossMargin: {
    title: "Gross margin",
    group: "Profitability",
    definition: "Gross profit ÷ sales",
    of: (terms) => [grossProfit(terms), terms.sales],
  },
  operatingMargin: {
    title: "Operating margin",
    group: "Profitability",
    definition: "Operating income ÷ sales",
    of: (terms) => [less(grossProfit(terms), terms.operatingExpenses), terms.sales],
  },
  netMargin: {
    title: "Net margin",
    group: "Profitability",
    definition: "Net income ÷ sales",
    of: (terms) => [terms.netIncome, terms.sales],
  },
  ebitda: {
    title: "EBITDA",
    group: "Profitability",
    definition: "Net income + interest, tax, depreciation",
    of: (terms) => [ebitdaOf(terms)],
  },
  interestCoverage: {
    title: "Interest coverage",
    group: "Coverage",
    definition: "(Net income + interest + tax) ÷ interest",
    of: (terms) => [ebitOf(terms), terms.interest],
  },
  debtServiceCoverage: {
    title: "Debt-service coverage",
    group: "Coverage",
    definition: "EBITDA ÷ (interest + principal repaid)",
    of: (terms) => [ebitdaOf(terms), plus(terms.interest, terms.principal)],
  },
  loansToEbitda: {
    title: "Term loans to EBITDA",
    group: "Coverage",
    definition: "Term loans ÷ EBITDA",
    hasCeiling: true,
    of: (terms) => [terms.loans, ebitdaOf(terms)],
  },
  receivableDays: {
    title: "Receivable days",
    group: "Days outstanding",
    definition: "Receivables ÷ sales × days",
    hasCeiling: true,
    of: (terms) => [terms.receivables, terms.sales],
  },
  inventoryDays: {
    title: "Inventory days",
    group: "Days outstanding",
    definition: "Inventory ÷ cost of sales × days",
    hasCeiling: true,
    of: (terms) => [terms.inventory, terms.costOfSales],
  },
  payableDays: {
    title: "Payable days",
    group: "Days outstanding",
    definition: "Payables ÷ cost of sales × days",
    hasCeiling: true,
    of: (terms) => [terms.payables, terms.costOfSales],
  },
};

/** The others are of one day's balances alone. */
export function restsOnResults(name: MeasureName): boolean {
  return !["Liquidity", "Leverage"].includes(MEASURES[name].group);
}

/** A measure as the books give it on a day. Its own `amount` is the numerator. */
export interface Reading extends Term {
  readonly name: MeasureName;
  readonly denominator?: Term;
  /** Exact. An amount is in the currency's smallest unit, over one. */
  readonly value: Ratio;
}

export const daysIn = ({ period }: Terms): number => daysBetween(period.from, period.to) + 1;

export function readingOf(terms: Terms, name: MeasureName): Reading {
  const [top, denominator] = MEASURES[name].of(terms);
  const numerator =
    MEASURE_UNITS[name] === "days" ? dayWeighted(top.amount, BigInt(daysIn(terms))) : top.amount;
  return {
    ...derived(top.amount, top, denominator ?? top),
    name,
    denominator,
    value: { numerator, denominator: denominator?.amount ?? 1n },
  };
}
