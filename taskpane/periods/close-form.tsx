import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import {
  addDays,
  fiscalYearEnd,
  isDay,
  longDay,
  makeCommand,
  netIncome,
  refusal,
  unclosedBalances,
  type Books,
  type Day,
  type Refusal,
} from "../../src/api";
import { usePreview } from "../kit/commands";
import { DateField } from "../kit/date-field";
import { today } from "../kit/days";
import { EntryLines } from "../kit/entry-lines";
import { TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Facts, Note, Screen, Section } from "../kit/layout";
import { MoneyText } from "../kit/money";
import { goBack, goInstead } from "../kit/navigation";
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

const CONFIRMATION = "FINAL";

/** Most accountants call a lock "closing the month", so no run of clicks or Enters alone may make this close. */
function checkConfirmed(typed: string): Refusal[] {
  if (typed.trim().toUpperCase() === CONFIRMATION) return [];
  const message = `Type ${CONFIRMATION} if you mean a close that can never be undone. To close a month, lock it instead.`;
  return [refusal("not-confirmed", message, "confirmation")];
}

export function CloseForm({ period }: PeriodProps): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({ through: period ?? firstOpenYearEnd(books), confirmation: "" });
  const { through } = values;
  const into = useCloseInto();
  const ahead = useGoingAhead(through);
  const signing = useSigning();
  const commands = [makeCommand({ do: "close", through, ...ahead.fields, ...into.fields })];
  const objections = checkEnded(through);
  const closed = usePreview(commands);
  const canClose = objections.length + closed.refusals.length === 0;
  return (
    <Screen title="Final year-end close">
      <CommandForm
        commands={commands}
        objections={[
          ...objections,
          ...ahead.objections,
          ...signing.objections,
          ...checkConfirmed(values.confirmation),
        ]}
        signWith={signing.signWith}
        submit="Make the final close…"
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
        <Note intent="warning" title="This is not the month-end close">
          It moves the year's profit into equity and can never be undone, so wait for your CPA's adjusting
          entries. To close a month,{" "}
          <Link inline onClick={() => goInstead("periods", { action: "lock", id: period })}>
            lock it instead
          </Link>
          .
        </Note>
        <DateField
          label="Close through"
          hint="The last day of the fiscal year."
          autoFocus
          {...bind("through")}
        />
        {into.choice}
        {ahead.view}
        {signing.view}
        {canClose && (
          <Section title="What it posts">
            {closed.entries.length === 0 && <p>No entry: there are no earnings or distributions to close.</p>}
            {closed.entries.length > 0 && (
              <Facts
                facts={[
                  [
                    "Profit (loss) closed",
                    <MoneyText amount={netIncome(unclosedBalances(books, through))} />,
                  ],
                ]}
              />
            )}
            {closed.entries.map(({ number, lines }) => (
              <EntryLines key={number} lines={lines} books={closed.books} />
            ))}
          </Section>
        )}
        <TextField label={`Type ${CONFIRMATION} to confirm`} {...bind("confirmation")} />
      </CommandForm>
    </Screen>
  );
}
