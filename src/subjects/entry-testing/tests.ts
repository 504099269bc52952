import type { Books } from "../../books/books";
import { moneyOf } from "../../books/books";
import { entryNumbered, reversalOf } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { entriesIn } from "../../books/ledger/queries";
import { carriedPartOf } from "../../books/rollover/cut-over";
import { totalDebits } from "../../kernel/entry";
import { isMultipleOf } from "../../kernel/review";
import { addDays, daysBetween, earlierOf, longDay, type Day } from "../../values/day";
import { gather } from "../../values/lists";
import type { Money } from "../../values/money";
import { countOf } from "../../values/text";
import { accountLabel } from "../../reports/entry-text";
import { yearEarlier } from "../../reports/periods";
import { wasImported } from "../imports/lookup";
import { dealingOf } from "../parties/rules/lookup";
import { periodStart } from "../checklist/rules/period";
import { isScheduled, type Population } from "./population";

const LATE_DAYS = 30;
const ROUND_UNITS = 1000n;
const SELDOM_ENTRIES = 2;
const DUPLICATE_DAYS = 6;
const REVERSAL_DAYS = 10;
const A_SATURDAY: Day = "1900-03-03";

/** Says why an entry stands out, or nothing. */
type Check = (entry: Entry) => string | undefined;

export interface Finding {
  readonly entry: Entry;
  /** Its total debits. */
  readonly amount: Money;
  readonly why: string;
}

export interface EntryTest {
  /** Its figure's name, and what `of` calls it. */
  readonly key: string;
  readonly title: string;
  readonly rule: string;
  readonly find: (population: Population) => Finding[];
}

function flag(entries: readonly Entry[], check: Check): Finding[] {
  return gather(entries, (entry) => {
    const why = check(entry);
    return why ? [{ entry, amount: totalDebits(entry.lines), why }] : [];
  });
}

const recordedOn = ({ stamp }: Entry): Day => stamp.at.slice(0, 10);

function late({ books, entries }: Population): Finding[] {
  return flag(entries, (entry) => {
    const days = daysBetween(entry.date, recordedOn(entry));
    if (days <= LATE_DAYS) return undefined;
    return `${wasImported(books, entry) ? "Imported" : "Recorded"} ${recordedOn(entry)}, ${countOf(days, "day")} later`;
  });
}

function backdated({ books, entries }: Population): Finding[] {
  const locks = books.periods.history.filter(({ action }) => action === "lock").toArray();
  return flag(entries, ({ number, date }) => {
    const lock = locks.find(({ lastEntry, through = "" }) => lastEntry < number && date <= through);
    return lock?.through && `Posted after the lock through ${longDay(lock.through)}`;
  });
}

function round({ books, chosen }: Population): Finding[] {
  const step = ROUND_UNITS * 10n ** BigInt(books.company.digits);
  return flag(chosen, ({ lines }) => {
    const line = lines.find(({ debit, credit }) => isMultipleOf(debit + credit, step));
    return line && `${accountLabel(books, line.account)}: ${moneyOf(books, line.debit + line.credit)}`;
  });
}

function weekendName(day: Day): string | undefined {
  return ["Saturday", "Sunday"][daysBetween(A_SATURDAY, day) % 7];
}

function weekend({ chosen }: Population): Finding[] {
  return flag(chosen, (entry) => {
    const [dated, recorded] = [weekendName(entry.date), weekendName(recordedOn(entry))];
    if (!recorded) return dated && `Dated on a ${dated}`;
    return `${dated ? `Dated on a ${dated}, and recorded` : "Recorded"} on a ${recorded} (UTC)`;
  });
}

/** A test that looks back past a cut-over has only the carried entries to compare with, as docs/outgrowing.md warns. */
function entriesLookingBack(books: Books, from: Day, to: Day): Entry[] {
  return entriesIn(carriedPartOf(books), { from, to });
}

