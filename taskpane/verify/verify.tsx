import { useState, type ReactElement } from "react";
import { checkpointText, LATEST_FORMAT, verdictOnFile, type OwnVerdict } from "../../src/api";
import {
  checkpointWitness,
  noteWitness,
  openDelivery,
  workbookWitness,
  type Witness,
} from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { TextField } from "../kit/fields";
import { FileButton, FilesButton, type ChosenFile } from "../kit/file-button";
import { Buttons, Facts, Note, Screen } from "../kit/layout";
import type { Target } from "../kit/navigation";
import { useBooks, useSession, useStore } from "../kit/session";
import { Signers } from "../signatures/signers";
import { Headline, Passages } from "./findings";
import { Seals } from "./seals";

const WORKBOOKS = ".xlsx,.xlsm,.zip";

interface Shown extends Omit<OwnVerdict, "summary"> {
  /** The name of the saved copy that the verdict is on, when it isn't on the open workbook. */
  readonly copy?: string;
  /** The files and notes that it was compared with, for when a retired workbook must join them. */
  readonly held?: readonly Witness[];
}

function BooksFormat(): ReactElement {
  const { format } = useBooks();
  return (
    <div className="card stack">
      <Facts facts={[["Format of these books", String(format)]]} />
      {format < LATEST_FORMAT && (
        <p className="quiet">
          Before anything more is recorded, you will be asked to mark them as format {LATEST_FORMAT}.
          Verifying and reports leave the format as it is.
        </p>
      )}
    </div>
  );
}

function AboutCopy({ shown: { verdict, copy } }: { readonly shown: Shown }): ReactElement {
  const { checkpoint } = useSession().journal().tip;
  const isBehind = verdict.tip && checkpointText(verdict.tip.checkpoint) !== checkpointText(checkpoint);
  return (
    <Note intent={isBehind ? "warning" : "info"} title={`This is about the file “${copy}”`}>
      {isBehind
        ? "Its Journal isn't the open workbook's as it now stands. Save a new copy, and check that."
        : "It says nothing of edits made since that file was saved."}
    </Note>
  );
}

/** With the action "findings", it opens on the latest verdict. */
export default function Verify({ action }: Target): ReactElement {
  const session = useSession();
  const findings = useStore(session.sheetWatch.findings);
  const [checkpoint, setCheckpoint] = useState("");
  const [shown, setShown] = useState<Shown | undefined>(action === "findings" ? findings.whole : undefined);
  const hasChangedSince = shown?.verdict.status === "verified" && !shown.copy && findings.changed.length > 0;
  const typed = (): Witness[] => (checkpoint.trim() === "" ? [] : [checkpointWitness(checkpoint)]);

  async function check(...witnesses: Witness[]): Promise<void> {
    setShown(undefined);
    setShown({ ...(await session.sheetWatch.verdict([...typed(), ...witnesses])), held: witnesses });
  }

  async function compare(files: readonly ChosenFile[], held: readonly Witness[] = []): Promise<void> {
    setShown(undefined);
    const witnesses = [...held];
    for (const { name, bytes } of files) {
      witnesses.push(await session.runWithProgress(workbookWitness({ ...openDelivery(bytes), name })));
    }
    await check(...witnesses);
  }

  async function checkNote({ bytes }: ChosenFile): Promise<void> {
    setShown(undefined);
    await check(noteWitness(new TextDecoder().decode(bytes)));
  }

  async function checkCopy({ name, bytes }: ChosenFile): Promise<void> {
    setShown({ copy: name, verdict: await verdictOnFile(session, bytes, typed()) });
  }

  return (
    <Screen title="Verify and compare">
      <p>
        Checks the Journal and every report sheet, as your CPA's verifier will. With an earlier checkpoint,
        workbook or package, it also shows what was added since.
      </p>
      <BooksFormat />
      <TextField
        label="An earlier checkpoint (optional)"
        placeholder="WB-1234-…"
        value={checkpoint}
        onChange={setCheckpoint}
      />
      <Buttons>
        <ActionButton appearance="primary" action={() => check()}>
          Verify
        </ActionButton>
        <FilesButton accept={WORKBOOKS} onFiles={compare}>
          Compare with a file…
        </FilesButton>
        <FileButton accept=".txt,.note" onFile={checkNote}>
          Check a signed note…
        </FileButton>
      </Buttons>
      {hasChangedSince && (
        <Note intent="error" title="A sheet was changed since this was checked">
          Choose Verify to see what is wrong.
        </Note>
      )}
      {shown && !hasChangedSince && (
        <>
          {shown.copy && <AboutCopy shown={shown} />}
          <Headline verdict={shown.verdict} isOwn={!shown.copy} />
          {shown.verdict.chain.missing && !shown.copy && (
            <Buttons>
              <FilesButton accept={WORKBOOKS} onFiles={(files) => compare(files, shown.held)}>
                Add the retired workbook…
              </FilesButton>
            </Buttons>
          )}
          {shown.whyNoFile && (
            <p>{shown.whyNoFile} To have everything checked, save a copy and choose it here.</p>
          )}
          {(shown.whyNoFile ?? shown.copy) && (
            <Buttons>
              <FileButton accept={WORKBOOKS} onFile={checkCopy}>
                Check a saved copy…
              </FileButton>
            </Buttons>
          )}
          <Signers verdict={shown.verdict} />
          <Passages verdict={shown.verdict} isOwn={!shown.copy} />
        </>
      )}
      <Seals />
    </Screen>
  );
}
