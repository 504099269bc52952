import { moneyOf } from "../../books/books";
import { tiedFigure } from "./rules/figures";
import type { Task, Tick, WorkpaperTie } from "./rules/model";
import { tasksDue, tickOf } from "./rules/tasks";
import { frozenThrough } from "../../books/periods/model";
import { agreesWithin, distance } from "../../kernel/review";
import { addDays, earlierOf, monthEnd, monthStart, type Day } from "../../values/day";
import {
  workpaperKey,
  type Closing,
  type Item,
  type ItemProvider,
  type WorkpaperReading,
} from "../checklist-item";
import { onTheChecklist } from "./own-item";

type Finding = Pick<Item, "status" | "detail" | "amount" | "stamp">;

function dueOn({ dueDay }: Task, through: Day): Day | undefined {
  if (dueDay === undefined) return undefined;
  const nextMonth = addDays(monthEnd(through), 1);
  return earlierOf(addDays(monthStart(nextMonth), dueDay - 1), monthEnd(nextMonth));
}

/** A workpaper is rolled forward, so once the period is locked or a later one is ticked, its cell has moved on. */
function liveReading(
  { books, through, workbook }: Closing,
  task: Task,
  tick?: Tick,
): WorkpaperReading | undefined {
  const isLocked = through <= (frozenThrough(books.periods) ?? "");
  const isTickedLater = books.checklists.work.some(({ ticks }, day) => day > through && ticks.has(task.id));
  if (!task.tieOut || (tick && (isLocked || isTickedLater))) return undefined;
  return workbook?.workpapers.get(workpaperKey(task.tieOut));
}

function tieFinding(closing: Closing, task: Task, tieOut: WorkpaperTie, tick?: Tick): Finding {
  const { books, through } = closing;
  const amount = tiedFigure(books, tieOut, through);
  const recorded = tick?.tied?.workpaper;
  const live = liveReading(closing, task, tick);
  if (live && "problem" in live) return { status: "open", amount, detail: live.problem };
  const workpaper = live?.amount ?? recorded;
  const cell = workpaperKey(live ? tieOut : (tick?.tied?.tieOut ?? tieOut));
  if (workpaper === undefined) {
    return { status: "open", amount, detail: `Account ${tieOut.account} hasn't been tied to ${cell}.` };
  }
  const difference = moneyOf(books, distance(amount, workpaper));
  const against = `${moneyOf(books, workpaper)} in ${cell}`;
  if (!agreesWithin(amount, workpaper, tieOut.tolerance)) {
    const detail = `Account ${tieOut.account} differs by ${difference} from ${against}.`;
    return { status: tick ? "lapsed" : "open", amount, detail };
  }
  const agrees = `Account ${tieOut.account} agrees with ${against}${amount === workpaper ? "" : `, but for ${difference}`}.`;
  if (!tick || workpaper !== recorded)
    return { status: "open", amount, detail: `${agrees} Tick it to record that.` };
  return { status: "done", amount, detail: `${agrees} ${tick.note ?? ""}`.trim(), stamp: tick.stamp };
}

function findingOf(closing: Closing, task: Task): Finding {
  const tick = tickOf(closing.books, task, closing.through);
  if (task.tieOut) return tieFinding(closing, task, task.tieOut, tick);
  return tick
    ? { status: "done", detail: tick.note ?? "", stamp: tick.stamp }
    : { status: "open", detail: "" };
}

export const firmItems: ItemProvider = {
  heading: { title: "The firm's items", order: 80 },
  items: (closing) =>
    tasksDue(closing.books, closing.through).map((task) => ({
      key: `item.${task.id}`,
      title: task.title,
      owner: task.owner,
      due: dueOn(task, closing.through),
      about: { kind: "task", task },
      remedy: onTheChecklist(`item.${task.id}`, "Details…"),
      ...findingOf(closing, task),
    })),
};
