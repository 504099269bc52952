import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { labelOfKey } from "../../src/subjects/signatures/api";
import { ActionButton } from "../kit/action";
import { TextField } from "../kit/fields";
import { Buttons } from "../kit/layout";
import { List, Row } from "../kit/list";
import { useStore } from "../kit/session";
import { changeKeyring, keyring } from "./device-keys";

/** A key that is pasted is accepted for that company. */
export function AcceptedKeys({ company }: { readonly company: string }): ReactElement {
  const { keys } = useStore(keyring);
  const [pasted, setPasted] = useState("");

  function accept(): void {
    changeKeyring((now) => now.accepting(pasted, company));
    setPasted("");
  }

  return (
    <>
      <List label="Accepted keys" items={keys} empty={<p className="quiet">You have accepted no key.</p>}>
        {(key) => (
          <Row
            title={<code>{key}</code>}
            action={
              <Button
                size="small"
                aria-label={`Forget ${labelOfKey(key)}`}
                onClick={() => changeKeyring((now) => now.forgetting(key))}
              >
                Forget
              </Button>
            }
          />
        )}
      </List>
      <TextField
        label="A verifier key"
        hint="Get it from its holder, and not from the books."
        value={pasted}
        onChange={setPasted}
      />
      <Buttons>
        <ActionButton action={accept}>Accept the key</ActionButton>
      </Buttons>
    </>
  );
}
