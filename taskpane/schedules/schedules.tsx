import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, fiscalYearEnd, fiscalYearStart, lastDayOf } from "../../src/api";
import {
  balanceOn,
  cancellationOf,
  schedulesWaiting,
  scheduleTieOuts,
  trackOf,
  type Schedule,
} from "../../src/subjects/schedules/api";
import { accountLabel } from "../kit/account-field";
import { periodInWords, shortDay, workingDay } from "../kit/days";
import { Buttons, Empty, Facts, Note, Screen } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { go, type Target } from "../kit/navigation";
import { RenderButton } from "../kit/render-button";
import { useBooks } from "../kit/session";
import { tagsInWords } from "../kit/tags";
import { DueNote, PostedEntries, TieOuts } from "./register-parts";
import {
  AddSchedule,
  CancelSchedule,
  KIND_NAMES,
  ResumeSchedule,
  RunSchedules,
  ScheduleDimensions,
} from "./schedule-forms";

function ScheduleView({ schedule }: { readonly schedule: Schedule }): ReactElement {
  const books = useBooks();
  const day = workingDay(books);
  const cancellation = cancellationOf(schedule);
  const { runs, trueUps, settlements } = trackOf(books, schedule);
  const button = (action: string, label: string): ReactElement => (
    <Button onClick={() => go("schedules", { id: schedule.id, action })}>{label}</Button>
  );
  return (
    <Screen title={schedule.name}>
      {cancellation && <Note>Canceled as of {shortDay(cancellation.date)}.</Note>}
      <Facts
        facts={[
          [KIND_NAMES[schedule.kind], <MoneyText key="total" amount={schedule.total} />],
          [`Left on ${shortDay(day)}`, <MoneyText key="left" amount={balanceOn(books, schedule, day)} />],
          ["Covers", periodInWords({ from: schedule.start, to: lastDayOf(schedule) })],
          ["Spread", schedule.by === "day" ? "By days" : `In ${countOf(schedule.months, "equal month")}`],
          ["Held in", accountLabel(books, schedule.balanceAccount)],
          ["Posts to", accountLabel(books, schedule.plAccount)],
          ["Project", books.projects.get(schedule.project ?? "")?.name],
          ["Dimensions", tagsInWords(books, schedule.dimensions)],
          ["Paid or billed by", schedule.paidBy && `Entry ${schedule.paidBy}`],
        ]}
      />
      <Buttons>
        {!cancellation && button("run", "Run")}
        {cancellation ? button("resume", "Resume") : button("cancel", "Cancel the schedule")}
        {!books.dimensions.isEmpty() && button("dimensions", "Set dimensions")}
      </Buttons>
      <PostedEntries entries={[...runs, ...trueUps, ...settlements]} />
    </Screen>
  );
}

function ScheduleList(): ReactElement {
  const books = useBooks();
  const day = workingDay(books);
  const add = (
    <Button size="small" onClick={() => go("schedules", { action: "add" })}>
      Add a schedule
    </Button>
  );
  if (books.schedules.isEmpty()) {
    return (
      <Screen title="Prepaids and deferrals">
        <Empty title="No schedules yet" action={add}>
          A schedule spreads an expense that you paid in advance, or revenue that you were paid in advance,
          over its months.
        </Empty>
      </Screen>
    );
  }
  const year = { from: fiscalYearStart(books.company, day), to: fiscalYearEnd(books.company, day) };
  return (
    <Screen title="Prepaids and deferrals">
      <DueNote watch={schedulesWaiting} />
      <Buttons>
        {add}
        <Button size="small" onClick={() => go("schedules", { action: "run" })}>
          Run
        </Button>
        <RenderButton size="small" request={{ name: "schedule-waterfall", ...year }}>
          Waterfall
        </RenderButton>
      </Buttons>
      <List label="Schedules" items={[...books.schedules.values()].reverse()}>
        {(schedule) => (
          <Row
            title={schedule.name}
            detail={`${KIND_NAMES[schedule.kind]} · to ${shortDay(cancellationOf(schedule)?.date ?? lastDayOf(schedule))}`}
            aside={<MoneyText amount={balanceOn(books, schedule, day)} />}
            asideDetail={cancellationOf(schedule) ? "Canceled" : "Left"}
            onClick={() => go("schedules", { id: schedule.id })}
          />
        )}
      </List>
      <TieOuts tieOuts={scheduleTieOuts(books, day)} day={day} />
    </Screen>
  );
}

/** `action` is "add" or "run" or, with a schedule's `id`, "dimensions", "cancel" or "resume". */
export default function Schedules({ id, action }: Target): ReactElement {
  const schedule = useBooks().schedules.get(id ?? "");
  if (action === "add") return <AddSchedule />;
  if (action === "run") return <RunSchedules schedule={schedule} />;
  if (!schedule) return <ScheduleList />;
  const cancellation = cancellationOf(schedule);
  if (action === "dimensions") return <ScheduleDimensions schedule={schedule} />;
  if (action === "cancel") return <CancelSchedule schedule={schedule} />;
  if (action === "resume" && cancellation)
    return <ResumeSchedule schedule={schedule} cancellation={cancellation} />;
  return <ScheduleView schedule={schedule} />;
}
