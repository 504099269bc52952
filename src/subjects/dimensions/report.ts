import type { Books } from "../../books/books";
import { accountsOf, isTemporary } from "../../books/chart/model";
import { divisionNamed } from "../../books/dimensions/divisions";
import { narrowedTo } from "../../books/dimensions/filter";
import type { Division } from "../../books/dimensions/hooks";
import { UNTAGGED, type Filter } from "../../books/dimensions/model";
import { netActivityOf } from "../../books/ledger/queries";
import { Refused } from "../../books/refusal";
import { activityCell } from "../../reports/account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { incomeRows } from "../../reports/income-rows";
import { forPeriod } from "../../reports/periods";
import { profitAndLoss } from "../../reports/profit-and-loss";
import type { Report, ReportDefinition, ReportPeriod } from "../../reports/report";
import { compareNaturally, countOf } from "../../values/text";

const MOST_COLUMNS = 250;

/** One value's part of the profit and loss. */
interface Part {
  /** What its figures start with. */
  readonly key: string;
  readonly header: string;
  readonly filter: Filter;
  readonly isEmpty: boolean;
}

function partOf(books: Books, period: ReportPeriod, { name, labelOf }: Division, value: string): Part {
  const filter = [{ name, values: [value] }];
  const isEmpty = books.chart.every(
    ({ code, type }) => !isTemporary(type) || netActivityOf(books, code, { ...period, filter }) === 0n,
  );
  const header = value === "" ? "Untagged" : (labelOf?.(books, value) ?? value);
  return { key: value || UNTAGGED, header, filter, isEmpty };
}

/** Whether any revenue or expense of the period has a value of the dimension. */
export function dividesProfit(books: Books, period: ReportPeriod, name: string): boolean {
  const filter = [{ name, values: divisionNamed(books, name).valuesOf(books) }];
  return accountsOf(books.chart).some(
    ({ code, type }) => isTemporary(type) && netActivityOf(books, code, { ...period, filter }) !== 0n,
  );
}

/** Every value has every figure, with a column or without. A key that two figures would share is left out. */
function withFiguresOfParts(
  report: Report,
  books: Books,
  period: ReportPeriod,
  parts: readonly Part[],
): Report {
  const figures = new Map(report.figures);
  const ambiguous = new Set<string>();
  const zeros = new Map([...report.figures.keys()].map((key) => [key, 0n]));
  for (const { key, filter, isEmpty } of parts) {
    const own = isEmpty ? zeros : profitAndLoss.build(narrowedTo(books, filter), period).figures;
    for (const [name, amount] of own) {
      if (figures.has(`${key}.${name}`)) ambiguous.add(`${key}.${name}`);
      figures.set(`${key}.${name}`, amount);
    }
  }
  for (const key of ambiguous) figures.delete(key);
  return { ...report, figures };
}

export const profitAndLossBy: ReportDefinition = {
  name: "profit-and-loss-by",
  order: 47,
  title: "Profit and loss by dimension",
  tab: "P&L by dimension",
  summary: "A column for each value of a dimension, or each project or party, and their total.",
  dates: "period",
  statement: "income",
  takesFilter: true,
  of: { label: "Dimension", isRequired: true },
  build(books, { of = "", ...period }) {
    const division = divisionNamed(books, of);
    const values = division.valuesOf(books).map((value) => partOf(books, period, division, value));
    const untagged = partOf(books, period, division, "");
    const used = values
      .filter(({ isEmpty }) => !isEmpty)
      .sort((a, b) => compareNaturally(a.header, b.header));
    if (used.length > MOST_COLUMNS) {
      const message = `${division.name} has ${countOf(used.length, "value")} in use in that period, and this report shows up to ${MOST_COLUMNS}. Choose a shorter period, or filter it.`;
      throw new Refused("too-many-columns", message);
    }
    const shown = [...used, untagged];
    const report = new ReportBuilder([
      textColumn("Account"),
      ...shown.map(({ header }) => moneyColumn(header)),
      { ...moneyColumn("Total"), total: { add: shown.map((_, index) => index + 1) } },
    ]);
    const scopes = [...shown.map(({ filter }) => ({ ...period, filter })), period];
    incomeRows(report, books, period, (account) =>
      scopes.map((scope) => activityCell(books, account, scope)),
    );
    const whole = report.finish(`Profit and Loss by ${division.name}`, forPeriod(period, books));
    return withFiguresOfParts(whole, books, period, [...values, untagged]);
  },
};
