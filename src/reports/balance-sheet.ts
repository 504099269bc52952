import { fiscalYearStart } from "../books/company/model";
import { addDays } from "../values/day";
import { moneyColumn, ReportBuilder, textColumn } from "./builder";
import { noteShortPrior } from "./checks";
import { asOf, shortPeriod } from "./periods";
import { positionFigures, positionRows } from "./position-rows";
import type { ReportDefinition } from "./report";
import { accountParts, POSITION_SECTION_TOTALS } from "./restatements/naming";

const [BALANCE, PRIOR] = [1, 2];

export const balanceSheet: ReportDefinition = {
  name: "balance-sheet",
  order: 10,
  title: "Balance sheet",
  summary: "Assets, liabilities and equity, with the earnings that aren't closed yet.",
  dates: "asOf",
  takesFilter: true,
  statement: "position",
  lockedFigures: {
    isStatement: true,
    totals: {
      assets: "Total assets",
      liabilities: "Total liabilities",
      equity: "Total equity",
      ...POSITION_SECTION_TOTALS,
    },
    parts: accountParts,
  },
  build(books, { to }) {
    const report = new ReportBuilder([textColumn("Account"), moneyColumn("Balance")]);
    positionFigures(report, positionRows(report, books, { to, across: (on) => [on(to)] }), BALANCE);
    return report.finish("Balance Sheet", asOf(to));
  },
};

export const balanceSheetComparison: ReportDefinition = {
  name: "balance-sheet-comparison",
  order: 20,
  title: "Balance sheet against the prior year's end",
  tab: "BS vs prior",
  summary: "The balance sheet beside that of the last fiscal year's end, with the change.",
  dates: "asOf",
  takesFilter: true,
  statement: "position",
  isComparative: true,
  build(books, { to }) {
    const prior = addDays(fiscalYearStart(books.company, to), -1);
    const report = new ReportBuilder([
      textColumn("Account"),
      ...[to, prior].map((day) => moneyColumn(shortPeriod({ from: day, to: day }))),
      { ...moneyColumn("Change"), total: { add: [BALANCE], subtract: [PRIOR] } },
    ]);
    const rows = positionRows(report, books, {
      to,
      across(on) {
        const [now, before] = [on(to), on(prior)];
        return [now, before, { amount: now.amount - before.amount }];
      },
    });
    positionFigures(report, rows, BALANCE);
    positionFigures(report, rows, PRIOR, "prior");
    noteShortPrior(report, books, { from: prior, to: prior });
    return report.finish("Comparative Balance Sheet", asOf(to));
  },
};
