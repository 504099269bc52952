import * as v from "valibot";
import { agreesWithin, distance } from "../../../kernel/review";
import { addDays, addMonths, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { unknownAccount } from "../../../books/chart/checks";
import { fiscalYearEnd } from "../../../books/company/model";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE, type Plan } from "../../../books/rule";
import { versionOn, withVersion } from "../../../values/versions";
import { cellAt } from "./cell";
import { tiedFigure } from "./figures";
import { FREQUENCIES, withWork, workOn, type Task, type Tick, type WorkpaperTie } from "./model";
import { checkAttestable, checkPeriodEnd, periodEnd, periodName, periodThrough } from "./period";
import * as say from "./wording";

function fallsDue({ company }: Books, { every }: Task, through: Day): boolean {
  if (every === "month") return true;
  const nextYear = addDays(fiscalYearEnd(company, through), 1);
  const monthsBack = every === "year" ? [0] : [0, 3, 6, 9];
  return monthsBack.some((back) => periodEnd(company, addDays(addMonths(nextYear, -back), -1)) === through);
}

/** The firm's items as they stand in the period, whether or not they fall due in it. */
export function tasksInForce(books: Books, through: Day): Task[] {
  return [...books.checklists.tasks.values()].flatMap((versions) => versionOn(versions, through) ?? []);
}

export function tasksDue(books: Books, through: Day): Task[] {
  return tasksInForce(books, through).filter((task) => fallsDue(books, task, through));
}

const tiesTheSame = (a?: WorkpaperTie, b?: WorkpaperTie): boolean =>
  a?.account === b?.account && a?.oppositeSign === b?.oppositeSign;

/** A tick doesn't count for an item that has since been made to tie something else. */
export function tickOf(books: Books, task: Task, through: Day): Tick | undefined {
  const tick = workOn(books.checklists, through).ticks.get(task.id);
  return tiesTheSame(tick?.tied?.tieOut, task.tieOut) ? tick : undefined;
}

function withTask(id: string, from: Day, task: Task | undefined): Plan["apply"] {
  return (now) => {
    const tasks = now.checklists.tasks.update(id, [], (versions) => withVersion(versions, from, task));
    return { ...now, checklists: { ...now.checklists, tasks } };
  };
}

const A_DAY = "must be a day of the month, from 1 to 31.";

const tieOutShape = v.strictObject({
  account: field.name,
  sheet: field.name,
  cell: v.pipe(
    field.name,
    v.transform((text) => text.replaceAll("$", "").toUpperCase()),
    v.check((text) => cellAt(text) !== undefined, "isn't one cell. Write it like D12."),
  ),
  tolerance: v.optional(field.decimal),
  oppositeSign: field.flag,
});

/** Adds an item or changes it, from the period that holds `from`. */
export const setChecklistItem = defineRule(
  "setChecklistItem",
  {
    id: field.name,
    from: field.day,
    title: field.name,
    owner: field.optionalName,
    dueDay: v.optional(v.pipe(v.number(), v.integer(A_DAY), v.minValue(1, A_DAY), v.maxValue(31, A_DAY))),
    every: v.optional(v.picklist(FREQUENCIES)),
    tieOut: v.optional(tieOutShape),
  },
  (books, { from, every = "month", tieOut: tie, ...terms }) => {
    const amounts = new AmountReader(books);
    const tolerance = amounts.zeroOrMore(tie?.tolerance ?? "0", "tieOut.tolerance");
    if (tie && !books.chart.has(tie.account)) {
      amounts.refuse(unknownAccount(tie.account, "tieOut.account"));
    }
    if (amounts.refusals.length > 0) return amounts.refusals;
    const first = periodEnd(books.company, from);
    const tieOut = tie && { ...tie, tolerance, oppositeSign: tie.oppositeSign ?? false };
    return {
      sentence: say.itemSet(books, {
        title: terms.title,
        period: periodThrough(books, first),
        isNew: !books.checklists.tasks.has(terms.id),
      }),
      apply: withTask(terms.id, first, { ...terms, every, tieOut }),
    };
  },
);

