import { useEffect, useState, type ReactElement } from "react";
import { findLinesSheets, type LinesSheet } from "../../src/session/lines/api";
import { Screen, Section } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { useSession, useStore } from "../kit/session";
import { NewSheet, SheetToRefresh } from "./sheet-forms";

/** Undefined until Excel has answered. It looks again after each check of the sheets, which follows any edit of one. */
function useLinesSheets(): { readonly sheets?: readonly LinesSheet[]; readonly look: () => Promise<void> } {
  const { workbook, sheetWatch } = useSession();
  const { linesSheets } = useStore(sheetWatch.findings);
  const [sheets, setSheets] = useState<readonly LinesSheet[]>();
  useEffect(() => void findLinesSheets(workbook).then(setSheets, announceFailure), [workbook, linesSheets]);
  return { sheets, look: () => findLinesSheets(workbook).then(setSheets) };
}

export default function Lines(): ReactElement {
  const { sheets, look } = useLinesSheets();
  const table = sheets?.[0]?.tableName ?? "Lines";
  return (
    <Screen title="Lines for PivotTables">
      <p>
        An Excel Table with a row for each posted line: its date, account, section, amount, party and
        dimensions. Closing entries are left out, so a closed year keeps its sales.
      </p>
      {sheets?.length === 0 && <NewSheet onDone={look} />}
      {sheets?.map((sheet) => (
        <SheetToRefresh key={sheet.id} sheet={sheet} onDone={look} />
      ))}
      <Section title="Building on it">
        <p>
          Select a cell of the table, and choose Insert &gt; PivotTable, or Data &gt; From Table/Range for
          Power Query. Total the Signed amount column, in which debits are positive and credits negative.
        </p>
        <p>
          A formula can name its columns, as in <code>{table}[Debit]</code>. You may sort it, and add columns
          of your own: a refresh keeps them.
        </p>
      </Section>
    </Screen>
  );
}
