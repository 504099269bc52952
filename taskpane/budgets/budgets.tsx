import { Button } from "@fluentui/react-components";
import { useCallback, type ReactElement } from "react";
import { findBudgetSheets, sheetSource, sheetStatus } from "../../src/session/budgets/api";
import { budgetNamed, monthsBudgeted, versionNumbered, type Budget } from "../../src/subjects/budgets/api";
import { Buttons, Empty, INTENT_ICONS, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { useBooks, useSession } from "../kit/session";
import { BringIn } from "./bring-in";
import { BudgetView, VersionView } from "./budget-view";
import { monthsInWords } from "./months";
import { SheetReview } from "./review";
import { StartForm } from "./start-form";
import { useSheets } from "./use-sheets";

/** The workbook's Budget sheets, each with how it stands against what is recorded. */
function BudgetSheets(): ReactElement | undefined {
  const books = useBooks();
  const { workbook, dateSystem } = useSession();
  const read = useCallback(async () => {
    const sheets = await findBudgetSheets(workbook);
    const statusOf = async (id: string) => sheetStatus(books, await sheetSource(workbook, id, dateSystem()));
    return Promise.all(sheets.map(async ({ id, name }) => ({ id, name, ...(await statusOf(id)) })));
  }, [books, workbook, dateSystem]);
  const { result: sheets = [], failure } = useSheets(read);
  if (failure) return <Note intent="error">{failure}</Note>;
  if (sheets.length === 0) return undefined;
  return (
    <Section title="Budget sheets">
      <List label="Budget sheets" items={sheets}>
        {({ id, name, isRecorded, words }) => (
          <Row
            icon={INTENT_ICONS[isRecorded ? "info" : "warning"]}
            title={name}
            detail={words}
            onClick={() => go("budgets", { action: "review", id })}
          />
        )}
      </List>
    </Section>
  );
}

function BudgetRow({ budget: { name, current, isWithdrawn } }: { readonly budget: Budget }): ReactElement {
  const detail = `${monthsInWords(monthsBudgeted(current))} · Version ${current.number}`;
  return (
    <Row
      title={name}
      detail={isWithdrawn ? "Withdrawn" : detail}
      onClick={() => go("budgets", { id: name })}
    />
  );
}

/**
 * `action` is "start", "bring-in", or "review" with a sheet's `id`. Otherwise an `id` is a budget's name, and an
 * `action` the number of one of its versions.
 */
export default function Budgets({ id = "", action }: Target): ReactElement {
  const books = useBooks();
  if (action === "start") return <StartForm />;
  if (action === "bring-in") return <BringIn />;
  if (action === "review") return <SheetReview sheetId={id} />;
  const budget = budgetNamed(books, id);
  const version = budget && versionNumbered(budget, Number(action));
  if (budget)
    return version ? <VersionView budget={budget} version={version} /> : <BudgetView budget={budget} />;
  return (
    <Screen title="Budgets">
      <Buttons>
        <Button appearance="primary" onClick={() => go("budgets", { action: "start" })}>
          Start a budget
        </Button>
        <Button onClick={() => go("budgets", { action: "bring-in" })}>Paste or open one</Button>
      </Buttons>
      <List
        label="Recorded budgets"
        items={[...books.budgets.values()].reverse()}
        empty={
          <Empty title="No budget is recorded yet">
            Start one on a sheet, or bring in one that you have.
          </Empty>
        }
      >
        {(each) => <BudgetRow budget={each} />}
      </List>
      <BudgetSheets />
    </Screen>
  );
}
