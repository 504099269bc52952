import { useState, type ReactElement } from "react";
import { keyFileText, labelOfKey, readKeyFile, type KeyFile } from "../../src/subjects/signatures/api";
import { ActionButton } from "../kit/action";
import { confirm } from "../kit/confirm";
import { CopyButton } from "../kit/copy-button";
import { Download, textFile } from "../kit/download";
import { FileButton } from "../kit/file-button";
import { Buttons, Note, Screen, Section } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { goBack } from "../kit/navigation";
import { isStored, removeKey } from "./device-keys";

export function OwnKey({ file }: { readonly file: KeyFile }): ReactElement {
  const label = labelOfKey(file.verifier);
  const backup = keyFileText(file);
  const [isBackupSeen, setBackupSeen] = useState(false);

  function check(bytes: Uint8Array): void {
    const isOurs = keyFileText(readKeyFile(new TextDecoder().decode(bytes))) === backup;
    setBackupSeen(isOurs);
    if (!isOurs)
      announceFailure("That file isn't this key's backup. Choose another, or save the backup again.");
  }

  async function remove(): Promise<void> {
    const body = isBackupSeen
      ? "The backup that you checked restores it. What it has signed stays signed."
      : "No backup has been checked, and Excel may not have saved one. Without a backup, the key is lost for good, so cancel and choose Check a backup unless you have its text. What it has signed stays signed.";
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
        <Download
          appearance="primary"
          file={() => textFile(`${label} signing key.json`, backup)}
          beside={<CopyButton text={backup} what="backup's text" />}
        >
          Save the backup
        </Download>
        <Buttons>
          <FileButton accept=".json,.txt" onFile={({ bytes }) => check(bytes)}>
            Check a backup…
          </FileButton>
        </Buttons>
        {isBackupSeen && <Note intent="success">That file is a whole backup of this key.</Note>}
        <details>
          <summary>Keep it as text instead</summary>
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
