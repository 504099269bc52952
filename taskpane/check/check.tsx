import { useState, type ReactElement } from "react";
import { countOf, reenterStuckFormulas, type CheckResult, type Progress } from "../../src/api";
import { ActionButton } from "../kit/action";
import { CopyButton } from "../kit/copy-button";
import { Buttons, INTENT_ICONS, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announce } from "../kit/messages";
import { ProgressNote } from "../kit/progress";
import { useSession } from "../kit/session";

const OUTCOMES = [
  { outcome: "failed", heading: "Failed", intent: "error" },
  { outcome: "passed", heading: "Passed", intent: "success" },
  { outcome: "notTestable", heading: "To try by hand", intent: "info" },
] as const;

function Results({ results }: { readonly results: readonly CheckResult[] }): ReactElement {
  const having = (wanted: CheckResult["outcome"]): CheckResult[] =>
    results.filter(({ outcome }) => outcome === wanted);
  const failed = having("failed").length;
  return (
    <>
      {failed === 0 ? (
        <Note intent="success" title={`All ${having("passed").length} checks passed`} />
      ) : (
        <Note intent="error" title={`${countOf(failed, "check")} failed`}>
          This Excel doesn't behave as Witness Books expects. Copy the results and report them before you keep
          real books in it.
        </Note>
      )}
      {OUTCOMES.filter(({ outcome }) => having(outcome).length > 0).map(({ outcome, heading, intent }) => (
        <Section key={outcome} title={heading}>
          <List label={heading} items={having(outcome)}>
            {({ assumption, seen }) => (
              <Row icon={INTENT_ICONS[intent]} title={assumption} detail={outcome !== "passed" && seen} />
            )}
          </List>
        </Section>
      ))}
    </>
  );
}

export default function Check(): ReactElement {
  const session = useSession();
  const [results, setResults] = useState<readonly CheckResult[]>();
  const [progress, setProgress] = useState<Progress>();

  async function run(): Promise<void> {
    setResults(undefined);
    setResults(await session.workbook.check(setProgress).finally(() => setProgress(undefined)));
  }

  async function reenter(): Promise<void> {
    const count = await reenterStuckFormulas(session);
    announce(count === 0 ? "No WB. formula shows #NAME?." : `Entered ${countOf(count, "formula")} again.`);
  }

  const report = results?.map(({ outcome, assumption, seen }) => `${outcome}: ${assumption} ${seen}`);
  return (
    <Screen title="Check this Excel">
      <p>
        Tries what Witness Books relies on Excel to do, on a scratch sheet that it removes again. Leave the
        workbook alone while it runs.
      </p>
      <Buttons>
        <ActionButton appearance="primary" action={run}>
          Run the checks
        </ActionButton>
        {report && <CopyButton text={[navigator.userAgent, ...report].join("\n")} what="results" />}
      </Buttons>
      <ProgressNote progress={progress} />
      <div className="stack" aria-live="polite">
        {results && <Results results={results} />}
      </div>
      <Section title="WB. formulas that show #NAME?">
        <p>
          After a workbook is saved without the add-in, they can stay that way until they are entered again.
        </p>
        <Buttons>
          <ActionButton action={reenter}>Enter them again</ActionButton>
        </Buttons>
      </Section>
    </Screen>
  );
}
