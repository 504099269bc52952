import { totalDebits } from "../../kernel/entry";
import { laterOf, longDay, monthEnd, type Day } from "../../values/day";
import { moneyOf, type Books } from "../books";
import { caution, type Caution, type CautionCheck, type Deed } from "../caution";
import { fiscalYearEnd } from "../company/model";
import { entryNumbered, reversalOf } from "../entries/lookup";
import type { Entry } from "../entries/model";

const amountOf = (books: Books, { lines }: Entry): string => moneyOf(books, totalDebits(lines));

/** The end of the fiscal year that holds the earlier day, if the later day is in another. */
function yearEndBetween({ company }: Books, earlier: Day, later: Day): Day | undefined {
  const yearEnd = fiscalYearEnd(company, earlier);
  return yearEnd < later ? yearEnd : undefined;
}

/** A `reverse` that is dated before its entry. Other commands choose their reversals' dates by their own rules. */
export function earlyReversalIn({
  before,
  note,
  entries: [reversal],
}: Deed): [reversal: Entry, reversed: Entry] | undefined {
  const reversed = entryNumbered(before, reversal?.reverses ?? 0);
  return !note && reversal && reversed && reversal.date < reversed.date ? [reversal, reversed] : undefined;
}

export const reversalBeforeItsEntry: CautionCheck = (deed) => {
  const [reversal, reversed] = earlyReversalIn(deed) ?? [];
  if (!reversal || !reversed) return [];
  const yearEnd = yearEndBetween(deed.before, reversal.date, reversed.date);
  const amount = amountOf(deed.before, reversed);
  const effect = yearEnd
    ? `It would take ${amount} out of the year ending ${longDay(yearEnd)}, which never had it, and leave it in the later year.`
    : `Until that entry's date, the books would show ${amount} taken back that hasn't yet been posted.`;
  const message = `This reversal is dated ${longDay(reversal.date)}, before entry ${reversed.number}, which it undoes. ${effect} Date it ${longDay(reversed.date)} or later.`;
  return [caution("before-its-entry", message, "date")];
};

/** To date it back is the very mending of an entry that was dated ahead by mistake. */
function inEarlierYear(books: Books, correction: Entry, wrong: Entry): Caution | undefined {
  const yearEnd = yearEndBetween(books, correction.date, wrong.date);
  if (!yearEnd || wrong.date > wrong.stamp.at.slice(0, 10)) return undefined;
  const message = `This correction is dated ${longDay(correction.date)}, in an earlier year than entry ${wrong.number}, which it replaces. It would add ${amountOf(books, correction)} to the year ending ${longDay(yearEnd)}. Unless it belongs in that year, date it ${longDay(wrong.date)}.`;
  return caution("before-its-entry", message, "date");
}

function besideTheWrongEntry(books: Books, correction: Entry, wrong: Entry): Caution | undefined {
  const reversal = reversalOf(books, wrong);
  const bothCountOn = monthEnd(laterOf(correction.date, wrong.date));
  if (!reversal || reversal.date <= bothCountOn) return undefined;
  const message = `This correction is dated ${longDay(correction.date)}, but entry ${wrong.number}, which it replaces, isn't reversed until ${longDay(reversal.date)}. The figures at ${longDay(bothCountOn)} would count both. Give the correction and the reversal the same date.`;
  return caution("before-its-entry", message, "date");
}

/** The entry that a `post` replaces. A register's reversals name what they undo in the same field. */
export function entryCorrectedIn({ before, note, entries: [correction] }: Deed): Entry | undefined {
  return note ? undefined : entryNumbered(before, correction?.corrects ?? 0);
}

export const correctionBeforeItsEntry: CautionCheck = (deed) => {
  const {
    before,
    entries: [correction],
  } = deed;
  const wrong = entryCorrectedIn(deed);
  if (!correction || !wrong) return [];
  const doubt = besideTheWrongEntry(before, correction, wrong) ?? inEarlierYear(before, correction, wrong);
  return doubt ? [doubt] : [];
};
