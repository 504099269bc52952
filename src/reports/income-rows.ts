import type { Books } from "../books/books";
import { flatten } from "../books/chart/model";
import { hasSections, type Section } from "../books/chart/sections";
import { activityOf, type Scope } from "../books/ledger/queries";
import { sum } from "../kernel/balance";
import { incomeSteps, type IncomeSections, type IncomeSteps } from "../kernel/sections";
import type { Money } from "../values/money";
import { accountFigures, accountRows, branchesOf, type AmountsOf } from "./account-rows";
import type { ReportBuilder } from "./builder";
import { addSection, branchesIn } from "./section-rows";

export type IncomeFigures = IncomeSections & IncomeSteps;

export interface IncomeRows {
  /** The row of each section's total, if it has one. */
  readonly totals: Readonly<Partial<Record<Section, readonly number[]>>>;
  readonly netIncome: number;
}

type AddOtherRows = (type: "revenue" | "expense") => number[];

const NET_INCOME = "Net income (loss)";

/** For books without sections, where all revenue is sales and every expense an operating one. */
function addSingleStep(
  report: ReportBuilder,
  books: Books,
  amountsOf: AmountsOf,
  addOtherRows: AddOtherRows,
): IncomeRows {
  const add = (heading: string, type: "revenue" | "expense"): number[] => {
    report.heading(heading);
    const rows = [...accountRows(report, branchesOf(books, type), amountsOf), ...addOtherRows(type)];
    const total = report.subtotal(`Total ${heading.toLowerCase()}`, rows, { name: type });
    report.gap();
    return [total];
  };
  const [sales, operatingExpense] = [add("Revenue", "revenue"), add("Expenses", "expense")];
  const netIncome = report.total(NET_INCOME, sales, { name: "netIncome", subtract: operatingExpense });
  return { totals: { sales, operatingExpense }, netIncome };
}

function addMultiStep(
  report: ReportBuilder,
  books: Books,
  amountsOf: AmountsOf,
  addOtherRows: AddOtherRows,
): IncomeRows {
  const step = (label: string, name: string, add: number[], subtract: number[]): number[] => {
    const row = report.subtotal(label, add, { name, subtract });
    report.gap();
    return [row];
  };

  const sales = addSection(report, books, "sales", amountsOf, () => addOtherRows("revenue"));
  const costOfSales = addSection(report, books, "costOfSales", amountsOf);
  const gross = costOfSales.length > 0 ? step("Gross profit", "grossProfit", sales, costOfSales) : sales;
  const operatingExpense = addSection(report, books, "operatingExpense", amountsOf, () =>
    addOtherRows("expense"),
  );
  const operating = step("Operating income (loss)", "operatingIncome", gross, operatingExpense);
  const otherIncome = addSection(report, books, "otherIncome", amountsOf);
  const otherExpense = addSection(report, books, "otherExpense", amountsOf);

  let [add, subtract] = [[...operating, ...otherIncome], otherExpense];
  const hasOther = otherIncome.length + otherExpense.length > 0;
  if (hasOther && hasAmounts(books, "incomeTax", amountsOf)) {
    [add, subtract] = [step("Income (loss) before income tax", "incomeBeforeTax", add, subtract), []];
  }
  const incomeTax = addSection(report, books, "incomeTax", amountsOf);
  const netIncome = report.total(NET_INCOME, add, {
    name: "netIncome",
    subtract: [...subtract, ...incomeTax],
  });
  return {
    totals: { sales, costOfSales, operatingExpense, otherIncome, otherExpense, incomeTax },
    netIncome,
  };
}

function hasAmounts(books: Books, section: Section, amountsOf: AmountsOf): boolean {
  return flatten(branchesIn(books, section))
    .flatMap(amountsOf)
    .some(({ amount }) => amount !== 0n);
}

function figuresFrom(totalOf: (section: Section) => Money): IncomeFigures {
  const sections = {
    sales: totalOf("sales"),
    costOfSales: totalOf("costOfSales"),
    operatingExpenses: totalOf("operatingExpense"),
    otherIncome: totalOf("otherIncome"),
    otherExpenses: totalOf("otherExpense"),
    incomeTax: totalOf("incomeTax"),
  };
  return { ...incomeSteps(sections), ...sections };
}

/** The figures of a profit and loss, without making one. */
function incomeFiguresOf(books: Books, scope: Scope): IncomeFigures {
  return figuresFrom((section) =>
    sum(flatten(branchesIn(books, section)).map((account) => activityOf(books, account, scope))),
  );
}

/** The figures that one column of a profit and loss shows. */
export function incomeFiguresIn(
  report: ReportBuilder,
  { totals }: IncomeRows,
  column: number,
): IncomeFigures {
  return figuresFrom((section) => sum((totals[section] ?? []).map((row) => report.amountAt(row, column))));
}

/**
 * The body of any profit and loss. The columns are whatever `amountsOf` gives, and the figures are of `scope`.
 * `addOtherRows` ends sales, and then the operating expenses, with lines that are no account's.
 */
export function incomeRows(
  report: ReportBuilder,
  books: Books,
  scope: Scope,
  amountsOf: AmountsOf,
  addOtherRows: AddOtherRows = () => [],
): IncomeRows {
  const addBody = hasSections(books.chart) ? addMultiStep : addSingleStep;
  const branches = [...branchesOf(books, "revenue"), ...branchesOf(books, "expense")];
  accountFigures(report, branches, (account) => activityOf(books, account, scope));
  for (const [key, amount] of Object.entries(incomeFiguresOf(books, scope))) report.figure(key, amount);
  return addBody(report, books, amountsOf, addOtherRows);
}

/** Sets each figure from one column, as `<prefix>.grossProfit` and so on, or under its plain name. */
export function columnFigures(
  report: ReportBuilder,
  rows: IncomeRows,
  column: number,
  prefix?: string,
): void {
  for (const [key, amount] of Object.entries(incomeFiguresIn(report, rows, column))) {
    report.figure(prefix === undefined ? key : `${prefix}.${key}`, amount);
  }
}
