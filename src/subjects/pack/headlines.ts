import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { hasSections } from "../../books/chart/sections";
import { monthsOf } from "../../reports/periods";
import type { ReportPeriod } from "../../reports/report";
import { accountsIn, accountsOfType, activityTotal } from "./totals";

/** A figure of the profit and loss. */
export interface Headline {
  readonly key: string;
  readonly label: string;
  readonly accounts: readonly Account[];
  /** It is shown as debits less credits. */
  readonly isCost?: boolean;
  /** It would only repeat the line above, so it has figures and no row. */
  readonly isIdle?: boolean;
  /** It is worked out from the two rows above it, so that the page foots when it is rounded. */
  readonly closes?: "subtotal" | "total";
}

export interface Headlines {
  readonly sales: Headline;
  /** What the margin is of: gross profit or, without any cost of sales, net income. */
  readonly margin: Headline;
  readonly netIncome: Headline;
  readonly all: readonly Headline[];
}

/** What the summary shows of the results in these months. */
export function headlinesOf(books: Books, period: ReportPeriod): Headlines {
  const netIncome: Headline = {
    closes: "total",
    key: "netIncome",
    label: "Net income (loss)",
    accounts: accountsOfType(books, "revenue", "expense"),
  };
  if (!hasSections(books.chart)) {
    const sales = { key: "revenue", label: "Revenue", accounts: accountsOfType(books, "revenue") };
    const expenses = {
      key: "expenses",
      label: "Expenses",
      accounts: accountsOfType(books, "expense"),
      isCost: true,
    };
    return { sales, margin: netIncome, netIncome, all: [sales, expenses, netIncome] };
  }
  const sales = { key: "sales", label: "Sales", accounts: accountsIn(books, "sales") };
  const gross = {
    key: "grossProfit",
    label: "Gross profit",
    accounts: accountsIn(books, "sales", "costOfSales"),
  };
  const overheads = accountsIn(books, "operatingExpense");
  const operating: Headline[] = [
    { key: "operatingExpenses", label: "Operating expenses", accounts: overheads, isCost: true },
    {
      key: "operatingIncome",
      label: "Operating income (loss)",
      accounts: [...gross.accounts, ...overheads],
      closes: "subtotal",
    },
    {
      key: "otherItems",
      label: "Other items and tax",
      accounts: accountsIn(books, "otherIncome", "otherExpense", "incomeTax"),
    },
  ];
  const costs = accountsIn(books, "costOfSales");
  const hasCosts = monthsOf(period).some((month) => activityTotal(books, costs, month).amount !== 0n);
  const all = [sales, { ...gross, isIdle: !hasCosts }, ...operating, netIncome];
  return { sales, margin: hasCosts ? gross : netIncome, netIncome, all };
}
