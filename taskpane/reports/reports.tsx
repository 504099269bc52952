import { useState, type ReactElement } from "react";
import { findReport, REPORTS, type StatementSheet } from "../../src/api";
import { ActionButton, useAction } from "../kit/action";
import { periodInWords } from "../kit/days";
import { TextField } from "../kit/fields";
import { Empty, INTENT_ICONS, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announce } from "../kit/messages";
import { go, type Target } from "../kit/navigation";
import { hasWords } from "../kit/search-field";
import { useSession, useStore } from "../kit/session";
import { ReportForm } from "./report-form";

function SheetRow({
  sheet: { id, name, request, isStale },
}: {
  readonly sheet: StatementSheet;
}): ReactElement {
  const { workbook, statements } = useSession();
  const { run } = useAction();
  return (
    <Row
      icon={INTENT_ICONS[isStale ? "warning" : "success"]}
      title={name}
      detail={[isStale ? "Out of date" : "Up to date", periodInWords(request)].filter(Boolean).join(" · ")}
      onClick={() => run(() => workbook.show(id))}
      action={
        isStale && (
          <ActionButton size="small" action={() => statements.renderAgain(id)}>
            Render again
          </ActionButton>
        )
      }
    />
  );
}

function Sheets(): ReactElement | undefined {
  const { statements } = useSession();
  const sheets = useStore(statements.sheets);
  const stale = sheets.filter(({ isStale }) => isStale);
  if (sheets.length === 0) return undefined;

  async function renderAll(): Promise<void> {
    for (const { id } of stale) await statements.renderAgain(id);
    announce("The statements are rendered again.");
  }

  const allButton = stale.length > 1 && (
    <ActionButton size="small" action={renderAll}>
      Render all again
    </ActionButton>
  );
  return (
    <Section title="In this workbook" action={allButton}>
      <List label="Statement sheets" items={sheets}>
        {(sheet) => <SheetRow sheet={sheet} />}
      </List>
    </Section>
  );
}

/** With an `id`, the form of the report that has that name. */
export default function Reports({ id }: Target): ReactElement {
  const [query, setQuery] = useState("");
  const report = findReport(id ?? "");
  if (report) return <ReportForm report={report} />;
  return (
    <Screen title="Reports">
      <Sheets />
      <Section title="Render a report">
        <TextField
          label="Find a report"
          hideLabel
          placeholder="Find a report"
          value={query}
          onChange={setQuery}
        />
        <List
          label="Reports"
          items={REPORTS.filter(({ title, summary }) => hasWords(`${title} ${summary}`, query))}
          empty={<Empty title="No report matches" />}
        >
          {({ name, title, summary }) => (
            <Row title={title} detail={summary} onClick={() => go("reports", { id: name })} />
          )}
        </List>
      </Section>
    </Screen>
  );
}
