import type { ReactElement } from "react";
import {
  addDays,
  fiscalYearEnd,
  isDay,
  longDay,
  makeCommand,
  refusal,
  type Books,
  type Day,
  type Refusal,
} from "../../src/api";
import { usePreview } from "../kit/commands";
import { DateField } from "../kit/date-field";
import { today } from "../kit/days";
import { EntryLines } from "../kit/entry-lines";
import { CommandForm, useFields } from "../kit/form";
import { Note, Screen, Section } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { useCloseInto } from "../members/close-into";
import { useSigning } from "../signatures/use-signing";
import { useGoingAhead } from "./going-ahead";
import type { PeriodProps } from "./lock-forms";

function firstOpenYearEnd({ company, periods, span }: Books): Day {
  const firstOpenDay = periods.closedThrough ? addDays(periods.closedThrough, 1) : span?.first;
  return fiscalYearEnd(company, firstOpenDay ?? today());
}

/** The rules read no clock, so this one is the pane's to make. */
function checkEnded(through: string): Refusal[] {
  if (!isDay(through) || through < today()) return [];
  const message = `The period through ${longDay(through)} hasn't ended, and a close is final. Choose an earlier day, or lock the period for now.`;
  return [refusal("not-ended", message, "through")];
}

export function CloseForm({ period }: PeriodProps): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ through: period ?? firstOpenYearEnd(books) });
  const { through } = values;
  const into = useCloseInto();
  const ahead = useGoingAhead(through);
  const signing = useSigning();
  const commands = [makeCommand({ do: "close", through, ...ahead.fields, ...into.fields })];
  const objections = checkEnded(through);
  const closed = usePreview(commands);
  const canClose = objections.length + closed.refusals.length === 0;
  return (
    <Screen title="Close a period">
      <CommandForm
        commands={commands}
        objections={[...objections, ...ahead.objections, ...signing.objections]}
        signWith={signing.signWith}
        submit="Close the period…"
        ask={{
          title: `Close through ${longDay(through)}?`,
          body: (
            <>
              <p>
                This is final. Nothing can ever be posted on or before that day, and the close can't be
                undone.
              </p>
              {signing.questionOn()?.body}
            </>
          ),
          yes: "Close for good",
        }}
        done={`Closed through ${longDay(through)}.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <Note intent="warning" title="A close is final">
          Wait for your CPA's adjusting entries. Until then, lock the period instead.
        </Note>
        <DateField
          label="Close through"
          hint={
            isDay(through) && through !== fiscalYearEnd(books.company, through)
              ? "This isn't the end of a fiscal year."
              : undefined
          }
          autoFocus
          {...bind("through")}
        />
        {into.choice}
        {ahead.view}
        {signing.view}
        {canClose && (
          <Section title="What it posts">
            {closed.entries.length === 0 && <p>No entry: there is no revenue or expense to close.</p>}
            {closed.entries.map(({ number, lines }) => (
              <EntryLines key={number} lines={lines} books={closed.books} />
            ))}
          </Section>
        )}
      </CommandForm>
    </Screen>
  );
}
