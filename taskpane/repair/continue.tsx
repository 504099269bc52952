import { useMemo, useState, type ReactElement } from "react";
import {
  ACCOUNTS_NAME,
  accountsSheet,
  clerkNow,
  countOf,
  draftsSheet,
  longDay,
  ownAddIns,
  ownSheets,
  writeWorkbook,
  writingWorkbook,
} from "../../src/api";
import { carriedCloseOf, continueBeforeClose, type CarriedClose, type Continued } from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { TextField } from "../kit/fields";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { NewWorkbook, openNewWorkbook, type Opening } from "../kit/new-workbook";
import { useBooks, useSession } from "../kit/session";

function ToRedo({ sentences }: { readonly sentences: readonly string[] }): ReactElement | undefined {
  if (sentences.length === 0) return undefined;
  return (
    <Section title="To do again there">
      <List label="To do again" items={sentences}>
        {(sentence) => <Row title={sentence} />}
      </List>
    </Section>
  );
}

function InEarlierWorkbook({ where, steps, drafts, toRedo }: CarriedClose): ReactElement {
  const session = useSession();
  const books = useBooks();
  const [opening, setOpening] = useState<Opening>();
  async function openDrafts(): Promise<void> {
    const bytes = writeWorkbook([
      accountsSheet(session.journal().tip),
      draftsSheet(books, ACCOUNTS_NAME, drafts),
    ]);
    setOpening(await openNewWorkbook(session, { name: `${books.company.name} drafts.xlsx`, bytes }));
  }
  return (
    <Screen title="Closed too early?">
      <p>{where}</p>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>If a correction can be dated in an open period, post it here instead.</p>
      {drafts.length > 0 && (
        <Section title="To post again there">
          <p>
            {countOf(drafts.length, "entry was", "entries were")} typed or imported here. Copy the rows to
            that workbook's Drafts sheet.
          </p>
          <Buttons>
            <ActionButton action={openDrafts}>Open as drafts</ActionButton>
          </Buttons>
          {opening && <NewWorkbook opening={opening}>Copy the rows from its Drafts sheet.</NewWorkbook>}
        </Section>
      )}
      <ToRedo sentences={toRedo} />
    </Screen>
  );
}

function ContinueBeforeClose(): ReactElement {
  const session = useSession();
  const { company, periods, rollover } = useBooks();
  const { closedThrough } = periods;
  const [reason, setReason] = useState("");
  const [made, setMade] = useState<Continued & { readonly opening: Opening }>();

  async function open(): Promise<void> {
    const { tip, rows } = session.journal();
    const continued = await session.runWithProgress(
      continueBeforeClose(tip, rows, reason, clerkNow(session.author)),
    );
    await session.upgrade.askForNewWorkbook(continued.added);
    const sheets = ownSheets(continued.tip, continued.rows, continued.drafts);
    const bytes = await session.runWithProgress(writingWorkbook(sheets, await ownAddIns(session)));
    const opening = await openNewWorkbook(session, { name: `${company.name} continued.xlsx`, bytes });
    setMade({ ...continued, opening });
  }

  return (
    <Screen title="Closed too early?">
      <p>
        A close is final, and this workbook stays as it is. You can go on in a new workbook that holds
        everything up to just before the close{closedThrough && ` through ${longDay(closedThrough)}`}. It says
        so on its Books sheet, and anyone who holds a later checkpoint of this one will see that the two
        differ.
      </p>
      {rollover.retiredAfter && (
        <Note intent="warning" title="This workbook was rolled forward">
          The new one isn't retired. Close the year in it again and roll it forward, in place of the workbook
          that this one was rolled into. “Closed too early?” there lists what was recorded since.
        </Note>
      )}
      <TextField label="Reason" value={reason} onChange={setReason} />
      <Buttons>
        <ActionButton appearance="primary" action={open}>
          Open the new workbook
        </ActionButton>
      </Buttons>
      {made && (
        <NewWorkbook opening={made.opening}>
          Save it under a new name.
          {made.drafts.length > 0 &&
            ` Its Drafts sheet has ${countOf(made.drafts.length, "entry", "entries")} from after the close.`}
        </NewWorkbook>
      )}
      {made && <ToRedo sentences={made.toRedo} />}
    </Screen>
  );
}

export default function ClosedTooEarly(): ReactElement {
  const session = useSession();
  const books = useBooks();
  const carried = useMemo(() => {
    const { tip, rows } = session.journal();
    return carriedCloseOf({ ...tip, books }, rows);
  }, [session, books]);
  return carried ? <InEarlierWorkbook {...carried} /> : <ContinueBeforeClose />;
}
