import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { addRule } from "../../src/api";
import { payeeWords } from "../../src/interchange/api";
import { AccountField } from "../kit/account-field";
import { ActionButton } from "../kit/action";
import { TextField } from "../kit/fields";
import { Buttons } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { useBooks, useSession } from "../kit/session";

/** The payee's first two words where they stand together, or else its first. */
function suggestedWords(description: string): string {
  const words = payeeWords(description);
  const pair = words.slice(0, 2).join(" ");
  return description.toLowerCase().includes(pair) ? pair : (words[0] ?? "");
}

interface RuleFormProps {
  readonly description: string;
  readonly onClose: () => void;
}

export function RuleForm({ description, onClose }: RuleFormProps): ReactElement {
  const [books, { workbook }] = [useBooks(), useSession()];
  const [contains, setContains] = useState(suggestedWords(description));
  const [code, setCode] = useState("");

  async function add(): Promise<void> {
    const account = books.chart.get(code);
    if (contains.trim() === "") return announceFailure("Type the words to look for in the description.");
    if (!account) return announceFailure("Choose the account that such lines go to.");
    await addRule(workbook, books, contains.trim(), account);
    onClose();
  }

  return (
    <li>
      <div className="row">
        <div className="card stack row-text">
          <span className="quiet">{description}</span>
          <TextField label="When the description contains" value={contains} onChange={setContains} />
          <AccountField label="Book it to" autoFocus value={code} onChange={setCode} />
          <Buttons>
            <ActionButton appearance="primary" action={add}>
              Add the rule
            </ActionButton>
            <Button onClick={onClose}>Cancel</Button>
          </Buttons>
        </div>
      </div>
    </li>
  );
}
