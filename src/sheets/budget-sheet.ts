import type { Books } from "../books/books";
import { isTemporary, labelOf, type Account, type AccountType } from "../books/chart/model";
import type { Dimensions } from "../books/dimensions/model";
import { sum } from "../kernel/balance";
import { cellAddress, type Formula, type OutputCell } from "../values/cell";
import { toNumber, type Money } from "../values/money";
import { monthInWords, type Month } from "../values/month";
import { BUDGET_MARK, BUDGET_NAME_LABEL } from "./budget-mark";
import type { SheetLayout, Style, StyledArea } from "./layout";
import { COLORS, moneyFormat, QUIET, TITLE } from "./look";

/** One account with one set of tags. */
export interface BudgetSheetRow {
  readonly account: Account;
  readonly dimensions?: Dimensions;
  /** One for each month, on the account's normal side. */
  readonly amounts: readonly Money[];
}

export interface BudgetSheetContents {
  readonly name: string;
  readonly months: readonly Month[];
  /** The dimensions that get a column. */
  readonly by: readonly string[];
  readonly rows: readonly BudgetSheetRow[];
}

const GUIDE =
  "Type amounts or formulas, with expenses above zero. A Total typed beside empty months is spread evenly. Nothing here counts until it is recorded under Budgets.";
const HEADER_ROW = 3;
/** Not a statement's colors, or a company's name typed above them would make the sheet pass for a forged one. */
const COLUMN_HEADINGS: Style = { bold: true, color: COLORS.ink, fill: COLORS.wash, ruleBelow: "single" };
const HEADING: Style = { bold: true, color: COLORS.ink };
const TOTAL: Style = { bold: true, ruleAbove: "single" };

/** A row that adds up others. Its amounts end with the Total column's. */
interface TotalRow {
  readonly row: number;
  readonly amounts: readonly Money[];
}

const withTotal = (amounts: readonly Money[]): Money[] => [...amounts, sum(amounts)];

/** Writes the rows under the header, from top to bottom. */
class Body {
  readonly rows: OutputCell[][] = [];
  readonly styles: StyledArea[] = [];
  readonly firstMonth: number;
  readonly width: number;

  constructor(
    private readonly contents: BudgetSheetContents,
    private readonly digits: number,
  ) {
    this.firstMonth = 1 + contents.by.length;
    this.width = this.firstMonth + contents.months.length + 1;
  }

  /** Its total takes in the heading and an empty last row, so that a row inserted anywhere is added up too. */
  section(heading: string, counts: (type: AccountType) => boolean): TotalRow {
    const rows = this.contents.rows.filter(({ account }) => counts(account.type));
    const top = this.add([heading], HEADING);
    for (const row of rows) this.accountRow(row);
    const bottom = this.add([]);
    const amounts = withTotal(
      this.contents.months.map((_, at) => sum(rows.map((row) => row.amounts[at] ?? 0n))),
    );
    const formulaAt = (column: number): string =>
      `SUM(${cellAddress(top, column)}:${cellAddress(bottom, column)})`;
    return { row: this.totalRow(`Total ${heading.toLowerCase()}`, amounts, formulaAt), amounts };
  }

  netIncome(revenue: TotalRow, expenses: TotalRow): void {
    const amounts = revenue.amounts.map((amount, at) => amount - (expenses.amounts[at] ?? 0n));
    const formulaAt = (column: number): string =>
      `${cellAddress(revenue.row, column)}-${cellAddress(expenses.row, column)}`;
    this.totalRow("Net income", amounts, formulaAt);
  }

  private get nextRow(): number {
    return HEADER_ROW + 1 + this.rows.length;
  }

  private formula(text: string, amount: Money): Formula {
    return { formula: `=${text}`, value: toNumber(amount, this.digits) };
  }

  private accountRow({ account, dimensions, amounts }: BudgetSheetRow): void {
    const tags = new Map(Object.entries(dimensions ?? {}));
    const [first, last] = [this.firstMonth, this.width - 2].map((column) =>
      cellAddress(this.nextRow, column),
    );
    this.add([
      labelOf(account),
      ...this.contents.by.map((name) => tags.get(name) ?? ""),
      ...amounts.map((amount) => (amount === 0n ? "" : toNumber(amount, this.digits))),
      this.formula(`SUM(${first}:${last})`, sum(amounts)),
    ]);
  }

  private totalRow(label: string, amounts: readonly Money[], formulaAt: (column: number) => string): number {
    const formulas = amounts.map((amount, at) => this.formula(formulaAt(this.firstMonth + at), amount));
    return this.add([label, ...this.contents.by.map(() => ""), ...formulas], TOTAL);
  }

  private add(cells: OutputCell[], style?: Style): number {
    const row = this.nextRow;
    this.rows.push(cells);
    if (style) this.styles.push({ area: { row, column: 0, rows: 1, columns: this.width }, style });
    return row;
  }
}

/** The sheet that a budget is worked on. Like Drafts it is input, and says nothing of the books. */
export function budgetSheet({ company }: Books, contents: BudgetSheetContents): SheetLayout {
  const { name, months, by, rows } = contents;
  const body = new Body(contents, company.digits);
  const revenue = body.section("Revenue", (type) => type === "revenue");
  const expenses = body.section("Expenses", (type) => type === "expense");
  body.netIncome(revenue, expenses);
  if (rows.some(({ account }) => !isTemporary(account.type))) {
    body.section("Changes in the balance sheet", (type) => !isTemporary(type));
  }

  const money: Style = { numberFormat: moneyFormat(company.digits) };
  const text: Style = { align: "left" };
  const across = (row: number, column = 0, columns = body.width - column) => ({
    row,
    column,
    rows: 1,
    columns,
  });
  return {
    name: "Budget",
    columns: [
      { width: 40, style: text },
      ...by.map(() => ({ width: 16, style: text })),
      ...months.map(() => ({ width: 13, style: money })),
      { width: 15, style: { ...money, bold: true } },
    ],
    rows: [
      [BUDGET_MARK],
      [GUIDE],
      [BUDGET_NAME_LABEL, name],
      ["Account", ...by, ...months.map(monthInWords), "Total"],
      ...body.rows,
    ],
    styles: [
      { area: across(0, 0, 1), style: TITLE },
      { area: across(1, 0, 1), style: QUIET },
      { area: across(2, 1, 1), style: { ...text, bold: true, numberFormat: "General" } },
      { area: across(HEADER_ROW), style: COLUMN_HEADINGS },
      { area: across(HEADER_ROW, body.firstMonth), style: { align: "right", numberFormat: "mmm yyyy" } },
      ...body.styles,
    ],
    frozenRows: HEADER_ROW + 1,
    print: {
      landscape: true,
      titleRows: HEADER_ROW + 1,
      footer: `${company.name}: a working sheet, not a record`,
    },
  };
}
