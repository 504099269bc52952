import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { makeCommand, workpaperKey } from "../../src/api";
import { STATUS_WORDS, tickOf, type Task } from "../../src/subjects/checklist/api";
import { accountLabel } from "../kit/account-field";
import { ActionButton } from "../kit/action";
import { shortDay, whenAndWho } from "../kit/days";
import { TextField } from "../kit/fields";
import { CommandButton, useFields } from "../kit/form";
import { Buttons, Facts, Screen } from "../kit/layout";
import { MoneyText } from "../kit/money";
import { go, goBack } from "../kit/navigation";
import { useSession } from "../kit/session";
import type { ItemProps } from "./item-row";
import { TickButton } from "./tick-button";

export function TaskView({ checklist, item, task }: ItemProps & { readonly task: Task }): ReactElement {
  const { close } = useSession();
  const { books, through, name } = checklist;
  const { id, tieOut } = task;
  const tick = tickOf(books, task, through);
  const { values, bind } = useFields({ note: tick?.note ?? "" });
  return (
    <Screen title={task.title}>
      <Facts
        facts={[
          [name, STATUS_WORDS[item.status]],
          ["Owner", item.owner],
          ["Due", item.due && shortDay(item.due)],
          ["Ticked", tick && whenAndWho(tick.stamp)],
          ["Account", tieOut && accountLabel(books, tieOut.account)],
          ["Ledger", item.amount !== undefined && <MoneyText amount={item.amount} />],
          ["Workpaper", tieOut && workpaperKey(tieOut)],
          ["Tolerance", tieOut && <MoneyText amount={tieOut.tolerance} />],
        ]}
      />
      {item.detail && <p>{item.detail}</p>}
      {item.status !== "done" && <TextField label="Note" placeholder="Optional" {...bind("note")} />}
      <Buttons>
        {item.status !== "done" && (
          <TickButton task={task} through={through} note={values.note} onTicked={goBack} />
        )}
        {tick && (
          <CommandButton
            commands={[makeCommand({ do: "untickChecklistItem", id, through })]}
            done="The item is open again."
          >
            Untick
          </CommandButton>
        )}
        {tieOut && <ActionButton action={() => close.showWorkpaper(tieOut)}>Go to the cell</ActionButton>}
        <Button onClick={() => go("checklist", { action: "task", id })}>Change…</Button>
      </Buttons>
    </Screen>
  );
}
