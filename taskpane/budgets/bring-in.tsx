import { useCallback, useState, type ReactElement } from "react";
import { countOf, findOwnSheets, type SheetInfo, type Workbook } from "../../src/api";
import { WrongEncoding } from "../../src/interchange/api";
import { fileSources, readSource, type BudgetSource } from "../../src/session/budgets/api";
import { askEncoding } from "../import/source-file-button";
import { ChoiceField } from "../kit/fields";
import { FileButton, type ChosenFile } from "../kit/file-button";
import { Buttons, Empty, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useBooks, useSession, useStore } from "../kit/session";
import { Review } from "./review";
import { useSheets } from "./use-sheets";

async function usersSheets(workbook: Workbook): Promise<SheetInfo[]> {
  const { all, journal, books, recovery, accounts, drafts } = await findOwnSheets(workbook);
  const ours = [journal, books, recovery, accounts, drafts];
  return all.filter((sheet) => !ours.includes(sheet) && !sheet.isHidden && sheet.rows > 1);
}

async function open({ name, bytes }: ChosenFile): Promise<BudgetSource[] | undefined> {
  try {
    return fileSources(name, bytes);
  } catch (error) {
    if (!(error instanceof WrongEncoding)) throw error;
    const encoding = await askEncoding(name);
    return encoding === undefined ? undefined : fileSources(name, bytes, encoding);
  }
}

function FileReview({ sources }: { readonly sources: readonly BudgetSource[] }): ReactElement {
  const books = useBooks();
  const [chosen, setChosen] = useState(
    () => sources.find((each) => readSource(books, each).kind !== "problem") ?? sources[0],
  );
  return (
    <Screen title="Record a budget">
      {sources.length > 1 && (
        <ChoiceField<string>
          label="Sheet of the file"
          choices={sources.map(({ sheet }) => [sheet.name, sheet.name])}
          value={chosen?.sheet.name ?? ""}
          onChange={(name) => setChosen(sources.find(({ sheet }) => sheet.name === name))}
        />
      )}
      {chosen ? (
        <Review key={chosen.sheet.name} source={chosen} />
      ) : (
        <Note intent="error">The file is empty. Choose another.</Note>
      )}
    </Screen>
  );
}

/** Takes a budget from a sheet that it was pasted on, or from a file. */
export function BringIn(): ReactElement {
  const { workbook, statements } = useSession();
  const reports = useStore(statements.sheets);
  const [sources, setSources] = useState<BudgetSource[]>();
  const { result: sheets, failure } = useSheets(useCallback(() => usersSheets(workbook), [workbook]));
  if (sources) return <FileReview sources={sources} />;
  return (
    <Screen title="Bring in a budget">
      <p>
        Open an export from QuickBooks or Xero, or a workbook of your own. It needs accounts down the left and
        months across the top.
      </p>
      <Buttons>
        <FileButton onFile={async (file) => setSources(await open(file))}>Open a file</FileButton>
      </Buttons>
      <Section title="Or choose the sheet that you pasted it on">
        {failure && <Note intent="error">{failure}</Note>}
        <List
          label="Sheets"
          items={sheets?.filter(({ id }) => !reports.some((report) => report.id === id)) ?? []}
          empty={
            sheets && (
              <Empty title="No sheet of yours yet">
                Paste the budget on an empty sheet, and it will show here.
              </Empty>
            )
          }
        >
          {({ id, name, rows }) => (
            <Row
              title={name}
              detail={countOf(rows, "row")}
              onClick={() => go("budgets", { action: "review", id })}
            />
          )}
        </List>
      </Section>
    </Screen>
  );
}
