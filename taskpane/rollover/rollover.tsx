import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import {
  clerkNow,
  countOf,
  cutOverOf,
  longDay,
  makeCommand,
  MOST_ROWS,
  ownSheets,
  writeWorkbook,
} from "../../src/api";
import { yearEndToCarry } from "../../src/subjects/rollover/api";
import { retired, rollForward, unfinishedWork, type RolledForward } from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { confirm } from "../kit/confirm";
import { Buttons, Facts, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useBooks, useSession } from "../kit/session";

function Opened({ toRedo }: Pick<RolledForward, "toRedo">): ReactElement {
  return (
    <>
      <Note intent="success" title="The new workbook is open">
        Save it under a new name, and save this one too. Copy across your drafts, bank rules and own sheets.
      </Note>
      {toRedo.length > 0 && (
        <Section title="To do again there">
          <List label="To do again" items={toRedo}>
            {(sentence) => <Row title={sentence} />}
          </List>
        </Section>
      )}
    </>
  );
}

export default function RollForward(): ReactElement {
  const session = useSession();
  const books = useBooks();
  const [made, setMade] = useState<RolledForward>();
  const [through, cutOver] = [yearEndToCarry(books), cutOverOf(books.rollover)];
  const isRetired = books.rollover.retiredAfter !== undefined;
  const unfinished = useMemo(
    () => (through && !isRetired ? unfinishedWork(books, through).join(" ") : ""),
    [books, through, isRetired],
  );

  /** Rehearses first, so that a workbook is never retired for a roll-forward that would be refused. */
  async function retire(): Promise<boolean> {
    const clerk = clerkNow(session.author);
    const old = await session.runWithProgress(retired(session.journal(), clerk));
    const { tip, rows } = await session.runWithProgress(rollForward(old, clerk));
    const isSure = await confirm({
      title: "Retire this workbook?",
      body: `The new one starts with ${countOf(tip.books.entries.size, "entry", "entries")} in ${countOf(rows.length, "row")}, and its figures agree with these. Nothing can be posted here afterwards. ${unfinished}`,
      yes: "Roll forward",
    });
    return isSure && (await session.post([makeCommand({ do: "retire" })])).ok;
  }

  async function open(): Promise<void> {
    if (!isRetired && !(await retire())) return;
    const rolled = await session.runWithProgress(rollForward(session.journal(), clerkNow(session.author)));
    await session.workbook.openCopy(writeWorkbook(ownSheets(rolled.tip, rolled.rows)));
    setMade(rolled);
  }

  return (
    <Screen title="Roll forward">
      <div className="card">
        <Facts
          facts={[
            ["Journal has", countOf(session.journal().rows.length, "row")],
            ["Its limit is", countOf(MOST_ROWS, "row")],
            ["Holds the books from", cutOver && longDay(cutOver)],
            ["Closed year end", through ? longDay(through) : "None yet"],
          ]}
        />
      </div>
      {made && <Opened toRedo={made.toRedo} />}
      {isRetired ? (
        <p>
          This workbook is retired, and takes no postings. Keep it for its years' reports. Make the new
          workbook again only if it was lost before anything was posted to it.
        </p>
      ) : (
        <p>
          When a workbook grows large, go on in a new one. It gets the chart and other set-up, the balances at
          the latest closed year end, every later entry, and all that is still open or running. This one is
          retired, and keeps the earlier years.
        </p>
      )}
      {unfinished && (
        <Note intent="warning" title="Finish this first">
          {unfinished}
        </Note>
      )}
      <Buttons>
        {through ? (
          <ActionButton appearance={isRetired ? "secondary" : "primary"} action={open}>
            {isRetired ? "Make it again" : "Roll forward…"}
          </ActionButton>
        ) : (
          <Button onClick={() => go("periods", { action: "close" })}>Close a year first…</Button>
        )}
      </Buttons>
    </Screen>
  );
}
