import type { ReactElement } from "react";
import { countOf, describeProblem } from "../../src/api";
import { draftRowsOf, passagesOf, summaryOf, type Verdict } from "../../src/tasks/api";
import { ActionButton, useAction } from "../kit/action";
import { Buttons, INTENT_ICONS, Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useSession } from "../kit/session";

const INTENTS = { good: "success", doubtful: "warning", bad: "error" } as const;

interface FindingsProps {
  readonly verdict: Verdict;
  /** Whether it is on the open workbook, and not on a file that was chosen. */
  readonly isOwn: boolean;
}

export function Headline({ verdict }: Pick<FindingsProps, "verdict">): ReactElement {
  const { tone, headline, cautions } = summaryOf(verdict);
  return (
    <>
      <Note intent={INTENTS[tone]} title={headline} />
      {cautions.map(({ title, lines }) => (
        <Note key={title} intent="warning" title={title}>
          <List label={title} items={lines}>
            {(line) => <Row title={line} />}
          </List>
        </Note>
      ))}
    </>
  );
}

function ExtraEntries({ verdict }: Pick<FindingsProps, "verdict">): ReactElement | undefined {
  const { drafts } = useSession();
  const extra = draftRowsOf(
    verdict.comparisons.flatMap((each) => (each.kind === "extends" ? [] : each.extra)),
  );
  if (extra.length === 0) return undefined;
  async function send(): Promise<void> {
    await drafts.add(extra);
    go("drafts");
  }
  return (
    <Buttons>
      <ActionButton action={send}>
        Send its {countOf(extra.length, "extra entry", "extra entries")} to Drafts
      </ActionButton>
    </Buttons>
  );
}

/** All that stands below the headline. A problem of the open workbook goes to its cell when it is chosen. */
export function Passages({ verdict, isOwn }: FindingsProps): ReactElement {
  const session = useSession();
  const { run } = useAction();
  const problems = new Map(verdict.problems.map((problem) => [describeProblem(problem), problem]));
  function rowOf(line: string): ReactElement {
    const problem = problems.get(line);
    const show = problem && isOwn ? () => run(() => session.showProblem(problem)) : undefined;
    return <Row icon={problem && INTENT_ICONS.error} title={line} onClick={show} />;
  }
  return (
    <>
      {isOwn && <ExtraEntries verdict={verdict} />}
      {passagesOf(verdict).map(({ title, lines }) => (
        <Section key={title} title={title}>
          <List label={title} items={lines}>
            {rowOf}
          </List>
        </Section>
      ))}
    </>
  );
}
