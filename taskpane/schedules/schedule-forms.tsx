import type { ReactElement } from "react";
import { makeCommand, monthEnd, shortMonth, toDecimal } from "../../src/api";
import {
  schedulesWaiting,
  cancellationOf,
  KINDS,
  monthEndsOf,
  plannedThrough,
  sourcesIn,
  type Cancellation,
  type Schedule,
  type ScheduleKind,
} from "../../src/subjects/schedules/api";
import { AccountField } from "../kit/account-field";
import { AmountField } from "../kit/amount-field";
import { usePreview } from "../kit/commands";
import { DateField } from "../kit/date-field";
import { openDay, today, workingDay } from "../kit/days";
import { DimensionFields } from "../kit/dimension-fields";
import { ChoiceField, TextField } from "../kit/fields";
import { filled } from "../kit/filled";
import { useFields } from "../kit/form";
import { Pair, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { DimensionsForm } from "./dimensions-form";
import { idFrom, MonthsField, monthsIn, numberIn, PostOnField, postOnFor, SourceEntryField } from "./fields";
import { PostingForm } from "./posting-form";

export const KIND_NAMES: Record<ScheduleKind, string> = {
  prepaid: "Prepaid expense",
  deferredRevenue: "Deferred revenue",
};
const KIND_CHOICES = [
  ["prepaid", KIND_NAMES.prepaid],
  ["deferredRevenue", KIND_NAMES.deferredRevenue],
] as const;
const SPREADS = [
  ["day", "By days"],
  ["month", "In equal months"],
] as const;

function MonthByMonth({ schedule }: { readonly schedule: Schedule }): ReactElement {
  const ends = monthEndsOf(schedule);
  const through = ends.map((day) => plannedThrough(schedule, day));
  return (
    <Section title="Month by month">
      <List label="Month by month" items={ends}>
        {(day, index) => (
          <Row
            title={shortMonth(day)}
            aside={<MoneyText amount={(through[index] ?? 0n) - (through[index - 1] ?? 0n)} />}
          />
        )}
      </List>
    </Section>
  );
}

type TypedSchedule = Pick<Schedule, "kind" | "by" | "dimensions"> &
  Record<
    "name" | "total" | "start" | "months" | "balanceAccount" | "plAccount" | "paidBy" | "project",
    string
  >;

const BLANK: TypedSchedule = {
  kind: "prepaid",
  by: "day",
  name: "",
  total: "",
  start: "",
  months: "12",
  balanceAccount: "",
  plAccount: "",
  paidBy: "",
  project: "",
};

export function AddSchedule(): ReactElement {
  const books = useBooks();
  const fields = useFields(BLANK, "new schedule");
  const { values, set, bind } = fields;
  const id = idFrom(values.name, books.schedules);
  const { months, ...terms } = values;
  const command = makeCommand({
    do: "addSchedule",
    ...terms,
    id,
    ...filled({ months: monthsIn(months) }),
    paidBy: numberIn(values.paidBy),
  });
  const added = usePreview([command]).books.schedules.get(id);
  const { balance, pl, side } = KINDS[values.kind];
  const claims = [...books.schedules.values()]
    .filter((other) => other.balanceAccount === values.balanceAccount && !cancellationOf(other))
    .map(({ name, paidBy, total }) => ({ by: `the schedule “${name}”`, entry: paidBy, amount: total }));
  const isPrepaid = values.kind === "prepaid";
  return (
    <PostingForm
      title="Add a schedule"
      command={command}
      kept={[fields]}
      submit="Add schedule"
      done="The schedule is added."
    >
      <ChoiceField
        label="Kind"
        choices={KIND_CHOICES}
        {...bind("kind")}
        onChange={(kind) => set({ kind, balanceAccount: "", plAccount: "", paidBy: "" })}
      />
      <TextField label="Name" {...bind("name")} />
      <AccountField
        label={isPrepaid ? "Prepaid account" : "Deferred revenue account"}
        types={[balance]}
        {...bind("balanceAccount")}
      />
      <SourceEntryField
        label="Paid or billed by entry"
        hint="Optional. Lists the entries to the account above. A schedule doesn't post the payment itself."
        sources={sourcesIn(books, values.balanceAccount, side)}
        claims={claims}
        onPick={({ entry, line }) =>
          set({
            name: values.name || entry.memo,
            total: values.total || toDecimal(line[side], books.company.digits),
            start: values.start || entry.date,
            dimensions: { ...line.dimensions, ...values.dimensions },
          })
        }
        {...bind("paidBy")}
      />
      <AccountField
        label={isPrepaid ? "Expense account" : "Revenue account"}
        types={[pl]}
        {...bind("plAccount")}
      />
      <Pair>
        <AmountField label="Total" {...bind("total")} />
        <MonthsField label="Months" {...bind("months")} />
      </Pair>
      <Pair>
        <DateField label="Starts" {...bind("start")} />
        <ChoiceField label="Spread" choices={SPREADS} {...bind("by")} />
      </Pair>
      {!books.projects.isEmpty() && (
        <ChoiceField<string>
          label="Project"
          choices={[
            ["", "No project"],
            ...books.projects.toList().map((project) => [project.id, project.name] as const),
          ]}
          {...bind("project")}
        />
      )}
      <DimensionFields accounts={[values.plAccount, values.balanceAccount]} {...bind("dimensions")} />
      {added && <MonthByMonth schedule={added} />}
    </PostingForm>
  );
}

export function ScheduleDimensions({ schedule }: { readonly schedule: Schedule }): ReactElement {
  return (
    <DimensionsForm
      of={schedule}
      accounts={[schedule.plAccount, schedule.balanceAccount]}
      commandOf={(dimensions) =>
        makeCommand({ do: "setScheduleDimensions", schedule: schedule.id, dimensions })
      }
    />
  );
}

export function RunSchedules({ schedule }: { readonly schedule?: Schedule }): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({
    through: monthEnd(openDay(books, schedulesWaiting.through({ books, today: today() }))),
  });
  return (
    <PostingForm
      title={schedule ? `Run ${schedule.name}` : "Run the schedules"}
      command={makeCommand({ do: "runSchedules", ...values, schedule: schedule?.id })}
      submit="Post entries"
      nothing="Nothing is due through that day."
    >
      <DateField label="Through" hint="Each month end up to this day is posted once." {...bind("through")} />
    </PostingForm>
  );
}

