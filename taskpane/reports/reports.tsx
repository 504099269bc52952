import { useState, type ReactElement } from "react";
import { findReport, REPORTS } from "../../src/api";
import { TextField } from "../kit/fields";
import { Empty, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { hasWords } from "../kit/search-field";
import { ReportForm } from "./report-form";
import { Sheets } from "./sheets";

/** With an `id`, the form of the report that has that name. An `action` is the id of a sheet to draw it over. */
export default function Reports({ id, action }: Target): ReactElement {
  const [query, setQuery] = useState("");
  const report = findReport(id ?? "");
  if (report) return <ReportForm report={report} over={action} />;
  return (
    <Screen title="Reports">
      {action ? (
        <Note intent="warning">The sheet's stamp no longer says which report it was. Choose the report.</Note>
      ) : (
        <Sheets />
      )}
      <Section title="Run a report">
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
            <Row title={title} detail={summary} onClick={() => go("reports", { id: name, action })} />
          )}
        </List>
      </Section>
    </Screen>
  );
}
