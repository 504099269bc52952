import { useState, type ReactElement } from "react";
import { clerkNow } from "../../src/journal/append";
import { continueBeforeClose, type Continued } from "../../src/tasks/repair/continuation";
import { ownSheets } from "../../src/sheets/own-sheets";
import { longDay } from "../../src/values/day";
import { countOf } from "../../src/values/text";
import { writeWorkbook } from "../../src/xlsx/write";
import { ActionButton } from "../kit/action";
import { TextField } from "../kit/fields";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { useBooks, useSession } from "../kit/session";

export default function ContinueBeforeClose(): ReactElement {
  const session = useSession();
  const { closedThrough } = useBooks().periods;
  const [reason, setReason] = useState("");
  const [made, setMade] = useState<Continued>();

  async function open(): Promise<void> {
    const { tip, rows } = session.journal();
    const continued = await session.runWithProgress(
      continueBeforeClose(tip, rows, reason, clerkNow(session.author)),
    );
    await session.upgrade.askForNewWorkbook(continued.added);
    await session.workbook.openCopy(
      writeWorkbook(ownSheets(continued.tip, continued.rows, continued.drafts)),
    );
    setMade(continued);
  }

  return (
    <Screen title="Closed too early?">
      <p>
        A close is final, and this workbook stays as it is. You can go on in a new workbook that holds
        everything up to just before the close{closedThrough && ` through ${longDay(closedThrough)}`}. It says
        so on its Books sheet, and anyone who holds a later checkpoint of this one will see that the two
        differ.
      </p>
      <TextField label="Reason" value={reason} onChange={setReason} />
      <Buttons>
        <ActionButton appearance="primary" action={open}>
          Open the new workbook
        </ActionButton>
      </Buttons>
      {made && (
        <Note intent="success" title="The new workbook is open. Save it.">
          {made.drafts.length > 0 &&
            `Its Drafts sheet has ${countOf(made.drafts.length, "entry", "entries")} from after the close.`}
        </Note>
      )}
      {made && made.toRedo.length > 0 && (
        <Section title="To do again there">
          <List label="To do again" items={made.toRedo}>
            {(sentence) => <Row title={sentence} />}
          </List>
        </Section>
      )}
    </Screen>
  );
}
