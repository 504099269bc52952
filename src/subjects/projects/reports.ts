import type { Books } from "../../books/books";
import type { Scope } from "../../books/ledger/queries";
import { longDay } from "../../values/day";
import { PROJECT_FIGURES } from "./locked";
import type { Project } from "./rules/model";
import { accountsOfType, resultOf, unrecoveredOf } from "./results";
import { unknownProject } from "./rules/commands";
import { Refused } from "../../books/refusal";
import { activityCell } from "../../reports/account-rows";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { incomeRows } from "../../reports/income-rows";
import { forPeriod, shortPeriod } from "../../reports/periods";
import type { Amount, ReportDefinition } from "../../reports/report";

const FIGURES = ["revenue", "expenses", "net", "unrecovered"];
const COLUMNS = [
  textColumn("Project"),
  moneyColumn("Revenue"),
  moneyColumn("Expenses"),
  { ...moneyColumn("Net"), total: { add: [1], subtract: [2] } },
  moneyColumn("Unrecovered cost"),
];

function labelOf({ id, name, onSpec }: Project): string {
  return (id === name ? name : `${name} (${id})`) + (onSpec ? ", on spec" : "");
}

function resultCells(books: Books, scope: Scope): Amount[] {
  const { revenue, expenses } = resultOf(books, scope);
  const traceOf = (type: "revenue" | "expense"): Amount["trace"] => {
    const accounts = accountsOfType(books, type).map(({ code }) => code);
    return { ...scope, accounts, includesClosing: false };
  };
  return [
    { amount: revenue, trace: traceOf("revenue") },
    { amount: expenses, trace: traceOf("expense") },
    { amount: revenue - expenses },
  ];
}

export const profitByProject: ReportDefinition = {
  name: "projects",
  order: 310,
  title: "Profit by project",
  summary: "Each project's revenue, expenses and unrecovered cost, tied to the profit and loss.",
  dates: "period",
  takesFilter: true,
  lockedFigures: PROJECT_FIGURES,
  build(books, { from, to }) {
    const report = new ReportBuilder(COLUMNS);
    const rows = [...books.projects.values()].map((project) => {
      const unrecovered = project.onSpec ? { amount: unrecoveredOf(books, project, to) } : "";
      const cells = resultCells(books, { from, to, project: project.id });
      const row = report.line([labelOf(project), ...cells, unrecovered]);
      FIGURES.forEach((name, index) =>
        report.figure(`${project.id}.${name}`, report.amountAt(row, index + 1)),
      );
      return row;
    });
    const tagged = report.subtotal("Total projects", rows);
    const untagged = resultCells(books, { from, to }).map(({ amount }, index) => ({
      amount: amount - report.amountAt(tagged, index + 1),
    }));
    report.total("Total, as in the profit and loss", [tagged, report.line(["No project", ...untagged])]);
    if (books.projects.some(({ onSpec }) => onSpec)) {
      report.gap();
      report.note("Unrecovered cost is all expenses to date less all revenue to date. It is not an asset.");
    }
    return report.finish("Profit by Project", forPeriod({ from, to }, books));
  },
};

function projectOf({ projects }: Books, id: string): Project {
  const project = projects.get(id);
  if (project) return project;
  const { code, message } = unknownProject(id, "of");
  throw new Refused(code, message);
}

function incomeOf(books: Books, scope: Scope, header: string): ReportBuilder {
  const report = new ReportBuilder([textColumn("Account"), moneyColumn(header)]);
  incomeRows(report, books, scope, (account) => [activityCell(books, account, scope)]);
  return report;
}

export const projectProfitAndLoss: ReportDefinition = {
  name: "project",
  order: 320,
  title: "Profit and loss of a project",
  tab: "Project",
  summary: "One project's revenue and expenses, by account.",
  dates: "period",
  takesFilter: true,
  statement: "income",
  of: { label: "Project id", isRequired: true },
  beforeCutOver:
    "For the project's whole life, use “Profit and loss of a project to date” (project-to-date).",
  build(books, { from, to, of = "" }) {
    const project = projectOf(books, of);
    const scope = { from, to, project: of };
    const report = incomeOf(books, scope, shortPeriod(scope));
    return report.finish(`Profit and Loss: ${labelOf(project)}`, forPeriod(scope, books));
  },
};

/** A roll-forward keeps a project's total in each account, though not the days that it fell on. */
export const projectToDate: ReportDefinition = {
  name: "project-to-date",
  order: 325,
  title: "Profit and loss of a project to date",
  tab: "Project to date",
  summary: "One project's revenue and expenses since it began, with what was brought forward.",
  dates: "asOf",
  takesFilter: true,
  of: { label: "Project id", isRequired: true },
  build(books, { to, of = "" }) {
    const project = projectOf(books, of);
    const report = incomeOf(books, { to, project: of }, "To date");
    const { carried } = books.rollover;
    if (carried) {
      report.gap();
      report.note(`It includes the earlier workbook's years, through ${longDay(carried.through)}.`);
    }
    return report.finish(
      `Profit and Loss to Date: ${labelOf(project)}`,
      `From its start through ${longDay(to)}`,
    );
  },
};
