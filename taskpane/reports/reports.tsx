import { Link } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { countOf, findReport, isReportInUse, REPORTS } from "../../src/api";
import { TextField } from "../kit/fields";
import { Empty, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { hasWords } from "../kit/search-field";
import { useBooks } from "../kit/session";
import { ReportForm } from "./report-form";
import { Sheets } from "./sheets";

/** `over` is the id of a sheet to draw the report over. */
function ReportList({ over }: { readonly over?: string }): ReactElement {
  const books = useBooks();
  const [query, setQuery] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const found = REPORTS.filter(({ title, summary }) => hasWords(`${title} ${summary}`, query));
  const shown = showsAll || query !== "" ? found : found.filter((report) => isReportInUse(books, report));
  const unused = found.length - shown.length;
  return (
    <Section title="Run a report">
      <TextField
        label="Find a report"
        hideLabel
        placeholder="Find a report"
        value={query}
        onChange={setQuery}
      />
      <List label="Reports" items={shown} empty={<Empty title="No report matches" />}>
        {({ name, title, summary }) => (
          <Row title={title} detail={summary} onClick={() => go("reports", { id: name, action: over })} />
        )}
      </List>
      {unused > 0 && (
        <Link onClick={() => setShowsAll(true)}>
          Show {countOf(unused, "report")} that these books don't use yet
        </Link>
      )}
    </Section>
  );
}

/** With an `id`, the form of the report that has that name. An `action` is the id of a sheet to draw it over. */
export default function Reports({ id, action }: Target): ReactElement {
  const report = findReport(id ?? "");
  if (report) return <ReportForm key={report.name} report={report} over={action} />;
  return (
    <Screen title="Reports">
      {action ? (
        <Note intent="warning">The sheet's stamp no longer says which report it was. Choose the report.</Note>
      ) : (
        <Sheets />
      )}
      <ReportList over={action} />
    </Screen>
  );
}
