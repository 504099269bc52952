import { useCallback, useMemo, useState, type ReactElement } from "react";
import { isSameData, makeCommand } from "../../src/api";
import {
  drawBudgetSheet,
  planBudget,
  readSource,
  sheetSource,
  writeChosenAccounts,
  type BudgetGrid,
  type BudgetSource,
  type GridChoices,
  type GridReading,
  type PlanChoices,
} from "../../src/session/budgets/api";
import { budgetNamed } from "../../src/subjects/budgets/api";
import { ActionButton } from "../kit/action";
import { usePost } from "../kit/commands";
import { DimensionFields } from "../kit/dimension-fields";
import { TextField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { goInstead } from "../kit/navigation";
import { refusalsInWords } from "../kit/refusals";
import { useBooks, useSession } from "../kit/session";
import { BudgetTotals, Changes } from "./changes";
import { DoubtfulRows } from "./doubtful-rows";
import { monthsInWords } from "./months";
import { GridQuestions, PlanQuestions } from "./questions";
import { SheetRemarks, warningsOn } from "./sheet-remarks";
import { useSheets } from "./use-sheets";

interface ReviewProps {
  readonly source: BudgetSource;
  /** Has the sheet read again. */
  readonly onStale?: () => void;
}

const UNSETTLED = "Place each row or leave it out, and answer the questions above.";

interface GridReviewProps extends ReviewProps {
  readonly grid: BudgetGrid;
  /** Reads a source as the grid was read. */
  readonly read: (source: BudgetSource) => GridReading;
}

function GridReview({ source, grid, read, onStale }: GridReviewProps): ReactElement {
  const books = useBooks();
  const session = useSession();
  const post = usePost();
  const { sheetId, ownName } = source;
  const isOwnSheet = ownName !== undefined;
  const usualName = ownName || `Budget ${grid.months.toSorted().at(-1)?.slice(0, 4)}`;
  const { values, set, bind } = useFields<PlanChoices>({ name: usualName });
  const [note, setNote] = useState("");
  const plan = useMemo(() => planBudget(books, grid, values, isOwnSheet), [books, grid, values, isOwnSheet]);
  const name = values.name.trim();
  const budget = budgetNamed(books, name);
  const version = (budget?.current.number ?? 0) + 1;

  /** A formula's result can change without Excel's saying so. */
  async function requireUnchanged(): Promise<void> {
    if (sheetId === undefined) return;
    const reading = read(await sheetSource(session.workbook, sheetId, session.dateSystem()));
    const now = reading.kind === "grid" && planBudget(books, reading.grid, values, isOwnSheet);
    if (now && now.isSettled === plan.isSettled && isSameData(now.lines, plan.lines)) return;
    onStale?.();
    throw new Error(
      "The sheet has just changed, so nothing was recorded. Check the changes, and record it again.",
    );
  }

  async function record(): Promise<void> {
    await requireUnchanged();
    if (!plan.isSettled) throw new Error(UNSETTLED);
    if (plan.lines.length === 0)
      throw new Error("Recording this sheet would change nothing. Edit its amounts first.");
    const warnings = warningsOn(books, plan);
    const ask = { title: "Record it as it is?", body: warnings.join(" "), yes: "Record it" };
    let isRecorded = false;
    const refusals = await post([makeCommand({ do: "setBudget", name, lines: plan.lines, note })], {
      ask: warnings.length > 0 ? ask : undefined,
      done: `Recorded version ${version} of ${name}.`,
      onPosted: () => (isRecorded = true),
    });
    if (refusals.length > 0) throw new Error(refusalsInWords(refusals.slice(0, 1)));
    if (!isRecorded) return;
    goInstead("budgets", { id: name });
    if (isOwnSheet && sheetId) await writeChosenAccounts(session.workbook, sheetId, grid, plan.rows);
  }

  async function putOnSheet(): Promise<void> {
    if (!plan.isSettled) throw new Error(UNSETTLED);
    const asked = { name, months: grid.months.toSorted(), cells: plan.outcome };
    goInstead("budgets", { action: "review", id: await drawBudgetSheet(session.workbook, books, asked) });
  }

  return (
    <>
      <TextField label="Name of the budget" {...bind("name")} />
      {!isOwnSheet && grid.layout.tagColumns.size < books.dimensions.size && (
        <DimensionFields value={values.dimensions} onChange={(dimensions) => set({ dimensions })} />
      )}
      <DoubtfulRows
        rows={plan.rows}
        sheetId={sheetId}
        choices={values.accounts ?? new Map()}
        onChange={(accounts) => set({ accounts })}
      />
      <PlanQuestions plan={plan} choices={values} set={set} isOwnSheet={isOwnSheet} />
      <Section title={monthsInWords(grid.months)}>
        <BudgetTotals cells={plan.cells} />
        <SheetRemarks grid={grid} plan={plan} />
      </Section>
      <Section
        title={budget && !budget.isWithdrawn ? `Changes from version ${version - 1}` : "To be recorded"}
      >
        <Changes
          changes={plan.changes}
          empty={
            budget ? "None. The sheet is the same as what is recorded." : "The sheet has no amounts yet."
          }
        />
      </Section>
      <TextField label="Note" placeholder="Such as “As given to the bank”" value={note} onChange={setNote} />
      <Buttons>
        <ActionButton appearance="primary" action={record}>{`Record version ${version}`}</ActionButton>
        {!isOwnSheet && <ActionButton action={putOnSheet}>Edit on a Budget sheet</ActionButton>}
      </Buttons>
    </>
  );
}

/** What recording a sheet would do, with all that it leaves to the user. */
export function Review({ source, onStale }: ReviewProps): ReactElement {
  const books = useBooks();
  const { values, set } = useFields<GridChoices>({});
  const reading = useMemo(() => readSource(books, source, values), [books, source, values]);
  return (
    <>
      <GridQuestions
        open={reading.kind === "question" ? reading.question : undefined}
        choices={values}
        set={set}
      />
      {reading.kind === "problem" && <Note intent="error">{reading.message}</Note>}
      {reading.kind === "grid" && (
        <GridReview
          source={source}
          grid={reading.grid}
          read={(now) => readSource(books, now, values)}
          onStale={onStale}
        />
      )}
    </>
  );
}

/** The review of a sheet of this workbook, which follows the edits to it. */
export function SheetReview({ sheetId }: { readonly sheetId: string }): ReactElement {
  const { workbook, dateSystem } = useSession();
  const read = useCallback(
    () => sheetSource(workbook, sheetId, dateSystem()),
    [workbook, sheetId, dateSystem],
  );
  const { result: source, failure, readAgain } = useSheets(read);
  return (
    <Screen title="Record a budget">
      {failure && <Note intent="error">{failure}</Note>}
      {!failure && (
        <p className="quiet">{source ? `From the sheet “${source.sheet.name}”.` : "Reading the sheet…"}</p>
      )}
      {source && <Review source={source} onStale={readAgain} />}
    </Screen>
  );
}
