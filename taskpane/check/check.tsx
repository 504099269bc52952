import { useState, type ReactElement } from "react";
import { countOf, reenterStuckFormulas, type CheckResult, type Progress } from "../../src/api";
import { ActionButton } from "../kit/action";
import { CopyButton } from "../kit/copy-button";
import { Download, textFile } from "../kit/download";
import { Buttons, Screen, Section } from "../kit/layout";
import { announce } from "../kit/messages";
import { ProgressNote } from "../kit/progress";
import { useSession } from "../kit/session";
import { pageFacts } from "./page-facts";
import { reportOf, Results } from "./results";

export default function Check(): ReactElement {
  const session = useSession();
  const [results, setResults] = useState<readonly CheckResult[]>();
  const [progress, setProgress] = useState<Progress>();

  async function run(): Promise<void> {
    setResults(undefined);
    const found = await session.workbook.check(setProgress).finally(() => setProgress(undefined));
    setResults([...found, ...(await pageFacts(session))]);
  }

  async function reenter(): Promise<void> {
    const count = await reenterStuckFormulas(session);
    announce(count === 0 ? "No WB. formula shows #NAME?." : `Entered ${countOf(count, "formula")} again.`);
  }

  return (
    <Screen title="Check this Excel">
      <p>
        Tries what Witness Books relies on Excel to do, on a scratch sheet that it removes again. Leave the
        workbook alone while it runs. It empties Excel's undo list, and its results hold nothing from your
        books.
      </p>
      <Buttons>
        <ActionButton appearance="primary" action={run}>
          Run the checks
        </ActionButton>
        {results && <CopyButton text={reportOf(results)} what="results" />}
      </Buttons>
      <ProgressNote progress={progress} />
      <div className="stack" aria-live="polite">
        {results && <Results results={results} />}
      </div>
      <Section title="Downloads">
        <p>Excel doesn't tell an add-in whether a download arrived. Try one that holds nothing of yours.</p>
        <Download file={() => textFile("Witness Books check.txt", "This download arrived.\n")}>
          Try a download
        </Download>
      </Section>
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
