import { Button, Spinner } from "@fluentui/react-components";
import { useRef, type ReactElement } from "react";
import { hasStarted } from "../../src/api";
import { isDoubt, type ImportPlan } from "../../src/tasks/api";
import { ActionButton, focusQueriedField, useAction } from "../kit/action";
import { useFields } from "../kit/form";
import { Buttons, Note, Screen } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { useBooks, useSession } from "../kit/session";
import { Accounts, CashAndCards, GuessedTypes, MissingTypes } from "./accounts";
import { Columns } from "./columns";
import { Company } from "./company";
import { Dimensions } from "./dimensions";
import { Doubts } from "./doubts";
import { Entries } from "./entries";
import { Findings } from "./findings";
import { currentJob, takeSource, usePlan, type Job } from "./job";
import { readOrigin } from "./origin";
import { postImport, whatItAdds, whatItLeavesOut } from "./post-import";
import { Questions } from "./questions";
import { Renames } from "./renames";
import { OpenSections } from "./sections";
import { ToBankFiles } from "./to-bank-files";
import { KeyFigures, Totals } from "./totals";

function Verdict({ job, plan }: { readonly job: Job; readonly plan: ImportPlan }): ReactElement {
  if (plan.commands?.length === 0) {
    const hasMore = plan.findings.some((finding) => isDoubt(finding) && finding.kind === "missing");
    return (
      <Note intent={hasMore ? "warning" : undefined} title="Nothing new">
        The books already hold all of this.
        {hasMore && " They also hold entries that it no longer has, listed below."}
      </Note>
    );
  }
  if (plan.commands) {
    const leftOut = whatItLeavesOut({ job, plan });
    return (
      <Note intent={leftOut ? "warning" : "success"}>{`Ready to import ${whatItAdds(plan)}.${leftOut}`}</Note>
    );
  }
  if (plan.questions.length > 0) return <Note intent="warning">Answer the questions to go on.</Note>;
  if (plan.findings.every((finding) => finding.severity !== "problem" || isDoubt(finding))) {
    return <Note intent="warning">Make the choices below to go on.</Note>;
  }
  return (
    <Note intent="warning" title="Not ready yet">
      {"file" in job.origin
        ? "Change how it is read, below, or mend the file and choose it again."
        : "Select a problem to go to its row. Mend it there, and press Read again."}
    </Note>
  );
}

export function Review({ job }: { readonly job: Job }): ReactElement {
  const session = useSession();
  const books = useBooks();
  const { plan, isCurrent } = usePlan(job, books);
  const { values, bind } = useFields({ name: "" }, "imported business");
  const { isBusy, run } = useAction("import");
  const companyPart = useRef<HTMLDivElement>(null);
  const isNew = !hasStarted(books);

  async function readAgain(): Promise<void> {
    takeSource(await readOrigin(session.workbook, job.origin));
  }

  function post(): void {
    if (isNew && values.name.trim() === "") {
      companyPart.current?.querySelector("input")?.focus();
      announceFailure("Enter the business name for the new books.");
    } else if (plan) run(() => postImport(session, { job, plan }, values.name));
  }

  return (
    <Screen title={`Import ${job.source.name}`}>
      {plan ? (
        <div className="stack" inert={isBusy} aria-busy={!isCurrent}>
          <Verdict job={job} plan={plan} />
          <ToBankFiles job={job} plan={plan} />
          <KeyFigures job={job} plan={plan} />
          <Questions job={job} plan={plan} />
          <Findings job={job} plan={plan} severity="problem" />
          <Renames job={job} plan={plan} />
          <MissingTypes job={job} plan={plan} />
          <Doubts job={job} plan={plan} />
          <Findings job={job} plan={plan} severity="warning" />
          <GuessedTypes job={job} plan={plan} />
          <OpenSections job={job} plan={plan} />
          <Findings job={job} plan={plan} severity="notice" />
          {plan.questions.length === 0 && plan.entries.length + plan.totals.length > 0 && (
            <Totals job={job} plan={plan} />
          )}
          {isNew && (
            <div ref={companyPart}>
              <Company job={job} plan={plan} name={bind("name")} />
            </div>
          )}
          <CashAndCards job={job} plan={plan} />
          <Dimensions job={job} plan={plan} />
          <Columns job={job} plan={plan} />
          <Accounts job={job} plan={plan} />
          <Entries job={job} plan={plan} />
        </div>
      ) : (
        <Spinner className="empty" label="Reading…" />
      )}
      <div className="form-foot pinned">
        <Buttons>
          <Button
            appearance="primary"
            disabledFocusable={isBusy || !isCurrent || !plan?.commands?.length}
            onClick={() => focusQueriedField() || post()}
          >
            Import…
          </Button>
          {"sheetIds" in job.origin && (
            <ActionButton disabled={isBusy} action={readAgain}>
              Read again
            </ActionButton>
          )}
          <Button disabled={isBusy} onClick={() => currentJob.set(undefined)}>
            Cancel
          </Button>
        </Buttons>
      </div>
    </Screen>
  );
}
