import type { Books } from "../../books/books";
import { ROLES } from "../../books/chart/role-list";
import { apartFromParty, filtersBy, PARTY, unfiltered } from "../../books/dimensions/filter";
import { sharePassing } from "../../books/dimensions/passing";
import type { Entry } from "../../books/entries/model";
import { entriesIn } from "../../books/ledger/queries";
import { sourceOf } from "../../books/entries/lookup";
import { employerTaxes, netPay, type Pay } from "../../kernel/payroll";
import { longDay, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import { compareNaturally } from "../../values/text";
import { dateColumn, moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { forPeriod } from "../../reports/periods";
import type { ReportCell, ReportDefinition, ReportPeriod } from "../../reports/report";
import { findParty } from "../parties/rules/lookup";
import { LIABILITIES, LIABILITY_ROLES, RUN_ORIGIN, type PayrollRun } from "./rules/model";
import { owedOn } from "./liabilities";

const FIRST_FIGURE = 2;
const FIGURES = ["gross", ...LIABILITIES, "net", "employerTaxes"];
const COLUMNS = [
  textColumn("Employee"),
  dateColumn("Paid"),
  ...["Gross", "Federal", "Social Security", "Medicare", "State", "Other"].map(moneyColumn),
  { ...moneyColumn("Net pay"), total: { add: [2], subtract: [3, 4, 5, 6, 7] } },
  moneyColumn("Employer taxes"),
];

interface PayRow {
  readonly employee: string;
  readonly entry: number;
  readonly cells: readonly ReportCell[];
}

/** Under a filter, pay and what is withheld from it go by the line of its wages, and the employer's taxes by theirs. */
function amountsOf(books: Books, entry: Entry, pay: Pay, places?: PayrollRun["places"][number]): Money[] {
  const passing = (amount: Money, place = -1): Money =>
    sharePassing(books, entry, entry.lines.slice(place, place + 1), amount);
  const wages = { ...pay };
  for (const name of ["gross", ...LIABILITIES] as const) wages[name] = passing(pay[name], places?.wages);
  const withheld = LIABILITIES.map((name) => wages[name]);
  return [wages.gross, ...withheld, netPay(wages), passing(employerTaxes(pay), places?.taxes)];
}

/** A reversal counts on its own date, as it does in the ledger. */
function payRows(books: Books, { from, to }: ReportPeriod): PayRow[] {
  const { others, passes } = apartFromParty(books);
  const entries = entriesIn(unfiltered(books), { from, to }).filter(({ origin }) => origin === RUN_ORIGIN);
  return entries.flatMap((entry) => {
    const { original, isUndoing } = sourceOf(books, entry);
    const label = `Entry ${entry.number}${isUndoing ? ", reversal" : ""}`;
    const run = books.payroll.get(original.number);
    return (run?.paychecks ?? []).flatMap((paycheck, index) => {
      const employee = findParty(books, paycheck.party ?? "")?.name;
      const amounts = amountsOf(others, original, paycheck, run?.places[index]);
      if (!passes(employee) || (books.filter && amounts.every((amount) => amount === 0n))) return [];
      const figures = amounts.map((amount) => ({ amount: isUndoing ? -amount : amount }));
      const cells = [label, { day: entry.date }, ...figures];
      return [{ employee: employee ?? "Entered as totals", entry: entry.number, cells }];
    });
  });
}

function addOwed(report: ReportBuilder, books: Books, day: Day): void {
  report.gap();
  report.heading(`Still owed on ${longDay(day)}, by the ledger`);
  for (const liability of LIABILITIES) {
    const amount = owedOn(books, liability, day);
    report.line([ROLES[LIABILITY_ROLES[liability]].name, "", { amount }], { depth: 1 });
    report.figure(`owed.${liability}`, amount);
  }
}

export const payrollRegister: ReportDefinition = {
  name: "payroll",
  order: 330,
  title: "Payroll register",
  summary: "Each employee's gross pay, withholdings and net pay, and the payroll liabilities still owed.",
  dates: "period",
  takesFilter: true,
  lockedFigures: {
    totals: Object.fromEntries(
      LIABILITIES.map((each) => [`owed.${each}`, ROLES[LIABILITY_ROLES[each]].name]),
    ),
  },
  build(books, period) {
    const report = new ReportBuilder(COLUMNS);
    const setFigures = (prefix: string, row: number): void =>
      FIGURES.forEach((name, index) =>
        report.figure(prefix + name, report.amountAt(row, FIRST_FIGURE + index)),
      );
    const rows = payRows(books, period);
    const totals = [...new Set(rows.map(({ employee }) => employee))].sort(compareNaturally).map((name) => {
      report.heading(name);
      const own = rows.filter(({ employee }) => employee === name);
      const total = report.subtotal(
        `Total ${name}`,
        own.map(({ cells, entry }) => report.line(cells, { depth: 1, entry })),
      );
      setFigures(`${name}.`, total);
      return total;
    });
    setFigures("", report.total("Total", totals));
    // What is withheld is paid to an agency, so it is never owed by employee.
    if (!filtersBy(books.filter, PARTY)) addOwed(report, books, period.to);
    report.gap();
    report.note("The figures are the payroll provider's. Wages posted by an ordinary entry aren't listed.");
    return report.finish("Payroll Register", forPeriod(period, books));
  },
};
