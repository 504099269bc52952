import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { fiscalYearStart, isDecimal, type Books } from "../../src/api";
import { drawBudgetSheet } from "../../src/session/budgets/api";
import {
  amountsFrom,
  budgetNamed,
  lastYearsActuals,
  monthAfter,
  monthOf,
  monthsFrom,
  spreadEvenly,
  versionName,
  versionsOf,
  withUplift,
  yearsBudgeted,
  type BudgetCell,
  type BudgetVersion,
  type Month,
} from "../../src/subjects/budgets/api";
import { ActionButton } from "../kit/action";
import { workingDay } from "../kit/days";
import { CheckField, ChoiceField, TextField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Note, Screen } from "../kit/layout";
import { announce } from "../kit/messages";
import { goBack, goInstead } from "../kit/navigation";
import { useBooks, useSession } from "../kit/session";
import { yearInWords } from "./months";

interface Start {
  /** Its first month. */
  readonly year: Month;
  readonly name: string;
  /** "blank", "actuals", or the name of a version. */
  readonly basis: string;
  readonly revenue: string;
  readonly expense: string;
  readonly isEven: boolean;
  readonly by: string;
}

/** From this many months into a year, the budget to be made is the next one's. */
const PLANNING_SEASON = 8;

const yearNowOf = (books: Books): Month => monthOf(fiscalYearStart(books.company, workingDay(books)));

function defaultsOf(books: Books, changes: Partial<Start>): Start {
  const now = yearNowOf(books);
  const isLate = monthOf(workingDay(books)) >= monthAfter(now, PLANNING_SEASON);
  const year = changes.year ?? (isLate ? monthAfter(now, 12) : now);
  const hasLastYear = books.span !== undefined && monthOf(books.span.first) < year;
  const name = `Budget ${monthAfter(year, 11).slice(0, 4)}`;
  return {
    year,
    name,
    basis: hasLastYear ? "actuals" : "blank",
    revenue: "",
    expense: "",
    isEven: false,
    by: "",
  };
}

/** By name, the newest first. */
function versionsToCopy({ budgets }: Books): Map<string, BudgetVersion> {
  const chosen = [...budgets.values()].flatMap((budget) =>
    versionsOf(budget).map((version) => ({ budget, version })),
  );
  return new Map(chosen.reverse().map((each) => [versionName(each), each.version]));
}

function percentOf(typed: string): string {
  const percent = typed.replace("%", "").trim() || "0";
  if (isDecimal(percent)) return percent;
  throw new Error(`“${typed}” isn't a percent. Write it like 5, or -2.5 for a cut.`);
}

function startingCells(books: Books, start: Start, months: readonly Month[]): BudgetCell[] {
  if (start.basis === "blank") return [];
  const version = versionsToCopy(books).get(start.basis);
  const basis = version ? amountsFrom(books, version, months) : lastYearsActuals(books, months, [start.by]);
  if (basis.length === 0) {
    const lack = version
      ? `${start.basis} has no amounts for that year or the one before`
      : "Nothing was posted in the year before";
    throw new Error(`${lack}. Choose another year, or start from a blank sheet.`);
  }
  const raised = withUplift(books, basis, {
    revenue: percentOf(start.revenue),
    expense: percentOf(start.expense),
  });
  return start.isEven ? spreadEvenly(raised, months) : raised;
}

/** Draws a Budget sheet. It records nothing. */
export function StartForm(): ReactElement {
  const books = useBooks();
  const { workbook } = useSession();
  const { values, bind } = useFields<Start>((changes) => defaultsOf(books, changes));
  const years = [-1, 0, 1, 2].map((count) => monthAfter(yearNowOf(books), 12 * count));
  const name = values.name.trim();
  const namesake = budgetNamed(books, name);
  const lastPosted = books.span && monthOf(books.span.last);

  async function draw(): Promise<void> {
    if (name === "") throw new Error("The budget has no name. Fill it in.");
    const months = monthsFrom(values.year, 12);
    const cells = startingCells(books, values, months);
    const id = await drawBudgetSheet(workbook, books, { name, months, cells, by: values.by || undefined });
    goInstead("budgets", { action: "review", id });
    announce("The budget is on a new sheet. Edit it there, and record it here.");
  }

  return (
    <Screen title="Start a budget">
      <ChoiceField<string>
        label="Year"
        choices={years.map((year) => [year, yearInWords(year)])}
        {...bind("year")}
      />
      <TextField label="Name" {...bind("name")} />
      {namesake && yearsBudgeted(books, namesake.current).includes(values.year) && (
        <Note>{`${namesake.name} already covers this year. Recording this sheet will make its next version.`}</Note>
      )}
      <ChoiceField<string>
        label="Start from"
        choices={[
          ["blank", "A blank sheet"],
          ["actuals", "The actuals of the year before"],
          ...[...versionsToCopy(books).keys()].map((version) => [version, version] as const),
        ]}
        {...bind("basis")}
      />
      {values.basis === "actuals" && lastPosted && lastPosted < monthAfter(values.year, -1) && (
        <Note>The year before isn't all posted yet, so its last months will start out empty.</Note>
      )}
      {values.basis !== "blank" && (
        <>
          <TextField label="Raise revenue by %" placeholder="0" {...bind("revenue")} />
          <TextField label="Raise expenses by %" placeholder="0" {...bind("expense")} />

          <CheckField label="Spread each account's year evenly over the months" {...bind("isEven")} />
        </>
      )}
      {!books.dimensions.isEmpty() && (
        <ChoiceField<string>
          label="A row for each"
          choices={[
            ["", "Account"],
            ...[...books.dimensions.keys()].map((by) => [by, `Account and ${by}`] as const),
          ]}
          {...bind("by")}
        />
      )}
      <Buttons>
        <ActionButton appearance="primary" action={draw}>
          Make the sheet
        </ActionButton>
        <Button onClick={goBack}>Cancel</Button>
      </Buttons>
    </Screen>
  );
}