function seldom({ books, period, entries }: Population): Finding[] {
  const from = earlierOf(period.from, addDays(yearEarlier(period).to, 1));
  const uses = new Map<string, number>();
  for (const { lines, closing } of entriesLookingBack(books, from, period.to)) {
    const codes = new Set(closing ? [] : lines.map(({ account }) => account));
    for (const code of codes) uses.set(code, (uses.get(code) ?? 0) + 1);
  }
  return flag(entries, ({ lines, opening }) => {
    const code = lines.find(({ account }) => (uses.get(account) ?? 0) <= SELDOM_ENTRIES)?.account;
    if (opening || code === undefined) return undefined;
    return `${accountLabel(books, code)}: ${countOf(uses.get(code) ?? 0, "entry", "entries")}`;
  });
}

/** An entry with no party may repeat anyone's, as a bank line repeats a payment that was typed in. */
function duplicates({ books, period }: Population): Finding[] {
  const latest = new Map<string, Entry>();
  const stood = entriesLookingBack(books, addDays(period.from, -DUPLICATE_DAYS), period.to).filter(
    (entry) => {
      const reversal = reversalOf(books, entry);
      return !entry.closing && entry.reverses === undefined && !(reversal && reversal.date <= period.to);
    },
  );
  return flag(stood, (entry) => {
    const lines = JSON.stringify(
      entry.lines.map((line) => `${line.debit - line.credit} ${line.account}`).sort(),
    );
    const { party } = dealingOf(books, entry);
    const [any, none, own] = [lines, `${lines} none`, `${lines} ${JSON.stringify(party)}`];
    const twin = (party === undefined ? [any] : [own, none])
      .map((key) => latest.get(key))
      .filter((other) => other !== undefined)
      // Two like assets have like depreciation, each under an origin of its own.
      .filter((other) => !(isScheduled(books, other) && isScheduled(books, entry)))
      .find(({ date, ref }) => daysBetween(date, entry.date) <= DUPLICATE_DAYS || (ref && ref === entry.ref));
    latest.set(any, entry).set(party === undefined ? none : own, entry);
    return twin && entry.date >= period.from ? `Same as entry ${twin.number}, of ${twin.date}` : undefined;
  });
}

function reversals({ books, entries }: Population): Finding[] {
  return flag(entries, ({ reverses = 0, date }) => {
    const original = entryNumbered(books, reverses);
    const start = periodStart(books.company, date);
    if (!original || original.date >= start || daysBetween(start, date) >= REVERSAL_DAYS) return undefined;
    return `Reverses entry ${original.number}, of ${original.date}`;
  });
}

/** After the marks of inappropriate entries that AU-C 240 lists. */
export const ENTRY_TESTS: readonly EntryTest[] = [
  {
    key: "late",
    title: "Late entries",
    rule: `Recorded more than ${LATE_DAYS} days after their date`,
    find: late,
  },
  {
    key: "backdated",
    title: "Backdated entries",
    rule: "Dated in a period that had been locked",
    find: backdated,
  },
  { key: "round", title: "Round amounts", rule: "A line is a multiple of 1,000", find: round },
  {
    key: "weekend",
    title: "Weekend postings",
    rule: "Dated or recorded on a Saturday or Sunday",
    find: weekend,
  },
  {
    key: "seldom",
    title: "Seldom-used accounts",
    rule: `An account with at most ${SELDOM_ENTRIES} entries in a year`,
    find: seldom,
  },
  {
    key: "duplicates",
    title: "Possible duplicates",
    rule: `The same lines within ${DUPLICATE_DAYS} days, or under one ref`,
    find: duplicates,
  },
  {
    key: "reversals",
    title: "Reversals after a period's end",
    rule: `Undone in a later month's first ${REVERSAL_DAYS} days`,
    find: reversals,
  },
];

/** Largest first. */
export function findingsOf(test: EntryTest, population: Population): Finding[] {
  // A test that looks back may come on entries that a filter leaves out.
  const tested = new Set(population.entries);
  const isTested = ({ entry }: Finding): boolean => tested.has(entry);
  return test
    .find(population)
    .filter(isTested)
    .sort((a, b) => Number(b.amount - a.amount));
}
