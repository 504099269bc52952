import { useState, type ReactElement } from "react";
import { countOf, LATEST_FORMAT, readWorkbook, verdictOnWorkbook } from "../../src/api";
import {
  checkpointWitness,
  correctionNotice,
  draftRowsOf,
  HEADLINES,
  passagesOf,
  workbookWitness,
  type Verdict,
  type Witness,
} from "../../src/tasks/api";
import { ActionButton } from "../kit/action";
import { TextField } from "../kit/fields";
import { FileButton, type ChosenFile } from "../kit/file-button";
import { Buttons, Facts, Note, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { useBooks, useSession } from "../kit/session";
import { Seals } from "./seals";

function Findings({ verdict }: { readonly verdict: Verdict }): ReactElement {
  const session = useSession();
  const extra = draftRowsOf(
    verdict.comparisons.flatMap((each) => (each.kind === "extends" ? [] : each.extra)),
  );
  const notice = correctionNotice(verdict);
  async function sendToDrafts(): Promise<void> {
    await session.drafts.add(extra);
    go("drafts");
  }
  return (
    <>
      <Note intent={verdict.status === "verified" ? "success" : "error"} title={HEADLINES[verdict.status]} />
      {notice && (
        <Note intent="warning" title="Figures since corrected">
          {notice}
        </Note>
      )}
      {extra.length > 0 && (
        <Buttons>
          <ActionButton action={sendToDrafts}>
            Send its {countOf(extra.length, "extra entry", "extra entries")} to Drafts
          </ActionButton>
        </Buttons>
      )}
      {passagesOf(verdict).map(({ title, lines }) => (
        <Section key={title} title={title}>
          <List label={title} items={lines}>
            {(line) => <Row title={line} />}
          </List>
        </Section>
      ))}
    </>
  );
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

export default function Verify(): ReactElement {
  const session = useSession();
  const [checkpoint, setCheckpoint] = useState("");
  const [verdict, setVerdict] = useState<Verdict>();

  async function check(...witnesses: Witness[]): Promise<void> {
    setVerdict(undefined);
    const typed = checkpoint.trim() === "" ? [] : [checkpointWitness(checkpoint)];
    setVerdict(await verdictOnWorkbook(session, [...typed, ...witnesses]));
  }

  async function compare({ bytes }: ChosenFile): Promise<void> {
    setVerdict(undefined);
    await check(await session.runWithProgress(workbookWitness(readWorkbook(bytes))));
  }

  return (
    <Screen title="Verify and compare">
      <p>
        Checks the Journal and every report sheet, as your CPA's verifier will. With an earlier checkpoint or
        workbook, it also shows what was added since.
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
        <FileButton accept=".xlsx,.xlsm" onFile={compare}>
          Compare with a file…
        </FileButton>
      </Buttons>
      {verdict && <Findings verdict={verdict} />}
      <Seals />
    </Screen>
  );
}
