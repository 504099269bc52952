import { Spinner } from "@fluentui/react-components";
import { useEffect, useState, type ReactElement } from "react";
import { countOf, type SheetInfo } from "../../src/api";
import { ActionButton, useAction } from "../kit/action";
import { Buttons, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announceFailure } from "../kit/messages";
import { useSession } from "../kit/session";
import { currentJob } from "./job";
import { readOrigin, selectedCells, usersSheets, type Origin } from "./origin";
import { SourceFileButton } from "./source-file-button";

/** The list is made again whenever the pane gets the keyboard, since a sheet may have been filled meanwhile. */
function useSheets(): readonly SheetInfo[] | undefined {
  const { workbook } = useSession();
  const [sheets, setSheets] = useState<readonly SheetInfo[]>();
  useEffect(() => {
    const look = (): void => void usersSheets(workbook).then(setSheets, announceFailure);
    look();
    window.addEventListener("focus", look);
    return () => window.removeEventListener("focus", look);
  }, [workbook]);
  return sheets?.filter(({ isHidden }) => !isHidden);
}

export function Sources(): ReactElement {
  const { workbook } = useSession();
  const { isBusy, run } = useAction();
  const sheets = useSheets();

  async function start(origin: Origin): Promise<void> {
    currentJob.set({ origin, source: await readOrigin(workbook, origin), choices: {}, asked: [] });
  }

  return (
    <>
      <Section title="From this workbook">
        {sheets && (
          <List
            label="Sheets"
            items={sheets}
            empty={<p className="quiet">No sheet of yours holds anything.</p>}
          >
            {({ id, name, rows }) => (
              <Row
                title={name}
                aside={<span className="quiet">{countOf(rows, "row")}</span>}
                onClick={() => run(() => start({ sheetIds: [id] }))}
              />
            )}
          </List>
        )}
        {isBusy && <Spinner size="tiny" label="Reading the sheet…" />}
        <Buttons>
          {sheets && sheets.length > 1 && (
            <ActionButton action={() => start({ sheetIds: sheets.map(({ id }) => id) })}>
              All {sheets.length} sheets
            </ActionButton>
          )}
          <ActionButton action={async () => start(await selectedCells(workbook))}>The selection</ActionButton>
        </Buttons>
      </Section>
      <Section title="From a file">
        <p className="quiet">
          A workbook or CSV file, an export of QuickBooks, Xero, Wave or GnuCash, or a Ledger journal.
        </p>
        <Buttons>
          <SourceFileButton onSource={(file, chosen) => start({ file, chosen })}>
            Choose a file…
          </SourceFileButton>
        </Buttons>
      </Section>
    </>
  );
}
