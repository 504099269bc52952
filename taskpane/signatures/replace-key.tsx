import type { ReactElement } from "react";
import { makeCommand } from "../../src/api";
import { labelOfKey, replacementOf } from "../../src/subjects/signatures/api";
import { ChoiceField, TextField, TypedField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { useSigning } from "./use-signing";

const ANOTHER = ["", "Another key, such as one from an earlier workbook"] as const;

export function ReplaceKey(): ReactElement {
  const { signatures } = useBooks();
  const seen = [
    ...signatures.made.map(({ signer }) => signer),
    ...signatures.replacements.map(({ by }) => by),
  ];
  const inUse = [...new Set(seen)].filter((key) => !replacementOf(signatures, key));
  const { values, bind } = useFields({ listed: inUse[0] ?? "", old: "", reason: "" });
  const old = values.listed || values.old;
  const signing = useSigning({
    label: "Your new key",
    whyNeeded: "The new key signs the replacement.",
    where: (key) => key !== old,
  });
  const { chosen: by } = signing;
  return (
    <Screen title="Replace a lost key">
      <CommandForm
        commands={by ? [makeCommand({ do: "replaceKey", old, by, reason: values.reason })] : []}
        objections={signing.objections}
        signWith={signing.signWith}
        submit="Replace the key…"
        ask={{
          title: `Replace ${labelOfKey(old)}?`,
          body: "It will sign nothing more in these books, and the two keys will count as one person's for good.",
          yes: "Replace it",
        }}
        done="The key is replaced. Give your new verifier key to everyone who accepted the old one."
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>
          What the lost key signed stays signed. Everyone who verifies the books is told of the replacement,
          and must accept the new key for themselves.
        </p>
        {inUse.length > 0 && (
          <ChoiceField<string>
            label="The lost key"
            choices={[...inUse.map((key) => [key, labelOfKey(key)] as const), ANOTHER]}
            {...bind("listed")}
          />
        )}
        {values.listed === "" && (
          <TypedField label="The lost key's verifier key" read={(typed) => typed.trim()} {...bind("old")} />
        )}
        <TextField label="Reason" hint="It is recorded in the Journal." {...bind("reason")} />
        {signing.view}
      </CommandForm>
    </Screen>
  );
}
