import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { compareNaturally, makeCommand, toDecimal } from "../../src/api";
import { tasksInForce, thresholdOn, type Checklist } from "../../src/subjects/checklist/api";
import { accountLabel } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { TextField } from "../kit/fields";
import { CommandButton, CommandForm, useFields } from "../kit/form";
import { Pair, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { go } from "../kit/navigation";
import { FREQUENCY_NAMES } from "./task-form";

interface SettingsProps {
  readonly checklist: Checklist;
}

function ThresholdForm({ checklist: { books, through, name } }: SettingsProps): ReactElement {
  const current = thresholdOn(books, through);
  const { values, bind } = useFields({
    amount: toDecimal(current.amount, books.company.digits),
    percent: String(current.percent),
  });
  // What isn't a whole number goes as one that the rule refuses in its own words.
  const percent = Number(/^\s*(\d+)\s*%?\s*$/.exec(values.percent)?.[1] ?? -1);
  return (
    <CommandForm
      commands={[makeCommand({ do: "setMovementThreshold", from: through, amount: values.amount, percent })]}
      submit="Save"
      done={`The threshold holds from ${name}.`}
    >
      <p>A movement needs an explanation when it reaches both of these. They hold from {name} on.</p>
      <Pair>
        <AmountField label="Amount" {...bind("amount")} />
        <TextField label="Percent" {...bind("percent")} />
      </Pair>
    </CommandForm>
  );
}

export function Settings({ checklist }: SettingsProps): ReactElement {
  const { books, through } = checklist;
  const add = (
    <Button size="small" onClick={() => go("checklist", { action: "task" })}>
      Add…
    </Button>
  );
  const unmark = (account: string): ReactElement => (
    <CommandButton
      size="small"
      commands={[makeCommand({ do: "markContra", account, contra: false })]}
      done="The mark is gone."
    >
      Unmark
    </CommandButton>
  );
  return (
    <Screen title="Set up the checklist">
      <Section title="The firm's items" action={add}>
        <List
          label="The firm's items"
          items={tasksInForce(books, through)}
          empty={<p className="quiet">Add what you do at each close. It is carried from month to month.</p>}
        >
          {({ id, title, owner, every }) => (
            <Row
              title={title}
              detail={[FREQUENCY_NAMES[every], owner].filter(Boolean).join(" · ")}
              onClick={() => go("checklist", { action: "task", id })}
            />
          )}
        </List>
      </Section>
      <Section title="Large movements">
        <ThresholdForm checklist={checklist} />
      </Section>
      <Section title="Marked as contra accounts">
        <List
          label="Contra accounts"
          items={[...books.checklists.contra].sort(compareNaturally)}
          empty={<p className="quiet">None. Mark one where the checklist finds it on its wrong side.</p>}
        >
          {(code) => <Row title={accountLabel(books, code)} action={unmark(code)} />}
        </List>
      </Section>
    </Screen>
  );
}
