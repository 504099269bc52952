import type { ReactElement } from "react";
import { lockKey, newKey, suggestKeyName, weaknessOf } from "../../src/subjects/signatures/api";
import { ActionButton } from "../kit/action";
import { TextField } from "../kit/fields";
import { useFields } from "../kit/form";
import { Buttons, Screen } from "../kit/layout";
import { announce, announceFailure } from "../kit/messages";
import { go, goBack } from "../kit/navigation";
import { authorName } from "../kit/preferences";
import { keepKey } from "./device-keys";
import { PassphraseField } from "./passphrase-field";

export function MakeKey(): ReactElement {
  const { values, bind } = useFields({ name: authorName.get(), passphrase: "", repeated: "" });
  const { passphrase, repeated } = values;
  const name = suggestKeyName(values.name);

  async function make(): Promise<void> {
    const key = newKey(name);
    const objection =
      weaknessOf(passphrase) ?? (repeated !== passphrase && "The passphrases differ. Type both again.");
    if (objection) return announceFailure(objection);
    keepKey(await lockKey(key, passphrase));
    // Back then leads past this form.
    goBack();
    go("signatures", { action: "key", id: key.verifier });
    announce("Your key is made. Save its backup now.");
  }

  return (
    <Screen title="Make a key">
      <TextField
        label="Name"
        hint={
          name === values.name
            ? "Your name or email address. Everyone who verifies the books sees it."
            : `A key's name has no spaces, so it will be ${name}.`
        }
        autoFocus
        {...bind("name")}
      />
      <PassphraseField
        label="Passphrase"
        hint="12 characters or more. A lost one can't be recovered."
        {...bind("passphrase")}
      />
      <PassphraseField label="Passphrase again" {...bind("repeated")} />
      <Buttons>
        <ActionButton appearance="primary" action={make}>
          Make the key
        </ActionButton>
      </Buttons>
    </Screen>
  );
}
