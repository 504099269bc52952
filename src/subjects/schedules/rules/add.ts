import * as v from "valibot";
import { longDay, monthStart } from "../../../values/day";
import type { Books } from "../../../books/books";
import { checkPostable } from "../../../books/chart/checks";
import { labelOf } from "../../../books/chart/model";
import { dimensionsField } from "../../../books/dimensions/field";
import { checkChosenFor } from "../../../books/dimensions/inherited";
import { AmountReader } from "../../../books/entries/amounts";
import { findEntry } from "../../../books/entries/lookup";
import * as field from "../../../books/fields";
import { checkSpan } from "../../../books/proration";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, type IfNew } from "../../../books/rule";
import { checkSourceEntry } from "../../../books/registers/register";
import { unknownProject } from "../../projects/rules/commands";
import { SCHEDULE_KINDS, type Schedule } from "./model";
import * as say from "./wording";

export const KINDS = {
  prepaid: { words: "prepaid expense", balance: "asset", pl: "expense", side: "debit" },
  deferredRevenue: { words: "deferred revenue", balance: "liability", pl: "revenue", side: "credit" },
} as const;

export function withSchedule(books: Books, schedule: Schedule): Books {
  return { ...books, schedules: books.schedules.set(schedule.id, schedule) };
}

export function unknownSchedule(id: string): Refusal {
  return refusal("unknown-schedule", `There is no schedule “${id}”. Choose one from the list.`, "schedule");
}

export function checkAccounts(books: Books, { kind, balanceAccount, plAccount }: Schedule): Refusal[] {
  const account = books.chart.get(balanceAccount);
  const message = `${account && labelOf(account)} is a cash account. Choose the account that holds the ${KINDS[kind].words}.`;
  return [
    ...(account?.flow === "cash"
      ? [refusal("account-type", message, "balanceAccount")]
      : checkPostable(books.chart, balanceAccount, "balanceAccount", KINDS[kind].balance)),
    ...checkPostable(books.chart, plAccount, "plAccount", KINDS[kind].pl),
  ];
}

/** Whether the schedule's runs could be posted with its tags. */
export function checkScheduleDimensions(books: Books, schedule: Schedule, ifNew: IfNew): Refusal[] {
  return checkChosenFor(books, schedule.dimensions, [schedule.plAccount, schedule.balanceAccount], ifNew);
}

function checkDetails(books: Books, { id, by, start, project }: Schedule): Refusal[] {
  const refusals: Refusal[] = [];
  const holder = books.schedules.get(id);
  if (holder)
    refusals.push(
      refusal("duplicate", `The id ${id} was already given to ${holder.name}. Choose another.`, "id"),
    );
  if (by === "month" && start !== monthStart(start)) {
    const message = `Equal months start on the first of a month, and this starts on ${longDay(start)}. Spread it by days, or change the start.`;
    refusals.push(refusal("bad-date", message, "start"));
  }
  if (project !== undefined && !books.projects.has(project)) {
    refusals.push(unknownProject(project, "project"));
  }
  return refusals;
}

export const addSchedule = defineRule(
  "addSchedule",
  {
    id: field.name,
    name: field.optionalName,
    kind: v.picklist(SCHEDULE_KINDS),
    total: field.decimal,
    start: field.day,
    months: v.pipe(field.oneOrMore, v.maxValue(600, "can be at most 600.")),
    by: v.picklist(["day", "month"]),
    balanceAccount: field.name,
    plAccount: field.name,
    paidBy: v.optional(field.entryReference),
    project: field.optionalName,
    dimensions: dimensionsField,
  },
  (books, command, ifNew) => {
    const amounts = new AmountReader(books);
    const schedule: Schedule = {
      ...command,
      name: command.name ?? command.id,
      total: amounts.positive(command.total, "total"),
      paidBy: findEntry(books, command.paidBy ?? 0)?.number,
      cancellations: [],
    };
    const { side } = KINDS[schedule.kind];
    const refusals = [
      ...checkDetails(books, schedule),
      ...amounts.refusals,
      ...checkSpan(schedule),
      ...checkAccounts(books, schedule),
      ...checkScheduleDimensions(books, schedule, ifNew),
      ...checkSourceEntry(books, command.paidBy, { account: schedule.balanceAccount, side, field: "paidBy" }),
    ];
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.added(books, schedule),
      apply: (now) => withSchedule(now, schedule),
    };
  },
);
