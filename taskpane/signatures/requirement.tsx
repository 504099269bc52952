import type { ReactElement } from "react";
import { makeCommand } from "../../src/api";
import { TextField } from "../kit/fields";
import { CommandButton, CommandForm, useFields } from "../kit/form";
import { Buttons, Note, Section } from "../kit/layout";
import { useBooks } from "../kit/session";

function SwitchOff(): ReactElement {
  const { values, bind } = useFields({ reason: "" });
  return (
    <details>
      <summary>Stop requiring them</summary>
      <CommandForm
        commands={[makeCommand({ do: "requireDifferentKeys", required: false, ...values })]}
        submit="Stop requiring keys"
        done="Sign-offs no longer need keys."
      >
        <TextField label="Reason" hint="Everyone who verifies the books will see it." {...bind("reason")} />
      </CommandForm>
    </details>
  );
}

export function Requirement(): ReactElement {
  const { requiresKeys } = useBooks().checklists;
  const rule = "Each sign-off must be signed with a key, and the reviewer's must differ from the preparer's.";
  return (
    <Section title="Preparer and reviewer">
      {requiresKeys ? (
        <>
          <Note intent="success">{rule}</Note>
          <SwitchOff />
        </>
      ) : (
        <>
          <p>These books take a sign-off with any key, or with none.</p>
          <Buttons>
            <CommandButton
              commands={[makeCommand({ do: "requireDifferentKeys", required: true })]}
              ask={{
                title: "Require different keys?",
                body: `${rule} If this is ever switched off, everyone who verifies the books is told.`,
                yes: "Require them",
              }}
              done="Sign-offs now need different keys."
            >
              Require different keys…
            </CommandButton>
          </Buttons>
        </>
      )}
    </Section>
  );
}
