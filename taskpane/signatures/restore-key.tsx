import { Textarea } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { labelOfKey, readKeyFile, unlockKey } from "../../src/subjects/signatures/api";
import { ActionButton } from "../kit/action";
import { FieldFrame } from "../kit/fields";
import { FileButton } from "../kit/file-button";
import { useFields } from "../kit/form";
import { Buttons, Screen } from "../kit/layout";
import { announce } from "../kit/messages";
import { goBack } from "../kit/navigation";
import { keepKey } from "./device-keys";
import { PassphraseField } from "./passphrase-field";

export function RestoreKey(): ReactElement {
  const { values, set, bind } = useFields({ backup: "", passphrase: "" });

  function choose(backup: string): void {
    readKeyFile(backup);
    set({ backup });
  }

  async function restore(): Promise<void> {
    const file = readKeyFile(values.backup);
    // A key that can't be unlocked is best found out now.
    await unlockKey(file, values.passphrase);
    keepKey(file);
    goBack();
    announce(`The key ${labelOfKey(file.verifier)} is on this device.`);
  }

  return (
    <Screen title="Restore a key">
      <Buttons>
        <FileButton accept="" onFile={({ bytes }) => choose(new TextDecoder().decode(bytes))}>
          Open the backup file
        </FileButton>
      </Buttons>
      <FieldFrame label="Or paste the backup's text">
        <Textarea rows={4} value={values.backup} onChange={(_, { value }) => set({ backup: value })} />
      </FieldFrame>
      <PassphraseField label="Passphrase" {...bind("passphrase")} />
      <Buttons>
        <ActionButton appearance="primary" action={restore}>
          Restore the key
        </ActionButton>
      </Buttons>
    </Screen>
  );
}
