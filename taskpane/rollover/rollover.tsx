import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import {
  clerkNow,
  countOf,
  cutOverOf,
  longDay,
  makeCommand,
  MOST_ROWS,
  ownAddIns,
  ownSheets,
  writingWorkbook,
  type AddIns,
} from "../../src/api";
import { yearEndToCarry } from "../../src/subjects/rollover/api";
import { retired, rollForward, type RolledForward } from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { acceptsCautions, CautionList } from "../kit/cautions";
import { usePreview } from "../kit/commands";
import type { OfferedFile } from "../kit/download";
import { Buttons, Facts, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { NewWorkbook, openNewWorkbook, type Opening } from "../kit/new-workbook";
import { useBooks, useSession } from "../kit/session";

const RETIRE = makeCommand({ do: "retire" });

const TOO_LARGE =
  "It is too large for Excel on the web to open from here. Cancel, and roll forward in Excel for Windows or Mac, or go on and download it as a file. If that file doesn't arrive, this workbook can make it again.";

interface Made extends Pick<RolledForward, "toRedo"> {
  readonly opening: Opening;
}

function Opened({ opening, toRedo }: Made): ReactElement {
  return (
    <>
      <NewWorkbook opening={opening}>
        Save it under a new name, and choose Books on its Home tab. Copy across your drafts, bank rules and
        own sheets. Save this workbook too.
      </NewWorkbook>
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
  const [made, setMade] = useState<Made>();
  const [through, cutOver] = [yearEndToCarry(books), cutOverOf(books.rollover)];
  const isRetired = books.rollover.retiredAfter !== undefined;
  const { cautions } = usePreview([RETIRE]);

  async function fileOf({ tip, rows, through }: RolledForward, addIns?: AddIns): Promise<OfferedFile> {
    const bytes = await session.runWithProgress(writingWorkbook(ownSheets(tip, rows), addIns));
    return { name: `${books.company.name} after ${through}.xlsx`, bytes };
  }

  /** Rehearses it all first, so that whatever would be refused or too large is known while nothing is final. */
  async function retire(addIns?: AddIns): Promise<boolean> {
    const clerk = clerkNow(session.author);
    const old = await session.runWithProgress(retired(session.journal(), clerk));
    const rehearsed = await session.runWithProgress(rollForward(old, clerk));
    const canOpen = session.workbook.canOpenCopy((await fileOf(rehearsed, addIns)).bytes);
    const size = `${countOf(rehearsed.tip.books.entries.size, "entry", "entries")} in ${countOf(rehearsed.rows.length, "row")}`;
    const isSure = await acceptsCautions(cautions, {
      title: "Retire this workbook?",
      body: `The new one starts with ${size}, and its figures agree with these. ${canOpen ? "" : TOO_LARGE} Nothing can be posted here afterwards.`,
      yes: canOpen ? "Roll forward" : "Roll forward, to download",
    });
    return isSure && (await session.post([RETIRE])).ok;
  }

  async function open(): Promise<void> {
    if (!isRetired) await session.workbook.requireWritable();
    const addIns = await ownAddIns(session);
    if (!isRetired && !(await retire(addIns))) return;
    const rolled = await session.runWithProgress(rollForward(session.journal(), clerkNow(session.author)));
    setMade({ toRedo: rolled.toRedo, opening: await openNewWorkbook(session, await fileOf(rolled, addIns)) });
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
      {made && <Opened {...made} />}
      {isRetired ? (
        <p>
          This workbook is retired, and takes no postings. Keep it for its years' reports. Make the new
          workbook again only if it never arrived, or was lost before anything was posted to it.
        </p>
      ) : (
        <p>
          When a workbook grows large, go on in a new one. It gets the chart and other set-up, the balances at
          the latest closed year end, every later entry, and all that is still open or running. This one is
          retired, and keeps the earlier years.
        </p>
      )}
      <CautionList cautions={cautions} />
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
