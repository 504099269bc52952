import type { ReactElement } from "react";
import { laterOf, makeCommand, REHEARSAL, type Books, type Day } from "../../src/api";
import type { Hold } from "../../src/subjects/holds/api";
import { DateField } from "../kit/date-field";
import { openDay, today } from "../kit/days";
import { TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Pair, Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { Difference, totalsOf } from "../post/difference";
import { EntryFields, EntryLineFields } from "../post/entry-fields";
import { blankEntry, fieldInForm, postCommand, typedEntryOf } from "../post/typed-entry";
import "../post/post.css";

const dayToEnd = (books: Books, { date }: Hold): Day => openDay(books, laterOf(today(), date));

export function PlaceHold(): ReactElement {
  const books = useBooks();
  const entry = useFields(blankEntry(openDay(books, today())), "lines of a hold");
  const number = useFields({ id: "" }, "number of a hold");
  const { date, memo, lines } = postCommand(entry.values);
  const totals = totalsOf(books, entry.values.lines);
  return (
    <Screen title="Place a hold">
      <CommandForm
        commands={[makeCommand({ do: "hold", ...number.values, date, memo, lines })]}
        submit="Place hold"
        done="The hold is placed."
        kept={[entry, number]}
        locate={({ field }) => fieldInForm(entry.values.lines, field)}
        summary={<Difference totals={totals} />}
        onPosted={goBack}
        onCancel={goBack}
      >
        <p className="quiet">Enter the lines as you expect to post them. Nothing is posted yet.</p>
        <Pair>
          <TextField label="Number" hint="Such as PO-1001" autoFocus {...number.bind("id")} />
          <DateField label="Date" {...entry.bind("date")} />
        </Pair>
        <TextField label="Memo" {...entry.bind("memo")} />
        <EntryLineFields fields={entry} totals={totals} />
      </CommandForm>
    </Screen>
  );
}

export function PostHold({ hold }: { readonly hold: Hold }): ReactElement {
  const books = useBooks();
  const { id, memo, lines } = hold;
  const expected = { date: dayToEnd(books, hold), memo, ref: id, lines, number: 0, stamp: REHEARSAL };
  const entry = useFields(typedEntryOf(books, expected), `entry of hold ${id}`);
  const totals = totalsOf(books, entry.values.lines);
  return (
    <Screen title={`Post ${id}`}>
      <CommandForm
        commands={[{ ...postCommand(entry.values), hold: id }]}
        submit="Post and release"
        kept={[entry]}
        locate={({ field }) => fieldInForm(entry.values.lines, field)}
        summary={<Difference totals={totals} />}
        onPosted={goBack}
        onCancel={goBack}
      >
        <p className="quiet">
          Change the amounts to what it really came to. All of the hold is released, so place a new one for
          any part that is still to come.
        </p>
        <EntryFields fields={entry} totals={totals} />
      </CommandForm>
    </Screen>
  );
}

export function ReleaseHold({ hold }: { readonly hold: Hold }): ReactElement {
  const { values, bind } = useFields({ date: dayToEnd(useBooks(), hold) });
  return (
    <Screen title={`Release ${hold.id}`}>
      <CommandForm
        commands={[makeCommand({ do: "releaseHold", id: hold.id, ...values })]}
        submit="Release"
        done={`${hold.id} is released.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <DateField
          label="Released on"
          hint="Nothing is posted. Use this for an order that was cancelled, or on the date of the bill that you entered for it."
          {...bind("date")}
        />
      </CommandForm>
    </Screen>
  );
}
