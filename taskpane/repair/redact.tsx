import type { ReactElement } from "react";
import { entryNumbered, makeCommand } from "../../src/api";
import { TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Note, Screen } from "../kit/layout";
import { goBack, type Target } from "../kit/navigation";
import { useBooks } from "../kit/session";

export default function Redact({ entry = 0 }: Target): ReactElement {
  const memo = entryNumbered(useBooks(), entry)?.memo;
  const { values, bind } = useFields({ reason: "" });
  return (
    <Screen title={`Remove the memo of entry ${entry}`}>
      {memo && <p>“{memo}”</p>}
      <p>
        For a private detail that should never have been typed. The entry's memo and line memos go from the
        Journal and the recovery copy for good. No amount changes, and the removal is on record.
      </p>
      <Note>Reports that show the memo keep it until you run them again, as do copies already sent.</Note>
      <CommandForm
        commands={[makeCommand({ do: "redact", entry, ...values })]}
        submit="Remove the memo"
        done={`The memo of entry ${entry} is removed.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField
          label="Reason"
          hint="This stays in the Journal, so don't repeat the detail."
          autoFocus
          {...bind("reason")}
        />
      </CommandForm>
    </Screen>
  );
}