function unknownTask(id: string, where = ""): Refusal[] {
  const message = `The checklist${where} has no item “${id}”. Choose one of the firm's own items.`;
  return [refusal("unknown-item", message, "id")];
}

export const retireChecklistItem = defineRule(
  "retireChecklistItem",
  { id: field.name, from: field.day },
  (books, { id, from }) => {
    const versions = books.checklists.tasks.get(id);
    if (!versions) return unknownTask(id);
    const first = periodEnd(books.company, from);
    const task =
      versionOn(versions, first) ?? versions.find((later) => later.from > first && later.value)?.value;
    if (!task) return NOTHING_DUE;
    return {
      sentence: say.itemRetired(books, { title: task.title, period: periodThrough(books, first) }),
      apply: withTask(id, first, undefined),
    };
  },
);

function readWorkpaper(books: Books, tieOut: WorkpaperTie, through: Day, text?: string): Money | Refusal[] {
  if (text === undefined) {
    const message = `This item is a tie-out. Give the figure in cell ${tieOut.cell} of ${tieOut.sheet}.`;
    return [refusal("bad-field", message, "workpaper")];
  }
  const amounts = new AmountReader(books);
  const workpaper = amounts.signed(text, "workpaper");
  if (amounts.refusals.length > 0) return amounts.refusals;
  const ledger = tiedFigure(books, tieOut, through);
  if (agreesWithin(ledger, workpaper, tieOut.tolerance)) return workpaper;
  const message = `The ledger has ${moneyOf(books, ledger)} and the workpaper ${moneyOf(books, workpaper)}, which differ by ${moneyOf(books, distance(ledger, workpaper))}. Correct one of them.`;
  return [refusal("does-not-tie", message, "workpaper")];
}

export const tickChecklistItem = defineRule(
  "tickChecklistItem",
  { id: field.name, through: field.day, note: field.optionalMemo, workpaper: v.optional(field.decimal) },
  (books, { id, through, note, workpaper: text }) => {
    const refusals = checkAttestable(books, through);
    if (refusals.length > 0) return refusals;
    const period = periodName(books.company, through);
    const task = tasksDue(books, through).find((due) => due.id === id);
    if (!task) return unknownTask(id, ` of ${period}`);
    const { tieOut } = task;
    if (!tieOut && text !== undefined) {
      return [
        refusal("bad-field", "This item isn't a tie-out. Leave out the workpaper's figure.", "workpaper"),
      ];
    }
    const workpaper = tieOut ? readWorkpaper(books, tieOut, through, text) : 0n;
    if (Array.isArray(workpaper)) return workpaper;
    const earlier = tickOf(books, task, through);
    if (earlier && earlier.note === note && (earlier.tied?.workpaper ?? 0n) === workpaper) return NOTHING_DUE;
    return {
      sentence: say.ticked(books, { title: task.title, period: periodThrough(books, through), note }),
      apply: (now, { stamp }) => {
        const tick = { note, tied: tieOut && { tieOut, workpaper }, stamp };
        const ticks = workOn(now.checklists, through).ticks.set(id, tick);
        return { ...now, checklists: withWork(now.checklists, through, { ticks }) };
      },
    };
  },
);

export const untickChecklistItem = defineRule(
  "untickChecklistItem",
  { id: field.name, through: field.day },
  (books, { id, through }) => {
    const refusals = checkPeriodEnd(books, through);
    if (refusals.length > 0) return refusals;
    const period = periodName(books.company, through);
    const task = tasksDue(books, through).find((due) => due.id === id);
    if (!task) return unknownTask(id, ` of ${period}`);
    const { ticks } = workOn(books.checklists, through);
    if (!ticks.has(id)) return NOTHING_DUE;
    return {
      sentence: say.reopened(books, { title: task.title, period: periodThrough(books, through) }),
      apply: (now) => ({
        ...now,
        checklists: withWork(now.checklists, through, { ticks: ticks.delete(id) }),
      }),
    };
  },
);
