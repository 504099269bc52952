import { useState, type ReactElement } from "react";
import { entryNumbered, makeCommand, type Entry } from "../../src/api";
import { IfReversible } from "../journal/if-reversible";
import { isSpent } from "../journal/reversing";
import { confirm } from "../kit/confirm";
import { DateField } from "../kit/date-field";
import { openDay, today } from "../kit/days";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack, startAt, type Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { Difference, totalsOf } from "./difference";
import { EntryFields } from "./entry-fields";
import { blankEntry, fieldInForm, isUsed, postCommand, typedEntryOf } from "./typed-entry";
import "./post.css";

function NewEntry({ model }: { readonly model?: Entry }): ReactElement {
  const books = useBooks();
  const initial = model ? { ...typedEntryOf(books, model), date: today(), ref: "" } : blankEntry(today());
  const fields = useFields(initial, model ? `copy of ${model.number}` : "new entry");
  const [round, setRound] = useState(0);
  const { values } = fields;
  const totals = totalsOf(books, values.lines);

  /** The date stays, since entries tend to come in runs. */
  function startAgain(): void {
    fields.set(blankEntry(values.date));
    setRound(round + 1);
    if (!model) return;
    fields.forget();
    startAt("post");
  }

  async function clear(): Promise<void> {
    const question = { title: "Clear this entry?", body: "It hasn't been posted.", yes: "Clear it" };
    if (!values.lines.some(isUsed) || (await confirm(question))) startAgain();
  }

  return (
    <Screen title={model ? `Copy of entry ${model.number}` : "Post an entry"}>
      <CommandForm
        key={round}
        commands={[postCommand(values)]}
        locate={({ field }) => fieldInForm(values.lines, field)}
        summary={<Difference totals={totals} />}
        submit="Post entry"
        onPosted={startAgain}
        cancel="Clear"
        onCancel={() => void clear()}
      >
        <EntryFields fields={fields} totals={totals} />
      </CommandForm>
    </Screen>
  );
}

function Correction({ original }: { readonly original: Entry }): ReactElement {
  const books = useBooks();
  const { number } = original;
  const date = openDay(books, original.date);
  const fields = useFields(
    { ...typedEntryOf(books, original), date, reversalDate: date },
    `correction of ${number}`,
  );
  const { values } = fields;
  const totals = totalsOf(books, values.lines);
  // Money that is spent can be taken out only once its replacement is in, and `corrects` names only a reversed entry.
  const [reversesLast] = useState(() => isSpent(books, original, date));
  const reversal = makeCommand({ do: "reverse", entry: number, date: values.reversalDate });
  const commands = reversesLast
    ? [postCommand(values), reversal]
    : [reversal, makeCommand({ ...postCommand(values), corrects: number })];
  const form = (
    <CommandForm
      commands={commands}
      locate={({ command, field }) =>
        command === commands.indexOf(reversal) && field === "date"
          ? "reversalDate"
          : fieldInForm(values.lines, field)
      }
      summary={<Difference totals={totals} />}
      submit="Post correction"
      done={`Entry ${number} is reversed, and its correction is posted.`}
      kept={[fields]}
      onPosted={(entries) => startAt("journal", { entry: entries.at(reversesLast ? 0 : -1)?.number })}
      onCancel={goBack}
    >
      <p className="quiet">
        Entry {number} stays in the Journal. It is reversed, and this is posted in its place.
      </p>
      <EntryFields fields={fields} totals={totals} />
      <DateField
        label={`Reverse entry ${number} on`}
        hint={
          date === original.date
            ? undefined
            : "Its own date is locked or closed, so this starts at the first open day."
        }
        {...fields.bind("reversalDate")}
      />
    </CommandForm>
  );
  return (
    <Screen title={`Correct entry ${number}`}>
      {reversesLast ? form : <IfReversible entry={original}>{form}</IfReversible>}
    </Screen>
  );
}

/** With an `entry`, it starts from that one: as a correction of it when `action` is "correct", or as a copy. */
export default function Post({ entry, action }: Target): ReactElement {
  const original = entryNumbered(useBooks(), entry ?? 0);
  return original && action === "correct" ? (
    <Correction original={original} />
  ) : (
    <NewEntry model={original} />
  );
}
