import type { ReactElement } from "react";
import { cellAddress, makeCommand, toDecimal, versionOn, type Books } from "../../src/api";
import { FREQUENCIES, type Checklist, type Frequency, type Task } from "../../src/subjects/checklist/api";
import { AccountField } from "../kit/account-field";
import { ActionButton } from "../kit/action";
import { AmountField } from "../kit/amount-field";
import { CheckField, ChoiceField, TextField } from "../kit/fields";
import { CommandButton, CommandForm, fieldsOf, useFields, type Fields } from "../kit/form";
import { Buttons, Pair, Screen } from "../kit/layout";
import { announceFailure } from "../kit/messages";
import { goBack, startAt } from "../kit/navigation";
import { useSession } from "../kit/session";

export const FREQUENCY_NAMES: Record<Frequency, string> = {
  month: "Every month",
  quarter: "At each quarter's end",
  year: "At the year's end",
};

interface TypedTie {
  readonly account: string;
  readonly sheet: string;
  readonly cell: string;
  readonly tolerance: string;
  readonly oppositeSign: boolean;
}

function typedTie({ company }: Books, task?: Task): TypedTie {
  if (!task?.tieOut) return { account: "", sheet: "", cell: "", tolerance: "", oppositeSign: false };
  return { ...task.tieOut, tolerance: toDecimal(task.tieOut.tolerance, company.digits) };
}

function freeId({ checklists: { tasks } }: Books): string {
  let number = tasks.size + 1;
  while (tasks.has(String(number))) number++;
  return String(number);
}

function TieFields({ fields: { bind, set } }: { readonly fields: Fields<TypedTie> }): ReactElement {
  const { workbook } = useSession();
  async function takeSelection(): Promise<void> {
    const place = await workbook.selection();
    const sheet = (await workbook.sheets()).find(({ id }) => id === place?.sheetId);
    if (!place || !sheet || place.area.rows * place.area.columns > 1) {
      return announceFailure(
        "Select the one cell of your workpaper that holds the figure, and press this again.",
      );
    }
    set({ sheet: sheet.name, cell: cellAddress(place.area.row, place.area.column) });
  }
  return (
    <>
      <AccountField label="Account" hint="With its subaccounts." where={() => true} {...bind("account")} />
      <Pair>
        <TextField label="Sheet" {...bind("sheet")} />
        <TextField label="Cell" placeholder="D12" {...bind("cell")} />
      </Pair>
      <Buttons>
        <ActionButton size="small" action={takeSelection}>
          Use the selected cell
        </ActionButton>
      </Buttons>
      <AmountField label="Tolerance" placeholder="None" {...bind("tolerance")} />
      <CheckField label="The workpaper shows the opposite sign" {...bind("oppositeSign")} />
    </>
  );
}

function RetireButton({
  checklist,
  task,
}: {
  readonly checklist: Checklist;
  readonly task: Task;
}): ReactElement {
  return (
    <CommandButton
      size="small"
      commands={[makeCommand({ do: "retireChecklistItem", id: task.id, from: checklist.through })]}
      ask={{
        title: `Retire “${task.title}”?`,
        body: `It leaves the checklist from ${checklist.name}. Earlier periods keep it.`,
        yes: "Retire",
      }}
      done={`Retired “${task.title}”.`}
      onPosted={() => startAt("checklist")}
    >
      Retire…
    </CommandButton>
  );
}

interface TaskFormProps {
  readonly checklist: Checklist;
  /** Without one, it adds an item. */
  readonly id?: string;
}

export function TaskForm({ checklist, id }: TaskFormProps): ReactElement {
  const { books, through, name } = checklist;
  const task = versionOn(books.checklists.tasks.get(id ?? ""), through);
  const { values, bind } = useFields({
    title: task?.title ?? "",
    owner: task?.owner ?? "",
    dueDay: String(task?.dueDay ?? ""),
    every: task?.every ?? "month",
    isTieOut: task?.tieOut !== undefined,
  });
  const tie = useFields(typedTie(books, task));
  const { isTieOut, dueDay, ...terms } = values;
  const command = makeCommand({
    do: "setChecklistItem",
    id: id ?? freeId(books),
    from: through,
    ...terms,
    dueDay: dueDay.trim() === "" ? undefined : Number(dueDay.trim().replace(/(st|nd|rd|th)$/i, "")) || 0,
    tieOut: isTieOut ? { ...tie.values, tolerance: tie.values.tolerance || undefined } : undefined,
  });
  return (
    <Screen
      title={task ? "Change an item" : "Add an item"}
      action={task && <RetireButton {...{ checklist, task }} />}
    >
      <p className="quiet">From {name} on. Earlier checklists stay as they are.</p>
      <CommandForm
        commands={[command]}
        submit={task ? "Save" : "Add"}
        done={`${task ? "Changed" : "Added"} “${values.title.trim()}”.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <TextField label="What is to be done" autoFocus {...bind("title")} />
        <Pair>
          <TextField label="Owner" placeholder="Optional" {...bind("owner")} />
          <TextField label="Due day" hint="Of the next month." placeholder="Optional" {...bind("dueDay")} />
        </Pair>
        <ChoiceField
          label="When"
          choices={FREQUENCIES.map((every) => [every, FREQUENCY_NAMES[every]] as const)}
          {...bind("every")}
        />
        <CheckField label="Tie an account to a cell of a workpaper" {...bind("isTieOut")} />
        {isTieOut && <TieFields fields={fieldsOf(tie.values, tie.set, "tieOut.")} />}
      </CommandForm>
    </Screen>
  );
}
