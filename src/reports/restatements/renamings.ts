import type { Books } from "../../books/books";
import { familyOf, isTemporary, labelOf } from "../../books/chart/model";
import { activityOf, balanceOf, postingsOf } from "../../books/ledger/queries";
import type { Renaming } from "../../books/trail/model";
import { sum } from "../../kernel/balance";
import { balanceSheet } from "../balance-sheet";
import { profitAndLoss } from "../profit-and-loss";
import type { ReportDefinition, ReportPeriod } from "../report";
import type { Difference } from "./figures";

/**
 * A reader knows a figure by its label, so a new name is told with the account's amount, which stays as it was.
 * That of the latest period is enough to show what is at stake. An account without postings there gives none.
 */
export function renamedFigure(
  books: Books,
  { code, knownAs }: Renaming,
  periodsOf: (statement: ReportDefinition) => ReportPeriod[],
): (Difference & ReportPeriod)[] {
  const account = books.chart.get(code);
  if (!account) return [];
  const family = familyOf(books.chart, account);
  const codes = family.map((each) => each.code);
  const isFlow = isTemporary(account.type);
  const statement = isFlow ? profitAndLoss : balanceSheet;
  const amountIn = ({ from, to }: ReportPeriod): bigint =>
    sum(
      family.map((each) => (isFlow ? activityOf(books, each, { from, to }) : balanceOf(books, each, { to }))),
    );

  const periods = periodsOf(statement);
  const period =
    periods.findLast((each) => amountIn(each) !== 0n) ??
    periods.findLast(({ from, to }) =>
      postingsOf(books, codes, { to }).some(({ entry }) => entry.date >= from),
    );
  if (!period) return [];
  const label = `${labelOf({ ...account, name: knownAs })}, now named “${account.name}”`;
  const amount = amountIn(period);
  return [{ ...period, report: statement.title, label, before: amount, after: amount, isTotal: false }];
}
