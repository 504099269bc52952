import type { Books } from "../../books/books";
import { fiscalYearStart } from "../../books/company/model";
import { Refused, type Refusal } from "../../books/refusal";
import type { ReportPeriod } from "../../reports/report";
import { monthEnd } from "../../values/day";
import { firstDayOf, monthOf, type Month } from "../../values/month";
import { sameIgnoringCase } from "../../values/text";
import { budgetNamed, latestBudget, versionNumbered, type Budget, type BudgetVersion } from "./rules/model";
import { unknownBudget, unknownVersion } from "./rules/upkeep";

/** One version of one budget. */
export interface ChosenBudget {
  readonly budget: Budget;
  readonly version: BudgetVersion;
}

const WITH_VERSION = /^(.*[^\s,]),?\s+(?:v|version\s*)(\d{1,6})$/i;

const refused = ({ code, message }: Refusal): Refused => new Refused(code, message);

/** A former name still finds a budget, so that renaming one breaks no formula. */
function budgetKnownAs(books: Books, name: string): Budget | undefined {
  const wasNamed = ({ formerNames }: Budget): boolean =>
    formerNames.some((former) => sameIgnoringCase(former, name));
  return budgetNamed(books, name) ?? books.budgets.findLast(wasNamed);
}

function asItStands(budget: Budget | undefined): ChosenBudget {
  if (!budget) throw new Refused("unknown-budget", "These books have no budget. Make one under Budgets.");
  const chosen = { budget, version: budget.current };
  if (!budget.isWithdrawn) return chosen;
  const message = `The budget ${budget.name} was withdrawn. Choose another, or name a version of it, as in “${versionName(chosen)}”.`;
  throw new Refused("unknown-budget", message);
}

/** "Plan" is that budget as it stands, "Plan, version 2" is that version, and no name is the latest set. Throws Refused. */
export function findBudget(books: Books, given?: string): ChosenBudget {
  if (given === undefined) return asItStands(latestBudget(books));
  const named = budgetKnownAs(books, given);
  if (named) return asItStands(named);
  const [, name, number] = WITH_VERSION.exec(given) ?? [];
  const budget = name === undefined ? undefined : budgetKnownAs(books, name);
  if (!budget) throw refused(unknownBudget(given));
  const version = versionNumbered(budget, Number(number));
  if (!version) throw refused(unknownVersion(budget, Number(number)));
  return { budget, version };
}

/** As `findBudget` reads it. */
export function versionName({ budget, version }: ChosenBudget): string {
  return `${budget.name}, version ${version.number}`;
}

/** The months in which it has any amount, in order. */
export function monthsBudgeted({ cells }: BudgetVersion): Month[] {
  return [...new Set(cells.valueSeq().map(({ month }) => month))].sort();
}

/** The first month of each fiscal year in which it has any amount, in order. */
export function yearsBudgeted({ company }: Books, version: BudgetVersion): Month[] {
  const yearOf = (month: Month): Month => monthOf(fiscalYearStart(company, monthEnd(firstDayOf(month))));
  return [...new Set(monthsBudgeted(version).map(yearOf))];
}

export function covers({ cells }: BudgetVersion, { from, to }: ReportPeriod): boolean {
  return cells.some(({ month }) => monthOf(from) <= month && month <= monthOf(to));
}

/** The latest set of those with an amount in the period, so that next year's budget doesn't stand in for this year's. */
export function budgetCovering({ budgets }: Books, period: ReportPeriod): Budget | undefined {
  return budgets.findLast(({ isWithdrawn, current }) => !isWithdrawn && covers(current, period));
}
