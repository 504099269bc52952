import { Button, Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { kindOf, longDay, type Entry } from "../../src/api";
import { documentOf } from "../../src/subjects/documents/api";
import { dealingOf, findMethod, partiesIn } from "../../src/subjects/parties/api";
import { DocumentLink } from "../documents/document-link";
import { EntryEvidence } from "../evidence/entry-evidence";
import { ActionButton } from "../kit/action";
import { whenAndWho } from "../kit/days";
import { EntryLines } from "../kit/entry-lines";
import { KIND_NAMES } from "../kit/entry-row";
import { Buttons, Facts, Screen } from "../kit/layout";
import { go } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { useBooks, useSession } from "../kit/session";

function linkTo(entry: number | undefined): ReactElement | undefined {
  return entry === undefined ? undefined : (
    <Link onClick={() => go("journal", { entry })}>Entry {entry}</Link>
  );
}

export function EntryView({ entry }: { readonly entry: Entry }): ReactElement {
  const books = useBooks();
  const session = useSession();
  const { number } = entry;
  const isRedacted = books.upkeep.redacted.has(number);
  const document = documentOf(books, entry);
  const dealing = dealingOf(books, entry);
  const parties = partiesIn(books, dealing).map(({ name }) => name);
  const reversedBy = books.reversals.get(number);
  const correctedBy =
    reversedBy && books.entries.skip(reversedBy).find(({ corrects }) => corrects === number)?.number;
  return (
    <Screen title={`Entry ${number}`}>
      {entry.memo && <p>{entry.memo}</p>}
      {isRedacted && <p className="quiet">Its memo was removed, by a record in the Journal.</p>}
      <Facts
        facts={[
          ["Date", longDay(entry.date)],
          ["Ref", entry.ref],
          ["Kind", KIND_NAMES[kindOf(entry)]],
          [parties.length > 1 ? "Parties" : "Party", parties.join(", ")],
          ["Paid by", findMethod(books, dealing.method)?.name],
          ["Belongs to", document && <DocumentLink document={document} />],
          ["Reverses", linkTo(entry.reverses)],
          ["Corrects", linkTo(entry.corrects)],
          ["Reversed by", linkTo(reversedBy)],
          ["Corrected by", linkTo(correctedBy)],
        ]}
      />
      <EntryLines lines={entry.lines} />
      <p className="quiet">
        Posted {whenAndWho(entry.stamp)}.
        {entry.closing && " A close is final, so this entry can't be reversed."}
      </p>
      {!entry.closing && (
        <Buttons>
          {reversedBy === undefined && (
            <>
              {!document && (
                <Button onClick={() => go("post", { entry: number, action: "correct" })}>Correct</Button>
              )}
              <Button onClick={() => go("journal", { entry: number, action: "reverse" })}>Reverse</Button>
            </>
          )}
          {!document && <Button onClick={() => go("post", { entry: number })}>Copy</Button>}
          {!document && (
            <Button onClick={() => go("recurring", { entry: number, action: "add" })}>Make recurring</Button>
          )}
          <Button onClick={() => go("parties", { entry: number })}>
            {document ? "Set method" : "Set party"}
          </Button>
          {!books.dimensions.isEmpty() && (
            <Button onClick={() => go("dimensions", { entry: number, action: "retag" })}>Retag</Button>
          )}
        </Buttons>
      )}
      <Buttons>
        <ActionButton action={() => session.showEntry(number)}>Show on the sheet</ActionButton>
        <RenderButton request={{ name: "entry", of: String(number) }}>Run voucher</RenderButton>
        {!entry.closing && entry.origin === undefined && !isRedacted && (
          <Button onClick={() => go("redact", { entry: number })}>Remove the memo…</Button>
        )}
      </Buttons>
      {!entry.closing && <EntryEvidence entry={entry} />}
    </Screen>
  );
}
