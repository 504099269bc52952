import { Button, Spinner } from "@fluentui/react-components";
import type { FormEvent, ReactElement } from "react";
import { isDay, optionsFor, type ReportDefinition, type ReportRequest } from "../../src/api";
import { SectionsNote } from "../accounts/sections-note";
import { useAction } from "../kit/action";
import { FilterField } from "../kit/filter-field";
import { useFields } from "../kit/form";
import { Buttons, Note, Screen } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { startAt } from "../kit/navigation";
import { PeriodFields, usualPeriod } from "../kit/period-fields";
import { renderReport } from "../kit/render-button";
import { useBooks, useSession } from "../kit/session";
import { useOptions } from "./option-fields";
import { restoreSheet } from "./render-again";
import { SubjectField, usualSubject } from "./subject-field";

interface ReportFormProps {
  readonly report: ReportDefinition;
  /** The id of a sheet whose stamp no longer says what it was. */
  readonly over?: string;
}

export function ReportForm({ report, over }: ReportFormProps): ReactElement {
  const { name, title, summary, dates, of, takesFilter } = report;
  const books = useBooks();
  const session = useSession();
  const { isBusy, run } = useAction();
  const period = useFields(usualPeriod(books), "report period");
  const subject = useFields({ of: usualSubject(books, of), where: "" });
  const options = useOptions(optionsFor(report), "report options");
  const from = dates === "period" ? period.values.from : undefined;
  const to = dates === "none" ? undefined : period.values.to;

  async function render(request: ReportRequest): Promise<void> {
    if (!over) return renderReport(session, request);
    if (await restoreSheet(session, over, request)) startAt("reports");
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if ([from, to].some((day) => day !== undefined && !isDay(day))) {
      announceFailure(
        "A date is missing or unclear. Enter it like January 31, 2026, or choose from the list.",
      );
    } else if (of?.isRequired && subject.values.of.trim() === "") {
      announceFailure(`Fill in the ${of.label.toLowerCase()}.`);
    } else {
      run(() => render({ name, from, to, ...subject.values, show: options.show }));
    }
  }

  return (
    <Screen title={title}>
      <p>{summary}</p>
      {report.statement && <SectionsNote />}
      {over && <Note intent="warning">This is run over the sheet that was changed.</Note>}
      <form className="stack" onSubmit={submit}>
        {dates !== "none" && <PeriodFields fields={period} isAsOf={dates === "asOf"} />}
        {of && <SubjectField {...of} {...subject.bind("of")} />}
        {takesFilter && <FilterField {...subject.bind("where")} />}
        {options.view}
        <Buttons>
          <Button
            type="submit"
            appearance="primary"
            icon={isBusy ? <Spinner size="extra-tiny" aria-hidden /> : undefined}
            disabledFocusable={isBusy}
          >
            {over ? "Run again" : "Run report"}
          </Button>
        </Buttons>
      </form>
      <p className="quiet">Select a figure on the sheet to see the lines behind it.</p>
    </Screen>
  );
}
