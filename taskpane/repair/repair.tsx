import { useEffect, useState, type ReactElement } from "react";
import { countOf, readWorkbook, type WorkbookCells } from "../../src/api";
import { describeChange, describeRepair, type RepairPlan } from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { confirm } from "../kit/confirm";
import { FileButton } from "../kit/file-button";
import { Buttons, Note, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { announce, messageOf } from "../kit/messages";
import { startAt } from "../kit/navigation";
import { useSession, useStore } from "../kit/session";

/** The plan, or why there is none. Undefined while it is being worked out. */
function usePlan(earlier: readonly WorkbookCells[]): RepairPlan | string | undefined {
  const session = useSession();
  const standing = useStore(session.standing);
  const [plan, setPlan] = useState<RepairPlan | string>();
  useEffect(() => {
    let isCurrent = true;
    void session
      .previewRepair(earlier)
      .catch(messageOf)
      .then((found) => isCurrent && setPlan(found));
    return () => {
      isCurrent = false;
    };
  }, [session, standing, earlier]);
  return plan;
}

/** Shows what a repair would change, before and after, and carries it out. */
export function Repair(): ReactElement {
  const session = useSession();
  const [earlier, setEarlier] = useState<readonly WorkbookCells[]>([]);
  const plan = usePlan(earlier);

  async function repair({ lost }: RepairPlan): Promise<void> {
    const question = {
      title: `Give up ${countOf(lost, "posted row")}?`,
      body: "They can't be restored from what is at hand. If you have an earlier copy of this workbook, cancel and add it first.",
      yes: "Repair without them",
    };
    if (lost > 0 && !(await confirm(question))) return;
    await session.repair(earlier);
    if (session.standing.get().status !== "verified") return;
    startAt("home");
    announce("The Journal is repaired, and the repair is on record in it.");
  }

  return (
    <Section title="Repair">
      {plan === undefined && <p className="quiet">Looking for what can be restored…</p>}
      {typeof plan === "string" && <Note intent="warning">{plan}</Note>}
      {typeof plan === "object" && (
        <>
          <Note intent={plan.lost > 0 || !plan.hasCheckpoint ? "warning" : "success"}>
            {describeRepair(plan).join(" ")}
          </Note>
          <List label="What a repair changes" items={plan.changes}>
            {(each) => {
              const { place, change } = describeChange(each, plan.dateSystem);
              return <Row title={place} detail={change} />;
            }}
          </List>
        </>
      )}
      <Buttons>
        {typeof plan === "object" && (
          <ActionButton appearance="primary" action={() => repair(plan)}>
            Repair
          </ActionButton>
        )}
        <FileButton
          accept=".xlsx,.xlsm"
          onFile={({ bytes }) => setEarlier([...earlier, readWorkbook(bytes)])}
        >
          Add an earlier copy…
        </FileButton>
      </Buttons>
      {earlier.length > 0 && (
        <p className="quiet">Using {countOf(earlier.length, "earlier copy", "earlier copies")}.</p>
      )}
    </Section>
  );
}
