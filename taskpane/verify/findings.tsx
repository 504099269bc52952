import type { ReactElement } from "react";
import { countOf, describeProblem } from "../../src/api";
import { draftRowsOf, isWrong, passagesOf, summaryOf, type Verdict } from "../../src/tasks/api";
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

/** A problem of the open workbook goes to its cell when it is chosen. */
function Problems({ verdict, isOwn }: FindingsProps): ReactElement | undefined {
  const session = useSession();
  const { run } = useAction();
  const wrong = passagesOf(verdict).find(isWrong);
  if (!wrong) return undefined;
  const problems = new Map(verdict.problems.map((problem) => [describeProblem(problem), problem]));
  function rowOf(line: string): ReactElement {
    const problem = problems.get(line);
    const show = problem && isOwn ? () => run(() => session.showProblem(problem)) : undefined;
    return <Row icon={INTENT_ICONS.error} title={line} onClick={show} />;
  }
  return (
    <Section title={wrong.title}>
      <List label={wrong.title} items={wrong.lines}>
        {rowOf}
      </List>
    </Section>
  );
}

/** The headline, what is wrong and the cautions, which a reader must meet before anything that reassures. */
export function Headline({ verdict, isOwn }: FindingsProps): ReactElement {
  const { tone, headline, cautions } = summaryOf(verdict);
  return (
    <>
      <Note intent={INTENTS[tone]} title={headline} />
      <Problems verdict={verdict} isOwn={isOwn} />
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

/** The rest of the verdict. */
export function Passages({ verdict, isOwn }: FindingsProps): ReactElement {
  const passages = passagesOf(verdict).filter((passage) => !isWrong(passage));
  return (
    <>
      {isOwn && <ExtraEntries verdict={verdict} />}
      {passages.map(({ title, lines }) => (
        <Section key={title} title={title}>
          <List label={title} items={lines}>
            {(line) => <Row title={line} />}
          </List>
        </Section>
      ))}
    </>
  );
}
