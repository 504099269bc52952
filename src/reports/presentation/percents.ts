import { magnitude } from "../../kernel/amounts";
import type { Money } from "../../values/money";
import { quotientColumn } from "../builder";
import { percentOf, type Quotient } from "../quotient";
import { amountOf, isAmount, type Report } from "../report";
import { comparisonIn } from "./comparison";
import { withColumns, type ColumnSource } from "./reshape";

const MEANINGLESS = percentOf(0n, 0n);

/** Puts a new column, if one is given, after each. */
function withColumnsAfter(report: Report, columnAfter: (column: number) => ColumnSource | undefined): Report {
  return withColumns(
    report,
    [...report.columns.keys()].flatMap((column) => {
      const added = columnAfter(column);
      return added === undefined ? [column] : [column, added];
    }),
  );
}

/** Each period's amounts over its sales or, in books without sections, over its revenue. */
export function withPercentOfSales(report: Report): Report {
  const sales = report.rows.find(({ name }) => name === "sales" || name === "revenue");
  return withColumnsAfter(report, (column) => {
    const base = sales?.cells[column];
    if (!isAmount(base) || report.columns[column]?.total?.subtract?.length) return undefined;
    return {
      ...quotientColumn("% of sales"),
      cellOf({ cells: { [column]: cell } }) {
        if (!isAmount(cell)) return "";
        return base.amount > 0n ? percentOf(cell.amount, base.amount) : MEANINGLESS;
      },
    };
  });
}

/** It has the sign of the change, so a smaller loss is a rise. From nothing, or across zero, it means nothing. */
export function percentChange(current: Money, prior: Money): Quotient {
  return current * prior < 0n ? MEANINGLESS : percentOf(current - prior, magnitude(prior));
}

export function withPercentChange(report: Report): Report {
  const comparison = comparisonIn(report);
  return withColumnsAfter(report, (column) => {
    if (column !== comparison?.change) return undefined;
    const { current, prior } = comparison;
    return {
      ...quotientColumn("% change"),
      cellOf: ({ cells }) =>
        isAmount(cells[column]) ? percentChange(amountOf(cells[current]), amountOf(cells[prior])) : "",
    };
  });
}
