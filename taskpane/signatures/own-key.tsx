import type { ReactElement } from "react";
import { keyFileText, labelOfKey, type KeyFile } from "../../src/subjects/signatures/api";
import { ActionButton } from "../kit/action";
import { confirm } from "../kit/confirm";
import { CopyButton } from "../kit/copy-button";
import { download } from "../kit/download";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { announce } from "../kit/messages";
import { goBack } from "../kit/navigation";
import { isStored, removeKey } from "./device-keys";

export function OwnKey({ file }: { readonly file: KeyFile }): ReactElement {
  const label = labelOfKey(file.verifier);
  const backup = keyFileText(file);

  function save(): void {
    download(`${label} signing key.json`, backup);
    announce("Look for the backup in your downloads. If it isn't there, copy its text instead.");
  }

  async function remove(): Promise<void> {
    const body = "Without its backup, the key is lost for good. What it has signed stays signed.";
    if (!(await confirm({ title: "Remove the key from this device?", body, yes: "Remove it" }))) return;
    goBack();
    removeKey(file);
  }

  return (
    <Screen title="Your key">
      {!isStored(file) && (
        <Note intent="warning" title="This device won't keep the key">
          Excel isn't allowed to store anything here. Save the backup, and restore it each time you sign.
        </Note>
      )}
      <Section title="Backup">
        <p>
          Clearing Excel's cache or changing computers loses the key. The backup is encrypted: keep it apart
          from its passphrase.
        </p>
        <Buttons>
          <ActionButton appearance="primary" action={save}>
            Save the backup
          </ActionButton>
          <CopyButton text={backup} what="backup's text" />
        </Buttons>
        <details>
          <summary>If nothing downloads, as can happen on a Mac</summary>
          <p>Copy this text into a note or a password manager. It restores the key just as the file does.</p>
          <code>{backup}</code>
        </details>
      </Section>
      <Section title="Verifier key">
        <p>
          This half is public. Give it to your CPA by another way than the books, such as your own email, so
          that they can tell your signatures from anyone else's.
        </p>
        <code>{file.verifier}</code>
        <Buttons>
          <CopyButton text={file.verifier} what="verifier key" />
        </Buttons>
      </Section>
      <Buttons>
        <ActionButton action={remove}>Remove from this device…</ActionButton>
      </Buttons>
    </Screen>
  );
}
