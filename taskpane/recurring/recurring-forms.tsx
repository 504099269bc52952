import type { ReactElement, ReactNode } from "react";
import {
  makeCommand,
  monthEnd,
  monthToRun,
  REHEARSAL,
  type Books,
  type Command,
  type CommandNamed,
  type Entry,
} from "../../src/api";
import {
  FREQUENCIES,
  nextDate,
  recurringWaiting,
  RHYTHMS,
  type Frequency,
  type Recurring,
} from "../../src/subjects/recurring/api";
import { usePreview } from "../kit/commands";
import { DateField } from "../kit/date-field";
import { openDay, shortDay, today } from "../kit/days";
import { CheckField, ChoiceField, TextField } from "../kit/fields";
import { CommandForm, useFields, type Fields } from "../kit/form";
import { Pair, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import type { Kept } from "../kit/unsaved-note";
import { Difference, totalsOf } from "../post/difference";
import { EntryFields } from "../post/entry-fields";
import { blankEntry, fieldInForm, postCommand, typedEntryOf, type TypedEntry } from "../post/typed-entry";
import { PostingForm } from "../schedules/posting-form";
import { WillPost } from "../schedules/will-post";
import { withoutMonth } from "./without-month";
import "../post/post.css";

const EVERY = FREQUENCIES.map((every) => [every, `Every ${RHYTHMS[every].words}`] as const);

/** What `post` would be given, less what a template doesn't have. */
function templateIn(typed: TypedEntry): Omit<CommandNamed<"accrue">, "do" | "date"> {
  const { ref, adjusting, party, parties, method, lines } = postCommand(typed);
  return { memo: typed.memo, ref, adjusting, party, parties, method, lines };
}

interface TemplateFormProps {
  readonly title: string;
  readonly command: Command;
  readonly submit: string;
  readonly done?: string;
  readonly entry: Fields<TypedEntry>;
  readonly kept: Kept;
  readonly dateField: ReactElement;
  /** Comes before the entry. */
  readonly children?: ReactNode;
}

function TemplateForm({
  title,
  command,
  entry,
  dateField,
  children,
  ...form
}: TemplateFormProps): ReactElement {
  const { lines } = entry.values;
  const totals = totalsOf(useBooks(), lines);
  return (
    <Screen title={title}>
      <CommandForm
        {...form}
        commands={[command]}
        locate={({ field }) => fieldInForm(lines, field)}
        summary={<Difference totals={totals} />}
        onPosted={goBack}
        onCancel={goBack}
      >
        {children}
        <EntryFields fields={entry} totals={totals} dateField={dateField} />
        <WillPost commands={[command]} />
      </CommandForm>
    </Screen>
  );
}

interface Timing {
  readonly id: string;
  readonly start: string;
  readonly every: Frequency;
  readonly until: string;
  readonly accrual: boolean;
}

/** The entry without what is true of it alone: its reference, and its month's name. */
function modelledOn(books: Books, model: Entry): TypedEntry {
  const typed = typedEntryOf(books, model);
  const lines = typed.lines.map((line) => ({
    ...line,
    memo: line.memo && withoutMonth(line.memo, model.date),
  }));
  return { ...typed, memo: withoutMonth(model.memo, model.date), ref: "", lines };
}

/** With a `model`, it starts from that entry's lines, and first falls due one period after it. */
export function AddRecurring({ model }: { readonly model?: Entry }): ReactElement {
  const books = useBooks();
  const name = `recurring entry from ${model?.number ?? "nothing"}`;
  const start = model ? modelledOn(books, model) : blankEntry("");
  const entry = useFields(start, `lines of ${name}`);
  const isAtMonthEnd = model !== undefined && model.date === monthEnd(model.date);
  const timing = useFields<Timing>(
    ({ every = isAtMonthEnd ? "monthEnd" : "month" }) => ({
      id: start.memo,
      start: model ? RHYTHMS[every].nth(model.date, 1) : "",
      every,
      until: "",
      accrual: false,
    }),
    `timing of ${name}`,
  );
  const { values, bind } = timing;
  const command = makeCommand({
    do: "addRecurring",
    ...values,
    until: values.until || undefined,
    ...templateIn(entry.values),
  });
  const { books: after, refusals } = usePreview([command]);
  const added = refusals.length === 0 ? after.recurring.last() : undefined;
  const dates = added && [0, 1, 2].flatMap((ahead) => nextDate(added, ahead) ?? []).map(shortDay);
  return (
    <TemplateForm
      title="Add a recurring entry"
      command={command}
      submit="Add"
      done="The recurring entry is added. Nothing posts until you run it."
      entry={entry}
      kept={[entry, timing]}
      dateField={<DateField label="First date" {...bind("start")} />}
    >
      {model && start.memo !== model.memo && (
        <p className="quiet">
          The month is left out of “{model.memo}”, since every entry will have this memo.
        </p>
      )}
      <TextField label="Name" {...bind("id")} />
      <Pair>
        <ChoiceField label="Repeats" choices={EVERY} {...bind("every")} />
        <DateField label="Until" placeholder="No end" {...bind("until")} />
      </Pair>
      {dates && <p className="quiet">Its first dates: {dates.join("; ")}.</p>}
      <CheckField label="Reverse each on the first of the next month" {...bind("accrual")} />
    </TemplateForm>
  );
}

export function ChangeRecurring({ recurring }: { readonly recurring: Recurring }): ReactElement {
  const { id, template, start, until = "" } = recurring;
  const entry = useFields(
    typedEntryOf(useBooks(), { ...template, date: start, number: 0, stamp: REHEARSAL }),
    `lines of recurring ${id}`,
  );
  const timing = useFields({ until }, `timing of recurring ${id}`);
  const { values, bind } = timing;
  return (
    <TemplateForm
      title={`Change ${id}`}
      command={makeCommand({
        do: "changeRecurring",
        recurring: id,
        until: values.until || undefined,
        ...templateIn(entry.values),
      })}
      submit="Save"
      done="The recurring entry is changed."
      entry={entry}
      kept={[entry, timing]}
      dateField={<DateField label="Until" placeholder="No end" {...bind("until")} />}
    >
      <p className="quiet">This changes the entries still to post. Those already posted stay as they are.</p>
    </TemplateForm>
  );
}

export function Accrue(): ReactElement {
  const books = useBooks();
  const entry = useFields(blankEntry(monthEnd(openDay(books, monthToRun(books, today())))), "accrual");
  return (
    <TemplateForm
      title="Post an accrual"
      command={makeCommand({ do: "accrue", date: entry.values.date, ...templateIn(entry.values) })}
      submit="Post accrual"
      entry={entry}
      kept={[entry]}
      dateField={<DateField label="Date" {...entry.bind("date")} />}
    >
      <p className="quiet">Its reversal is posted with it, dated the first of the next month.</p>
    </TemplateForm>
  );
}

export function RunRecurring({ recurring }: { readonly recurring?: Recurring }): ReactElement {
  const { values, bind } = useFields({
    through: recurringWaiting.through({ books: useBooks(), today: today() }),
  });
  return (
    <PostingForm
      title={recurring ? `Run ${recurring.id}` : "Run the recurring entries"}
      command={makeCommand({ do: "runRecurring", ...values, recurring: recurring?.id })}
      submit="Post entries"
      nothing="Nothing is due through that day."
    >
      <DateField
        label="Through"
        hint="A date that is locked or closed posts on the first open day."
        {...bind("through")}
      />
    </PostingForm>
  );
}

export function SkipRecurring({ recurring }: { readonly recurring: Recurring }): ReactElement {
  const { values, bind } = useFields({ through: nextDate(recurring) ?? today() });
  return (
    <PostingForm
      title={`Skip ${recurring.id}`}
      command={makeCommand({ do: "skipRecurring", recurring: recurring.id, ...values })}
      submit="Skip"
      done="Those dates are skipped."
    >
      <DateField
        label="Skip through"
        hint="For dates that you entered by hand, or that never happened. They will never be posted."
        {...bind("through")}
      />
    </PostingForm>
  );
}

export function UndoAccrual({ accrual }: { readonly accrual: Entry }): ReactElement {
  return (
    <PostingForm
      title={`Undo entry ${accrual.number}`}
      command={makeCommand({ do: "undoAccrual", entry: accrual.number })}
      submit="Undo accrual"
    >
      <p className="quiet">This takes the accrual out of its own month, and its reversal out of the next.</p>
    </PostingForm>
  );
}
