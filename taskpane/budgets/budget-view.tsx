import { useState, type ReactElement } from "react";
import { makeCommand } from "../../src/api";
import { drawBudgetSheet } from "../../src/session/budgets/api";
import {
  amountsFrom,
  cellsOf,
  changesBetween,
  monthAfter,
  monthInWords,
  monthOf,
  monthsFrom,
  versionName,
  versionNumbered,
  versionsOf,
  yearsBudgeted,
  type Budget,
  type BudgetVersion,
} from "../../src/subjects/budgets/api";
import { ActionButton } from "../kit/action";
import { usePost } from "../kit/commands";
import { askForText } from "../kit/confirm";
import { lastEndedMonth, whenAndWho, workingDay } from "../kit/days";
import { ChoiceField } from "../kit/fields";
import { FilterField } from "../kit/filter-field";
import { CommandButton } from "../kit/form";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, goInstead } from "../kit/navigation";
import { refusalsInWords } from "../kit/refusals";
import { RenderButton } from "../kit/render-button";
import { useBooks, useSession } from "../kit/session";
import { BudgetTotals, Changes } from "./changes";
import { daysOf, yearInWords } from "./months";

interface VersionProps {
  readonly budget: Budget;
  readonly version: BudgetVersion;
}

/** A version's totals and reports, for one month and the year that holds it. `of` is what the reports call it. */
function Figures({ budget, version, of }: VersionProps & { readonly of: string }): ReactElement {
  const books = useBooks();
  const { workbook } = useSession();
  const years = yearsBudgeted(books, version);
  const months = years.flatMap((first) => monthsFrom(first, 12));
  const latest = monthOf(lastEndedMonth(books) ?? workingDay(books));
  const [picked, setPicked] = useState("");
  const [where, setWhere] = useState("");
  const month = months.includes(picked) ? picked : (months.findLast((each) => each <= latest) ?? months[0]);
  const year = years.findLast((first) => month !== undefined && first <= month);
  if (!month || !year) return <Note>It has no amounts.</Note>;
  const cells = amountsFrom(books, version, monthsFrom(year, 12));
  const request = { of, where: where || undefined };

  async function edit(first: string): Promise<void> {
    const id = await drawBudgetSheet(workbook, books, {
      name: budget.name,
      months: monthsFrom(first, 12),
      cells,
    });
    go("budgets", { action: "review", id });
  }

  return (
    <>
      <ChoiceField<string>
        label="Month"
        choices={months.map((each) => [each, monthInWords(each)])}
        value={month}
        onChange={setPicked}
      />
      <FilterField value={where} onChange={setWhere} />
      <Buttons>
        <RenderButton
          appearance="primary"
          request={{ name: "budget-vs-actual", ...daysOf(month), ...request }}
        >
          Run budget against actual
        </RenderButton>
        <RenderButton request={{ name: "budget", ...daysOf(year, monthAfter(year, 11)), ...request }}>
          Run budget by month
        </RenderButton>
      </Buttons>
      <Section title={yearInWords(year)}>
        <BudgetTotals cells={cells} />
        <Buttons>
          <ActionButton action={() => edit(year)}>Revise on a new sheet</ActionButton>
        </Buttons>
      </Section>
    </>
  );
}

function aboutVersion({ note, restores, stamp }: BudgetVersion): string {
  return [note, restores && `Restores version ${restores}`, whenAndWho(stamp)].filter(Boolean).join(" · ");
}

export function VersionView({ budget, version }: VersionProps): ReactElement {
  const books = useBooks();
  const others = versionsOf(budget).filter((each) => each !== version);
  const [compared, setCompared] = useState(String(version.number - 1 || budget.current.number));
  const other = versionNumbered(budget, Number(compared));
  const title = versionName({ budget, version });
  return (
    <Screen title={title}>
      <p className="quiet">{aboutVersion(version)}</p>
      <Figures budget={budget} version={version} of={title} />
      {others.length > 0 && (
        <Section title="What differs">
          <ChoiceField<string>
            label="Compared with"
            choices={others.map(({ number }) => [String(number), `Version ${number}`])}
            value={compared}
            onChange={setCompared}
          />
          <Changes
            changes={changesBetween(cellsOf(books, other), cellsOf(books, version))}
            empty="Nothing."
          />
        </Section>
      )}
      {(version !== budget.current || budget.isWithdrawn) && (
        <Buttons>
          <CommandButton
            commands={[makeCommand({ do: "restoreBudget", name: budget.name, version: version.number })]}
            done={`Version ${version.number} is restored, as version ${budget.current.number + 1}.`}
            onPosted={() => goInstead("budgets", { id: budget.name })}
          >
            Restore this version
          </CommandButton>
        </Buttons>
      )}
    </Screen>
  );
}

export function BudgetView({ budget }: { readonly budget: Budget }): ReactElement {
  const post = usePost();
  const { name, current, isWithdrawn } = budget;

  async function rename(): Promise<void> {
    const to = await askForText(
      { title: "Rename the budget", body: "Formulas that use the old name go on working.", yes: "Rename" },
      { label: "Name", initial: name, ifBlank: "Give the budget a name." },
    );
    if (to === undefined) return;
    const refusals = await post([makeCommand({ do: "renameBudget", name, to })], {
      done: "The budget is renamed.",
      onPosted: () => goInstead("budgets", { id: to.trim() }),
    });
    if (refusals.length > 0) throw new Error(refusalsInWords(refusals));
  }

  return (
    <Screen title={name}>
      {isWithdrawn ? (
        <Note>This budget is withdrawn. To bring it back, restore one of its versions.</Note>
      ) : (
        <Figures budget={budget} version={current} of={name} />
      )}
      <Section title="Versions">
        <List label="Versions" items={versionsOf(budget).reverse()}>
          {(version) => (
            <Row
              title={`Version ${version.number}`}
              detail={aboutVersion(version)}
              onClick={() => go("budgets", { id: name, action: String(version.number) })}
            />
          )}
        </List>
      </Section>
      <Buttons>
        <ActionButton action={rename}>Rename</ActionButton>
        {!isWithdrawn && (
          <CommandButton
            commands={[makeCommand({ do: "withdrawBudget", name })]}
            ask={{
              title: `Withdraw ${name}?`,
              body: "Reports and formulas will no longer use it, unless they name one of its versions. Those stay on record.",
              yes: "Withdraw",
            }}
            done="The budget is withdrawn."
          >
            Withdraw
          </CommandButton>
        )}
      </Buttons>
    </Screen>
  );
}
