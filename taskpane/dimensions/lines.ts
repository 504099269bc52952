import {
  accountsOf,
  addDays,
  familyOf,
  frozenThrough,
  heldDayFrom,
  isDay,
  isDebitNormal,
  isTemporary,
  laterOf,
  linesTiedTo,
  longDay,
  net,
  normalBalance,
  postingsOf,
  readFilter,
  requiredOf,
  type Account,
  type Books,
  type Money,
  type PostedLine,
} from "../../src/api";
import { searchEntries } from "../journal/search";
import { usualPeriod, type Period } from "../kit/period-fields";

/** From the first day that isn't closed, to the latest entry. What is closed can't be retagged. */
export function openPeriod(books: Books): Period {
  const { span, periods, rollover } = books;
  if (!span) return usualPeriod(books);
  const from = heldDayFrom(rollover, periods.closedThrough ? addDays(periods.closedThrough, 1) : span.first);
  return { from, to: laterOf(from, span.last) };
}

/** Each whole line once, though a filter may pass several of its parts. A close's lines aren't the user's to tag. */
function wholeLines(postings: readonly PostedLine[]): PostedLine[] {
  const whole = postings
    .filter(({ entry }) => !entry.closing)
    .map(
      ({ entry, line, index }) =>
        [`${entry.number}.${index}`, { entry, line: entry.lines[index] ?? line, index }] as const,
    );
  return [...new Map(whole).values()];
}

interface UntaggedAccount {
  readonly account: Account;
  readonly lines: number;
  /** On its normal side. */
  readonly amount: Money;
}

export function untaggedAccounts(books: Books, name: string, period: Period): UntaggedAccount[] {
  const scope = { ...period, filter: [{ name, values: [""] }] };
  return accountsOf(books.chart)
    .filter(({ code, type }) => isTemporary(type) || requiredOf(books, code).includes(name))
    .map((account) => {
      const postings = postingsOf(books, [account.code], scope).filter(({ entry }) => !entry.closing);
      const amount = normalBalance(net(postings.map(({ line }) => line)), isDebitNormal(account.type));
      return { account, lines: wholeLines(postings).length, amount };
    })
    .filter(({ lines }) => lines > 0);
}

export interface LineSearch extends Period {
  /** With its subaccounts. */
  readonly account: string;
  /** With no account chosen, whether the balance sheet's lines count too. */
  readonly hasAllAccounts: boolean;
  readonly text: string;
  /** A filter's text. */
  readonly where: string;
}

function accountsSought({ chart }: Books, { account, hasAllAccounts }: LineSearch): Account[] {
  if (account === "") return accountsOf(chart).filter(({ type }) => hasAllAccounts || isTemporary(type));
  const chosen = chart.get(account);
  return chosen ? familyOf(chart, chosen) : [];
}

/** By date. Unlike a search of the Journal, a field that can't be read finds nothing, since what is found is changed. */
export function findLines(books: Books, search: LineSearch): PostedLine[] {
  const { from, to, text, where } = search;
  if (![from, to].every((day) => day === "" || isDay(day))) return [];
  const codes = accountsSought(books, search).map(({ code }) => code);
  const scope = { from: from || undefined, to: to || undefined, filter: readFilter(books, where) };
  const lines = wholeLines(postingsOf(books, codes, scope));
  if (text.trim() === "") return lines;
  const found = new Set(searchEntries(books, { text, account: "", from, to }).map(({ number }) => number));
  return lines.filter(({ entry }) => found.has(entry.number));
}

/** Why the line must stay as it is. Its tags change with those of its reversal, so that one's day counts too. */
export function whyLocked(books: Books, posted: PostedLine): string | undefined {
  const frozen = frozenThrough(books.periods);
  const shut = frozen && linesTiedTo(books, posted).find(({ entry }) => entry.date <= frozen)?.entry;
  if (!shut) return undefined;
  const state = shut.date <= (books.periods.closedThrough ?? "") ? "Closed" : "Locked";
  return shut.number === posted.entry.number
    ? state
    : `${state}: it goes with entry ${shut.number}, of ${longDay(shut.date)}`;
}
