import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { entriesFrom, entryNumbered, makeCommand, totalDebits } from "../../src/api";
import {
  accrualsOf,
  nextDate,
  recurringOrigin,
  recurringWaiting,
  reversalDay,
  RHYTHMS,
  type Recurring,
} from "../../src/subjects/recurring/api";
import { shortDay } from "../kit/days";
import { EntryLines } from "../kit/entry-lines";
import { titleOf } from "../kit/entry-row";
import { CommandButton } from "../kit/form";
import { Buttons, Facts, Screen, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { useBooks } from "../kit/session";
import { DueNote, PostedEntries } from "../schedules/register-parts";
import {
  Accrue,
  AddRecurring,
  ChangeRecurring,
  RunRecurring,
  SkipRecurring,
  UndoAccrual,
} from "./recurring-forms";

function button(label: string, target: Target): ReactElement {
  return (
    <Button size="small" onClick={() => go("recurring", target)}>
      {label}
    </Button>
  );
}

function nextInWords(recurring: Recurring): string {
  const next = nextDate(recurring);
  if (next) return shortDay(next);
  return recurring.isStopped ? "Stopped" : "Finished";
}

function RecurringView({ recurring }: { readonly recurring: Recurring }): ReactElement {
  const books = useBooks();
  const { id, template, every, until, isAccrual, isStopped } = recurring;
  const stopping = {
    title: `Stop ${id}?`,
    body: "Nothing more will be posted, not even dates already due.",
    yes: "Stop it",
  };
  return (
    <Screen title={id}>
      <p>{template.memo}</p>
      <Facts
        facts={[
          ["Repeats", `Every ${RHYTHMS[every].words}`],
          ["Next", nextInWords(recurring)],
          ["Until", until && shortDay(until)],
          ["Reverses", isAccrual && "On the first of the next month"],
          ["Party", template.party],
        ]}
      />
      <EntryLines lines={template.lines} />
      {!isStopped && (
        <Buttons>
          {button("Run", { id, action: "run" })}
          {button("Change", { id, action: "change" })}
          {button("Skip", { id, action: "skip" })}
          <CommandButton
            size="small"
            commands={[makeCommand({ do: "stopRecurring", recurring: id })]}
            ask={stopping}
            done={`${id} is stopped.`}
          >
            Stop
          </CommandButton>
        </Buttons>
      )}
      <PostedEntries entries={entriesFrom(books, recurringOrigin(id))} />
    </Screen>
  );
}

function Overview(): ReactElement {
  const books = useBooks();
  const hasAny = !books.recurring.isEmpty();
  return (
    <Screen title="Recurring and accruals">
      {hasAny && <DueNote watch={recurringWaiting} />}
      <Buttons>
        {button("Add recurring", { action: "add" })}
        {hasAny && button("Run", { action: "run" })}
        {button("Post an accrual", { action: "accrue" })}
      </Buttons>
      <Section title="Recurring entries">
        <List
          label="Recurring entries"
          items={[...books.recurring.values()]}
          empty={<p className="quiet">None yet. Add one for rent, or anything else that repeats.</p>}
        >
          {(recurring) => (
            <Row
              title={recurring.id}
              detail={`Every ${RHYTHMS[recurring.every].words}${recurring.isAccrual ? ", reversing" : ""}`}
              aside={<MoneyText amount={totalDebits(recurring.template.lines)} />}
              asideDetail={`${nextDate(recurring) ? "Next " : ""}${nextInWords(recurring)}`}
              onClick={() => go("recurring", { id: recurring.id })}
            />
          )}
        </List>
      </Section>
      <Section title="Accruals">
        <List
          label="Accruals"
          items={accrualsOf(books)}
          empty={
            <p className="quiet">None yet. An accrual reverses itself on the first of the next month.</p>
          }
        >
          {(entry) => (
            <Row
              title={titleOf(books, entry)}
              detail={`${shortDay(entry.date)}, reversed ${shortDay(reversalDay(entry.date))}`}
              aside={<MoneyText amount={totalDebits(entry.lines)} />}
              onClick={() => go("journal", { entry: entry.number })}
              action={button("Undo", { entry: entry.number, action: "undo" })}
            />
          )}
        </List>
      </Section>
    </Screen>
  );
}

/** `action` is "add" (from an `entry`, if one is given), "accrue", "undo" or "run" or, with an `id`, "change" or "skip". */
export default function RecurringEntries({ id, action, entry: number }: Target): ReactElement {
  const books = useBooks();
  const recurring = books.recurring.get(id ?? "");
  const entry = entryNumbered(books, number ?? 0);
  if (action === "add") return <AddRecurring model={entry} />;
  if (action === "accrue") return <Accrue />;
  if (action === "undo" && entry) return <UndoAccrual accrual={entry} />;
  if (action === "run") return <RunRecurring recurring={recurring} />;
  if (!recurring) return <Overview />;
  if (action === "change") return <ChangeRecurring recurring={recurring} />;
  if (action === "skip") return <SkipRecurring recurring={recurring} />;
  return <RecurringView recurring={recurring} />;
}
