import type { ReactElement } from "react";
import type { Standing } from "../../src/api";
import { verifyBooks } from "../home/verify-books";
import { ActionButton, useAction } from "../kit/action";
import { Buttons, INTENT_ICONS, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { useSession } from "../kit/session";
import { Repair } from "../repair/repair";

type Trouble = Extract<Standing, { status: "damaged" | "newer" | "unreadable" }>;

const TITLES: Record<Trouble["status"], string> = {
  damaged: "The books don't verify",
  newer: "These books need a newer Witness Books",
  unreadable: "The workbook couldn't be read",
};

function adviceOn(standing: Trouble): string {
  if (standing.status === "unreadable") return standing.message;
  if (standing.status === "newer") return "Update the add-in, then open the workbook again.";
  return "Something was changed or deleted after it was posted. Undo the change if you can, or use Repair, below.";
}

export default function Unverified({ standing }: { readonly standing: Trouble }): ReactElement {
  const session = useSession();
  const { run } = useAction();

  return (
    <Screen title={TITLES[standing.status]}>
      <Note intent="error" title="Nothing posts, and WB. formulas give no figures">
        {adviceOn(standing)}
      </Note>
      <Buttons>
        <ActionButton action={() => verifyBooks(session)}>Check again</ActionButton>
      </Buttons>
      {standing.status !== "unreadable" && (
        <Section title="What was found">
          <List label="Problems" items={standing.problems}>
            {(problem) => (
              <Row
                icon={INTENT_ICONS.error}
                title={
                  <>
                    <strong>{`${problem.sheet}, row ${problem.row}: `}</strong>
                    {problem.message}
                  </>
                }
                onClick={() => run(() => session.showProblem(problem))}
              />
            )}
          </List>
        </Section>
      )}
      {standing.status === "damaged" && <Repair />}
    </Screen>
  );
}
