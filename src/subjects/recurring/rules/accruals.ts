import { addDays, isDay, longDay, monthEnd, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import { entriesFrom, findEntry, reversalOf, unknownEntry } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { reverse } from "../../../books/entries/reverse";
import * as field from "../../../books/fields";
import { checkOpenDay } from "../../../books/periods/checks";
import { refusal } from "../../../books/refusal";
import { defineRule, type Effect, type PlannedEntry } from "../../../books/rule";
import { asGiven, type Worded } from "../../../books/wording";
import { ACCRUAL_ORIGIN, recurringOrigin } from "./model";
import { readTemplate, templateFields } from "./template";
import * as say from "./wording";

/** The first of the next month. */
export function reversalDay(date: Day): Day {
  return addDays(monthEnd(date), 1);
}

/** The entry, which will have that number, and its reversal. Both post at once, so neither is forgotten. */
export function accrualEffects(books: Books, entry: PlannedEntry, number: number): Effect[] {
  const memo = say.reversalMemo(books, number);
  return [{ entry }, { command: reverse.command({ entry: number, date: reversalDay(entry.date), memo }) }];
}

export const accrue = defineRule("accrue", { date: field.day, ...templateFields }, (books, command) => {
  const { date } = command;
  const template = readTemplate(books, command);
  if (Array.isArray(template)) return template;
  if (!isDay(reversalDay(date))) {
    return [refusal("bad-date", "It would reverse after December 31, 9999. Check the year.", "date")];
  }
  return {
    sentence: say.accrued(books, { date, reversesOn: reversalDay(date) }),
    effects: accrualEffects(
      books,
      { ...template, date, memo: asGiven(template.memo), origin: ACCRUAL_ORIGIN },
      books.entries.size + 1,
    ),
  };
});

/** Single and recurring, less those that were undone. The latest first. */
export function accrualsOf(books: Books): Entry[] {
  const origins = [...books.recurring.values()]
    .filter(({ isAccrual }) => isAccrual)
    .map(({ id }) => recurringOrigin(id));
  return [ACCRUAL_ORIGIN, ...origins]
    .flatMap((origin) => entriesFrom(books, origin))
    .filter((entry) => {
      const reversal = reversalOf(books, entry);
      return entry.reverses === undefined && reversal && !reversalOf(books, reversal);
    })
    .sort((a, b) => b.number - a.number);
}

/** Takes a wrong accrual out of its own month, and its reversal out of the next. */
export const undoAccrual = defineRule("undoAccrual", { entry: field.entryReference }, (books, command) => {
  const accrual = findEntry(books, command.entry);
  if (!accrual) return [unknownEntry(command.entry, "entry")];
  const reversal = reversalOf(books, accrual);
  if (!reversal || !accrualsOf(books).some(({ number }) => number === accrual.number)) {
    const message = `Entry ${accrual.number} isn't an accrual, or was already undone. Choose one from the list of accruals.`;
    return [refusal("not-an-accrual", message, "entry")];
  }
  const [shut] = checkOpenDay(books.periods, accrual.date, "entry");
  if (shut) {
    const [state, advice] =
      shut.code === "period-closed"
        ? ["closed", "A close is final, so its own period stays as it is."]
        : ["locked", "To change its own period, unlock that first."];
    const message = `Entry ${accrual.number} is in a ${state} period. It reverses itself on ${longDay(reversal.date)}, so later periods need nothing. ${advice}`;
    return [{ ...shut, message }];
  }
  const undo = (entry: number, date: Day, memo: Worded): Effect => ({
    command: reverse.command({ entry, date, memo }),
  });
  return {
    sentence: say.accrualUndone(books, accrual.number),
    effects: [
      undo(reversal.number, reversal.date, say.undoneReversalMemo(books, accrual.number)),
      undo(books.entries.size + 1, accrual.date, say.undoneAccrualMemo(books, accrual.number)),
    ],
  };
});
