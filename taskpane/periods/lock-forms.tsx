import type { ReactElement } from "react";
import {
  addDays,
  frozenThrough,
  isDay,
  laterOf,
  longDay,
  makeCommand,
  monthEnd,
  monthStart,
  refusal,
  type Books,
  type Day,
  type Refusal,
} from "../../src/api";
import { periodStart } from "../../src/subjects/checklist/api";
import { DateField } from "../kit/date-field";
import { lastEndedMonth, openDay, today } from "../kit/days";
import { TextField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen } from "../kit/layout";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { useSigning } from "../signatures/use-signing";
import { useGoingAhead } from "./going-ahead";

export interface PeriodProps {
  /** The end of the period whose checklist led here. */
  readonly period?: Day;
}

/** The rules take such a lock, and record nothing. */
function checkNotClosed({ periods: { closedThrough } }: Books, through: string): Refusal[] {
  if (!closedThrough || !isDay(through) || through > closedThrough) return [];
  const message = `The books are already closed through ${longDay(closedThrough)}. Choose a later day.`;
  return [refusal("period-closed", message, "through")];
}

export function LockForm({ period }: PeriodProps): ReactElement {
  const books = useBooks();
  const suggested = monthEnd(openDay(books, lastEndedMonth(books) ?? addDays(monthStart(today()), -1)));
  const { values, bind } = useFields({ through: period ?? suggested });
  const { through } = values;
  const ahead = useGoingAhead(through);
  const signing = useSigning();
  const frozen = frozenThrough(books.periods);
  return (
    <Screen title="Lock a period">
      <CommandForm
        commands={[makeCommand({ do: "lock", through, ...ahead.fields })]}
        objections={[...checkNotClosed(books, through), ...ahead.objections, ...signing.objections]}
        signWith={signing.signWith}
        ask={signing.questionOn()}
        submit="Lock"
        done={`Locked through ${longDay(through)}.`}
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>This closes the month to new entries. You can unlock it later, with a reason.</p>
        <DateField
          label="Lock through"
          hint={`Nothing can be posted on or before this day.${frozen ? ` So far that is ${longDay(frozen)}.` : ""}`}
          autoFocus
          {...bind("through")}
        />
        {ahead.view}
        {signing.view}
      </CommandForm>
    </Screen>
  );
}

export function UnlockForm({ period }: PeriodProps): ReactElement {
  const { company, periods } = useBooks();
  const { lockedThrough, closedThrough = "" } = periods;
  const monthBefore = addDays(periodStart(company, period ?? lockedThrough ?? today()), -1);
  const { values, bind } = useFields({ through: laterOf(monthBefore, closedThrough), reason: "" });
  const { through, reason } = values;
  return (
    <Screen title="Unlock a period">
      <CommandForm
        commands={[makeCommand({ do: "unlock", through: through || undefined, reason })]}
        submit="Unlock"
        done={through ? `Unlocked after ${longDay(through)}.` : "Unlocked."}
        onPosted={goBack}
        onCancel={goBack}
      >
        {lockedThrough && <p>The books are locked through {longDay(lockedThrough)}.</p>}
        <DateField
          label="Keep locked through"
          hint="Leave it empty to unlock all that isn't closed."
          autoFocus
          {...bind("through")}
        />
        <TextField label="Reason" hint="It is recorded in the Journal." {...bind("reason")} />
      </CommandForm>
    </Screen>
  );
}
