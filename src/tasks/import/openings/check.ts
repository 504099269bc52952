import { stands } from "../../../books/entries/lookup";
import { netDebitOf } from "../../../books/ledger/queries";
import { compareDays, type Day, longDay } from "../../../values/day";
import { formatMoney, type Money } from "../../../values/money";
import { countOf } from "../../../values/text";
import { isNew, movementsOf, type PlannedEntry } from "../entries";
import { TRIAL_BALANCE } from "../marks";
import type { Setting } from "../setting";
import { accountOf, type Held } from "../again/traits";

const OPENING_WORDS =
  /\b(opening|beginning|starting|initial) balances?\b|\b(brought|carried) (forward|down)\b|\bb\/[fd]\b/i;

/** The accounts that balances are brought forward for, which is all but the equity on their other side. */
function broughtForward(accounts: Iterable<string>, { typeOf }: Setting): string[] {
  return [...new Set(accounts)].filter((code) => typeOf(code) !== "equity");
}

/** A journal's opening entry is an ordinary one, which sets accounts up against equity and says so. */
function isOpening(entry: PlannedEntry, inFile: readonly PlannedEntry[], setting: Setting): boolean {
  const { typeOf, labelOf } = setting;
  if (entry.opening) return true;
  const codes = entry.lines.map(({ account }) => account);
  const equity = codes.filter((code) => typeOf(code) === "equity");
  const saysSo =
    OPENING_WORDS.test(entry.memo) || equity.some((code) => /opening\W+closing/i.test(labelOf(code)));
  if (equity.length === 0 || !saysSo) return false;
  // If the file has earlier entries on those accounts, the source itself counts it on top of them.
  const accounts = broughtForward(codes, setting);
  return !inFile.some(
    ({ date, lines }) => date < entry.date && lines.some(({ account }) => accounts.includes(account)),
  );
}

/** The entries of the books that stand on or before the day, and that the file neither repeats nor replaces. */
function entriesBefore(day: Day, inFile: ReadonlySet<number | undefined>, { books, held }: Setting): Held[] {
  const isEarlier = ({ date, entry }: Held): boolean =>
    date < day || (date === day && !inFile.has(entry.number));
  return held.filter((each) => isEarlier(each) && stands(books, each.entry));
}

/** Imports of format 1 kept no type, but always gave a trial balance this memo. */
function isTrialBalance({ type, memo, entry, imports }: Held): boolean {
  return (
    type === TRIAL_BALANCE || (imports.length > 0 && entry.opening === true && memo === "Opening balances")
  );
}

function wantsTrialBalance(entry: PlannedEntry, earlier: readonly Held[], setting: Setting): boolean {
  const { books, held, remarks } = setting;
  const other = held.find((each) => isTrialBalance(each) && stands(books, each.entry));
  if (!other && earlier.length === 0) return true;
  const holding = other
    ? `a trial balance of ${longDay(other.date)}, as entry ${other.entry.number}`
    : `${countOf(earlier.length, "entry", "entries")} by ${longDay(entry.date)}`;
  const message = `The books already hold ${holding}. A trial balance has every account's whole balance, so adding this one would count those amounts twice. Import the period's journal instead, or undo the earlier import.`;
  return remarks.ask({ kind: "overlap", message, place: entry.place }) !== "skip";
}

/** For accounts that the books already keep, balances brought forward are only something to check against. */
function wantsOpening(
  entry: PlannedEntry,
  earlier: readonly Held[],
  sameDay: readonly PlannedEntry[],
  setting: Setting,
): boolean {
  const { books, remarks, digits, labelOf } = setting;
  const stated = movementsOf([entry], digits);
  const accounts = broughtForward(stated.keys(), setting);
  if (!earlier.some(({ lines }) => lines.some((line) => accounts.includes(accountOf(line))))) return true;
  const afterIt = movementsOf(sameDay, digits);
  const balanceOf = (code: string): Money =>
    netDebitOf(books, code, { to: entry.date }) - (afterIt.get(code) ?? 0n);
  const differing = accounts.find((code) => balanceOf(code) !== stated.get(code));
  if (differing === undefined) {
    remarks.note(
      "notice",
      "These balances brought forward agree with the books, so they aren't posted again.",
      entry.place,
    );
    return false;
  }
  const [says, has] = [stated.get(differing) ?? 0n, balanceOf(differing)].map((amount) =>
    formatMoney(amount, digits),
  );
  const message = `This brings ${labelOf(differing)} forward at ${says}, but the books already have ${has} in it by ${longDay(entry.date)}. Look for a missing period or entry. Adding it would put one balance on top of the other.`;
  return remarks.ask({ kind: "overlap", message, place: entry.place }) !== "skip";
}

/** The new entries that balances imported earlier already contain, if the user leaves them out. */
function containedEntries(entries: readonly PlannedEntry[], setting: Setting): PlannedEntry[] {
  const { books, held, remarks } = setting;
  const replaced = new Set(entries.map(({ replaces }) => replaces));
  const repeated = new Set(entries.map(({ repeats }) => repeats));
  const openings = held
    .filter(
      ({ entry, imports, memo }) =>
        imports.length > 0 && (entry.opening ?? (OPENING_WORDS.test(memo) && !repeated.has(entry.number))),
    )
    .filter(({ entry }) => stands(books, entry) && !replaced.has(entry.number));
  const candidates = entries.filter(
    (entry) => isNew(entry) && !entry.isTrialBalance && entry.replaces === undefined,
  );
  const counted = new Set<PlannedEntry>();
  return openings
    .toSorted((a, b) => compareDays(b.date, a.date))
    .flatMap(({ date, type, lines, entry: { number } }) => {
      const accounts = new Set(broughtForward(lines.map(accountOf), setting));
      const touches = (entry: PlannedEntry): boolean =>
        entry.lines.some(({ account }) => accounts.has(account));
      const earlier = candidates.filter(
        (entry) => entry.date < date && !counted.has(entry) && (type === TRIAL_BALANCE || touches(entry)),
      );
      if (earlier.length === 0) return [];
      for (const entry of earlier) counted.add(entry);
      const message = `${countOf(earlier.length, "new entry is", "new entries are")} dated before the balances that were imported at ${longDay(date)}, as entry ${number}. Those balances already include what came before them, so it would count twice. To have the detail instead, undo that import first.`;
      return remarks.ask({ kind: "overlap", message, place: earlier[0]?.place }) === "skip" ? earlier : [];
    });
}

/** The entries, less any balances that the books hold already. It asks before anything would count twice. */
export function checkOpenings(entries: readonly PlannedEntry[], setting: Setting): PlannedEntry[] {
  if (setting.held.length === 0) return [...entries];
  const inFile = new Set(entries.map((entry) => entry.repeats ?? entry.replaces ?? entry.differsFrom));
  const isWanted = (entry: PlannedEntry): boolean => {
    if (!isNew(entry) || entry.replaces !== undefined || !isOpening(entry, entries, setting)) return true;
    const earlier = entriesBefore(entry.date, inFile, setting);
    if (entry.isTrialBalance) return wantsTrialBalance(entry, earlier, setting);
    const sameDay = entries.filter(({ date, repeats }) => date === entry.date && repeats !== undefined);
    return wantsOpening(entry, earlier, sameDay, setting);
  };
  const wanted = entries.filter(isWanted);
  const contained = new Set(containedEntries(wanted, setting));
  return wanted.filter((entry) => !contained.has(entry));
}