export function CancelSchedule({ schedule }: { readonly schedule: Schedule }): ReactElement {
  const books = useBooks();
  const { values, bind } = useFields({
    date: workingDay(books),
    remainderAccount: "",
    postOn: "",
    reason: "",
  });
  const postOn = postOnFor(books, values.date, values.postOn);
  return (
    <PostingForm
      title={`Cancel ${schedule.name}`}
      command={makeCommand({ do: "cancelSchedule", schedule: schedule.id, ...values, postOn })}
      submit="Cancel the schedule"
      cancel="Keep it"
      done="The schedule is canceled."
      nothing="No entry is needed."
    >
      <DateField
        label="Last day covered"
        hint="If the schedule was a mistake, enter a day before its start to take everything back."
        {...bind("date")}
      />
      <AccountField
        label="Move what is left to"
        hint={`The bank for a refund, or ${schedule.kind === "prepaid" ? "an expense to write it off" : "revenue if you keep it"}. Leave it empty to move nothing.`}
        {...bind("remainderAccount")}
      />
      <PostOnField label="Posting date" {...bind("postOn")} value={postOn ?? ""} />
      <TextField label="Reason" {...bind("reason")} />
    </PostingForm>
  );
}

export function ResumeSchedule({
  schedule,
  cancellation,
}: {
  readonly schedule: Schedule;
  readonly cancellation: Cancellation;
}): ReactElement {
  const { values, bind } = useFields({ date: openDay(useBooks(), cancellation.postedOn) });
  return (
    <PostingForm
      title={`Resume ${schedule.name}`}
      command={makeCommand({ do: "resumeSchedule", schedule: schedule.id, ...values })}
      submit="Resume"
      done="The schedule is resumed. Its next run catches up."
      nothing="No entry is needed."
    >
      <DateField label="Undo the cancellation on" {...bind("date")} />
    </PostingForm>
  );
}
