import type { ReactElement } from "react";
import { makeCommand, postingsOf, type Account } from "../../src/api";
import { workOn, type Topic } from "../../src/subjects/checklist/api";
import { TextField } from "../kit/fields";
import { CommandButton, CommandForm, useFields } from "../kit/form";
import { Buttons, Facts, Screen, Section } from "../kit/layout";
import { List } from "../kit/list";
import { MoneyText } from "../kit/money";
import { goBack } from "../kit/navigation";
import { PostingRow } from "../kit/posting-row";
import type { ItemProps } from "./item-row";

interface ExplainProps extends ItemProps {
  readonly about: Topic;
  readonly account: Account;
}

export function Explain({ checklist, item, about, account: { code } }: ExplainProps): ReactElement {
  const { books, from, through, name } = checklist;
  const earlier = workOn(books.checklists, through).explanations[about].get(code);
  const { values, bind } = useFields({ text: earlier?.text ?? "" });
  const lines = postingsOf(books, [code], { from, to: through }).filter(({ entry }) => !entry.closing);
  return (
    <Screen title={item.title}>
      <Facts
        facts={[
          ["Period", name],
          [about === "side" ? "Balance" : "Change", <MoneyText amount={item.amount ?? 0n} />],
        ]}
      />
      <p>{item.detail}</p>
      <CommandForm
        commands={[makeCommand({ do: "explain", through, account: code, about, ...values })]}
        submit="Record"
        done="The explanation is recorded."
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField label="Explanation" hint="It is recorded in the Journal." autoFocus {...bind("text")} />
      </CommandForm>
      {about === "side" && (
        <Section title="Is it always so?">
          <p>A contra account, such as an allowance or an owner's draws, needs no explanation each month.</p>
          <Buttons>
            <CommandButton
              commands={[makeCommand({ do: "markContra", account: code, contra: true })]}
              done={`Marked ${code} as a contra account.`}
              onPosted={goBack}
            >
              Mark as a contra account
            </CommandButton>
          </Buttons>
        </Section>
      )}
      <Section title="Its lines in the period">
        <List label="Lines" items={lines} empty={<p className="quiet">There are none.</p>}>
          {(line) => <PostingRow posting={line} />}
        </List>
      </Section>
    </Screen>
  );
}
