/** The totals of a profit and loss's sections, each on its normal side. */
export interface IncomeSections {
  readonly sales: bigint;
  readonly costOfSales: bigint;
  readonly operatingExpenses: bigint;
  readonly otherIncome: bigint;
  readonly otherExpenses: bigint;
  readonly incomeTax: bigint;
}

export interface IncomeSteps {
  readonly revenue: bigint;
  readonly expenses: bigint;
  readonly grossProfit: bigint;
  readonly operatingIncome: bigint;
  readonly netIncome: bigint;
}

/** The steps end at revenue less expenses, so no choice of sections changes the net income. */
export function incomeSteps(totals: IncomeSections): IncomeSteps {
  const grossProfit: bigint = totals.sales - totals.costOfSales;
  const operatingIncome: bigint = grossProfit - totals.operatingExpenses;
  return {
    revenue: totals.sales + totals.otherIncome,
    expenses: totals.costOfSales + totals.operatingExpenses + totals.otherExpenses + totals.incomeTax,
    grossProfit,
    operatingIncome,
    netIncome: operatingIncome + totals.otherIncome - totals.otherExpenses - totals.incomeTax,
  };
}

/** In books that balance, it is what equity and long-term debt leave after paying for the noncurrent assets. */
export function workingCapital(currentAssets: bigint, currentLiabilities: bigint): bigint {
  return currentAssets - currentLiabilities;
}
