import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { hasStarted } from "../../src/api";
import { labelOfKey, replacementOf } from "../../src/subjects/signatures/api";
import { Buttons, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go, type Target } from "../kit/navigation";
import { useBooks, useStore } from "../kit/session";
import { AcceptedKeys } from "./accepted-keys";
import { deviceKeys } from "./device-keys";
import { MakeKey } from "./make-key";
import { OwnKey } from "./own-key";
import { ReplaceKey } from "./replace-key";
import { Requirement } from "./requirement";
import { RestoreKey } from "./restore-key";

const open = (action: string, id?: string): void => go("signatures", { action, id });

function Overview(): ReactElement {
  const books = useBooks();
  const files = useStore(deviceKeys);
  return (
    <Screen title="Signing keys">
      <p>
        Anyone can type your name. With a key, you can sign a sign-off, a lock, a close or a package so that
        nobody can imitate it, or rewrite the Journal before it. Signing is optional.
      </p>
      <Section title="On this device">
        <List
          label="Keys on this device"
          items={files}
          empty={<p className="quiet">There is no key here.</p>}
        >
          {({ verifier }) => (
            <Row
              title={labelOfKey(verifier)}
              detail={
                replacementOf(books.signatures, verifier)
                  ? "Replaced in these books"
                  : "Backup and verifier key"
              }
              onClick={() => open("key", verifier)}
            />
          )}
        </List>
        <Buttons>
          <Button appearance={files.length === 0 ? "primary" : "secondary"} onClick={() => open("make")}>
            Make a key…
          </Button>
          <Button onClick={() => open("restore")}>Restore…</Button>
          {hasStarted(books) && <Button onClick={() => open("replace")}>Replace a lost key…</Button>}
        </Buttons>
      </Section>
      {hasStarted(books) && <Requirement />}
      <Section title="Keys that you have accepted">
        <AcceptedKeys company={books.company.name} />
      </Section>
    </Screen>
  );
}

export default function Signatures({ action, id }: Target): ReactElement {
  const file = useStore(deviceKeys).find(({ verifier }) => verifier === id);
  if (file) return <OwnKey file={file} />;
  if (action === "make") return <MakeKey />;
  if (action === "restore") return <RestoreKey />;
  return action === "replace" ? <ReplaceKey /> : <Overview />;
}
