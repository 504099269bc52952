import { JOURNAL_NAME } from "../../journal/locate";
import { columnOf, type Row } from "../../journal/row";
import type { Trace } from "../../reports/report";
import { columnName } from "../../values/cell";
import { partsOf, type Day } from "../../values/day";

export type SumScope = Pick<Trace, "from" | "includesClosing"> & { readonly to: Day };

/** The whole column, so that a row added below the last one counts too. */
function journalColumn(field: keyof Row): string {
  const letter = columnName(columnOf(field));
  return `${JOURNAL_NAME}!$${letter}:$${letter}`;
}

/** DATE means the same in every locale and date system, as a typed date or a serial number doesn't. */
function dateTest(operator: string, date: Day): string[] {
  const { year, month, day } = partsOf(date);
  return [journalColumn("date"), `"${operator}"&DATE(${year},${month},${day})`];
}

/** Adds one side of the Journal's lines: those of the account whose ID is in `idCell`, or all. */
export function journalSum(
  side: "debit" | "credit",
  scope: SumScope,
  digits: number,
  idCell?: string,
): string {
  const tests = [
    ...(idCell ? [journalColumn("accountId"), idCell] : []),
    ...(scope.from ? dateTest(">=", scope.from) : []),
    ...dateTest("<=", scope.to),
    ...(scope.includesClosing ? [] : [journalColumn("kind"), '"<>closing"']),
  ];
  return `=ROUND(SUMIFS(${journalColumn(side)},${tests.join(",")}),${digits})`;
}
