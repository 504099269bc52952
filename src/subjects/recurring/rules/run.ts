import { addDays, compareDays, longDay, type Day } from "../../../values/day";
import type { Books } from "../../../books/books";
import * as field from "../../../books/fields";
import { openDayFrom } from "../../../books/periods/open-day";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE, type Effect, type IfNew, type PlannedEntry } from "../../../books/rule";
import { accrualEffects, reversalDay } from "./accruals";
import { datesDue, recurringOrigin, type Recurring } from "./model";
import { unknownRecurring, withRecurring } from "./commands";
import { checkTemplate } from "./template";
import * as say from "./wording";

const MOST_IN_A_RUN = 1_000;

interface Occurrence {
  readonly recurring: Recurring;
  readonly date: Day;
}

/** By date. It looks no further than it takes to see that a run would be too long. */
export function occurrencesDue(all: readonly Recurring[], through: Day): Occurrence[] {
  return all
    .flatMap((recurring) =>
      datesDue(recurring, through, MOST_IN_A_RUN + 1).map((date) => ({ recurring, date })),
    )
    .sort((a, b) => compareDays(a.date, b.date));
}

/** One that fell due on a shut day posts on the first open one, unless it is an accrual already past its reversal. */
export function entryFor(books: Books, { recurring, date: due }: Occurrence): PlannedEntry | undefined {
  const { id, template, isAccrual } = recurring;
  const date = openDayFrom(books.periods, due);
  if (isAccrual && date >= reversalDay(due)) return undefined;
  const memo = say.runMemo(books, { memo: template.memo, due, date });
  return { ...template, date, memo, origin: recurringOrigin(id) };
}

/** The last day that one run can reach, when it can't take all of them. */
export function lastDayInReach(occurrences: readonly Occurrence[]): Day | undefined {
  const firstLeft = occurrences[MOST_IN_A_RUN];
  return firstLeft && addDays(firstLeft.date, -1);
}

function tooMany(reach: Day, first: Day): Refusal {
  const advice =
    reach < first ? "Run them one at a time." : `Run through ${longDay(reach)} first, and then again.`;
  return refusal(
    "too-many-entries",
    `One run posts at most 1,000 recurring entries, and more are due. ${advice}`,
    "through",
  );
}

/** Names the recurring entry at fault, which a refusal of its entry alone wouldn't. */
function checkTemplates(books: Books, all: readonly Recurring[], date: Day, ifNew: IfNew): Refusal[] {
  return all.flatMap(({ id, template }) =>
    checkTemplate(books, template, { date, dateField: "through" }, ifNew).map(({ code, message }) =>
      refusal(code, `The recurring entry ${id} can't be posted as it stands. ${message}`, "recurring"),
    ),
  );
}

export const runRecurring = defineRule(
  "runRecurring",
  { through: field.day, recurring: field.optionalName },
  (books, { through, recurring: id }, ifNew) => {
    const only = id === undefined ? undefined : books.recurring.get(id);
    if (id !== undefined && !only) return [unknownRecurring(id)];
    const occurrences = occurrencesDue(only ? [only] : [...books.recurring.values()], through);
    const [first] = occurrences;
    if (!first) return NOTHING_DUE;
    const reach = lastDayInReach(occurrences);
    if (reach) return [tooMany(reach, first.date)];

    const taken = new Map<Recurring, number>();
    const effects: Effect[] = [];
    let passedOver = 0;
    for (const occurrence of occurrences) {
      const { recurring } = occurrence;
      taken.set(recurring, (taken.get(recurring) ?? recurring.taken) + 1);
      const entry = entryFor(books, occurrence);
      if (!entry) passedOver++;
      else if (recurring.isAccrual)
        effects.push(...accrualEffects(books, entry, books.entries.size + effects.length + 1));
      else effects.push({ entry });
    }
    const refusals = checkTemplates(books, [...taken.keys()], openDayFrom(books.periods, through), ifNew);
    if (refusals.length > 0) return refusals;

    return {
      sentence: say.ran(books, { entries: occurrences.length - passedOver, through, passedOver }),
      effects,
      apply: (now) =>
        [...taken].reduce(
          (next, [recurring, count]) => withRecurring(next, { ...recurring, taken: count }),
          now,
        ),
    };
  },
);
