import * as v from "valibot";
import { longDay, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { labelOf } from "../../../books/chart/model";
import * as field from "../../../books/fields";
import { openDayFrom } from "../../../books/periods/open-day";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE, type AccountGuard } from "../../../books/rule";
import { datesDue, FREQUENCIES, nextDate, RHYTHMS, type Recurring } from "./model";
import { checkTemplate, readTemplate, templateFields } from "./template";
import * as say from "./wording";

export function withRecurring(books: Books, recurring: Recurring): Books {
  return { ...books, recurring: books.recurring.set(recurring.id, recurring) };
}

export function unknownRecurring(id: string): Refusal {
  return refusal(
    "unknown-recurring",
    `There is no recurring entry “${id}”. Choose one from the list.`,
    "recurring",
  );
}

function checkUntil(first: Day, until: Day | undefined): Refusal[] {
  if (until === undefined || until >= first) return [];
  const message = `It would end before its first date, ${longDay(first)}. Enter a later day, or none.`;
  return [refusal("bad-date", message, "until")];
}

export const addRecurring = defineRule(
  "addRecurring",
  {
    id: field.name,
    start: field.day,
    every: v.picklist(FREQUENCIES),
    until: v.optional(field.day),
    accrual: field.flag,
    ...templateFields,
  },
  (books, command, ifNew) => {
    const { id, start, every, until, accrual = false } = command;
    const first = RHYTHMS[every].nth(start, 0);
    const template = readTemplate(books, command);
    const refusals = [
      ...(books.recurring.has(id)
        ? [refusal("duplicate", `There is already a recurring entry “${id}”. Choose another name.`, "id")]
        : []),
      ...checkUntil(first, until),
      ...(Array.isArray(template)
        ? template
        : checkTemplate(books, template, { date: first, dateField: "start" }, ifNew)),
    ];
    if (Array.isArray(template) || refusals.length > 0) return refusals;
    const recurring = { id, template, start, every, until, isAccrual: accrual, taken: 0, isStopped: false };
    return {
      sentence: say.added(books, { ...recurring, first }),
      apply: (now) => withRecurring(now, recurring),
    };
  },
);

/** Replaces the entry and the last date, for the dates that are still to post. */
export const changeRecurring = defineRule(
  "changeRecurring",
  { recurring: field.name, until: v.optional(field.day), ...templateFields },
  (books, command, ifNew) => {
    const before = books.recurring.get(command.recurring);
    if (!before) return [unknownRecurring(command.recurring)];
    if (before.isStopped) {
      return [
        refusal("stopped", `${before.id} was stopped. Add a new recurring entry in its place.`, "recurring"),
      ];
    }
    const template = readTemplate(books, command);
    if (Array.isArray(template)) return template;
    const { until } = command;
    const first = RHYTHMS[before.every].nth(before.start, 0);
    const refusals = [
      ...checkUntil(first, until),
      ...checkTemplate(
        books,
        template,
        { date: openDayFrom(books.periods, first), dateField: "recurring" },
        ifNew,
      ),
    ];
    if (refusals.length > 0) return refusals;
    return {
      sentence: say.changed(books, before.id),
      apply: (now) => withRecurring(now, { ...before, template, until }),
    };
  },
);

/** Passes over its dates through the day, for entries that were made by hand or never happened. */
export const skipRecurring = defineRule(
  "skipRecurring",
  { recurring: field.name, through: field.day },
  (books, { recurring: id, through }) => {
    const recurring = books.recurring.get(id);
    if (!recurring) return [unknownRecurring(id)];
    const skipped = datesDue(recurring, through, Infinity).length;
    if (skipped === 0) return NOTHING_DUE;
    return {
      sentence: say.skipped(books, { id, through }),
      apply: (now) => withRecurring(now, { ...recurring, taken: recurring.taken + skipped }),
    };
  },
);

export const stopRecurring = defineRule(
  "stopRecurring",
  { recurring: field.name },
  (books, { recurring: id }) => {
    const recurring = books.recurring.get(id);
    if (!recurring) return [unknownRecurring(id)];
    if (recurring.isStopped) return NOTHING_DUE;
    return {
      sentence: say.stopped(books, id),
      apply: (now) => withRecurring(now, { ...recurring, isStopped: true }),
    };
  },
);

export const recurringAccountsStayActive: AccountGuard = (books, account) => {
  if (account.active) return [];
  const user = books.recurring.find(
    (recurring) =>
      nextDate(recurring) !== undefined &&
      recurring.template.lines.some((line) => line.account === account.code),
  );
  if (!user) return [];
  const message = `The recurring entry ${user.id} posts to ${labelOf(account)}, so the account must stay active. Change or stop that entry first.`;
  return [refusal("account-in-use", message)];
};
