import type { Books } from "../../books/books";
import { isFarDate } from "../../books/input-checks/far-date";
import { compareDays, daysBetween, longDay } from "../../values/day";
import { formatMoney, toMoney } from "../../values/money";
import type { Finding, Place, SourceTotal } from "../../interchange/source";
import type { PlannedAccount } from "./accounts";
import { fingerprintOf, type PlannedEntry } from "./entries";

const FAR_DAYS = 183;

const warning = (message: string, place?: Place): Finding => ({ severity: "warning", message, place });

/** A few entries half a year or more from all the others most often have a mistyped year. */
export function farDates(books: Books, entries: readonly PlannedEntry[]): Finding[] {
  const sorted = entries.filter(({ opening }) => !opening).sort((a, b) => compareDays(a.date, b.date));
  const runs: PlannedEntry[][] = [];
  for (const entry of sorted) {
    const run = runs.at(-1);
    if (run && daysBetween(run.at(-1)?.date ?? entry.date, entry.date) < FAR_DAYS) run.push(entry);
    else runs.push([entry]);
  }
  const longest = runs.reduce((most, run) => Math.max(most, run.length), 0);
  const strays = runs.filter(({ length }) => length * 10 <= longest || (length === 1 && longest > 1)).flat();
  const findings = strays.map(({ date, place }) =>
    warning(`${longDay(date)} is far from the other dates. Check its year.`, place),
  );
  const [first] = sorted;
  if (first && sorted.every(({ date }) => isFarDate(books, date))) {
    findings.push(
      warning("These entries are dated far from those in the books. Check their year.", first.place),
    );
  }
  return findings;
}

export function differingTotals(totals: readonly SourceTotal[], digits: number): Finding[] {
  const shown = (decimal: string): string => {
    const amount = toMoney(decimal, digits);
    return amount === undefined ? decimal : formatMoney(amount, digits);
  };
  return totals.flatMap(({ stated, found, place }) => {
    const [says, is] = [stated, found].map(({ debits, credits }) => `${shown(debits)} and ${shown(credits)}`);
    const message = `This total says ${says}, but its rows add up to ${is}. Check that no row is missing.`;
    return says === is ? [] : warning(message, place);
  });
}

/** A copy of a sheet, left in the workbook, would post everything twice. */
export function copiedSheets(entries: readonly PlannedEntry[]): Finding[] {
  const sheets = new Set(entries.map(({ place }) => place.sheet));
  if (sheets.size < 2) return [];
  const firstSheets = new Map<string, string>();
  const findings = new Map<string, Finding>();
  for (const entry of entries) {
    const [key, { sheet }] = [fingerprintOf(entry), entry.place];
    const earlier = firstSheets.get(key) ?? sheet;
    firstSheets.set(key, earlier);
    if (earlier === sheet || findings.has(sheet)) continue;
    const message = `This entry is also on ${earlier}, and both are added. If ${sheet} is a copy, leave it out.`;
    findings.set(sheet, warning(message, entry.place));
  }
  return [...findings.values()];
}

export function secondOpenings(books: Books, entries: readonly PlannedEntry[]): Finding[] {
  const began = books.span?.first;
  return entries
    .filter(({ opening, date }) => opening && began !== undefined && began <= date)
    .map(({ place }) =>
      warning("The books already have entries by this date, and these opening balances add to them.", place),
    );
}

/** What was proposed for the new accounts, for the user to confirm. */
export function proposals(accounts: readonly PlannedAccount[]): Finding[] {
  const added = accounts.filter(({ isNew }) => isNew);
  const guessed = added.filter(({ basis }) => basis === "name" || basis === "use");
  const list = (some: readonly PlannedAccount[]): string => some.map(({ source }) => source).join(", ");
  const [cash, cards] = [list(added.filter(({ cash }) => cash)), list(added.filter(({ card }) => card))];
  const types = guessed.map(({ source, type }) => `${source} (${type})`).join(", ");
  const findings: Finding[] = types
    ? [warning(`Check these account types, which are guesses: ${types}.`)]
    : [];
  if (cash) findings.push({ severity: "notice", message: `Marked as cash: ${cash}.` });
  if (cards) findings.push({ severity: "notice", message: `Marked as credit cards: ${cards}.` });
  return findings;
}
