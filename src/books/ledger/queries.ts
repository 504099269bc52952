import { normalBalance } from "../../kernel/balance";
import { compareDays, longDay, type Day } from "../../values/day";
import { gather } from "../../values/lists";
import type { Money } from "../../values/money";
import type { Books } from "../books";
import { isDebitNormal, type Account } from "../chart/model";
import { bothFilters, filtersBy, type Filter } from "../dimensions/filter";
import { PARTY, PROJECT } from "../dimensions/model";
import { narrowedEntry, partsPassing } from "../dimensions/passing";
import type { Entry } from "../entries/model";
import { Refused } from "../refusal";
import { requireHeld, requireHeldFrom } from "../rollover/cut-over";
import { accountLedger, type PostedLine } from "./ledger";
import { NO_TURNOVER, type Turnover } from "./series";

/**
 * Which postings count. Both ends of the period do, and an end that is left out is open. Every query here throws
 * Refused for days that an earlier workbook holds, since rolled-forward books have only a part of them.
 */
export interface Scope {
  readonly from?: Day;
  readonly to?: Day;
  readonly project?: string;
  /** It applies together with any that the books are narrowed to. */
  readonly filter?: Filter;
}

function isWithin(day: Day, { from, to }: Scope): boolean {
  return (from === undefined || day >= from) && (to === undefined || day <= to);
}

/** All that a line must pass to count. */
function filterOf(books: Books, { project, filter }: Scope): Filter | undefined {
  const ofProject = project === undefined ? undefined : [{ name: PROJECT, values: [project] }];
  return bothFilters(bothFilters(books.filter, filter), ofProject);
}

/** A party is of a whole entry, so the one entry that brings the balances forward has none. */
function requirePartiesHeld(
  { rollover: { carried } }: Books,
  filter: Filter | undefined,
  { from }: Scope,
): void {
  if (!carried || from !== undefined || !filtersBy(filter, PARTY)) return;
  const message = `Balances weren't brought forward by party at ${longDay(carried.through)}, so this workbook has only each party's later activity. Leave Party out of the filter, or run a profit and loss or the general journal with it.`;
  throw new Refused("before-cut-over", message);
}

function turnoverIn(books: Books, code: string, scope: Scope = {}): Turnover {
  requireHeld(books, scope);
  const filter = filterOf(books, scope);
  requirePartiesHeld(books, filter, scope);
  const ledger = accountLedger(books, code);
  if (!ledger) return NO_TURNOVER;
  if (!filter) return ledger.all.between(scope.from, scope.to);
  const names = filter.map(({ name }) => name);
  return ledger.brokenDownBy(books, names).between(filter, scope.from, scope.to);
}

/** Like every figure here, it is of the account's own postings, without its subaccounts'. */
export function turnoverOf(books: Books, code: string, scope: Scope = {}): Turnover {
  requireHeldFrom(books, scope.from);
  return turnoverIn(books, code, scope);
}

/** Debits less credits, closing entries included. */
export function netDebitOf(books: Books, code: string, scope?: Scope): Money {
  const { debits, credits, closing } = turnoverIn(books, code, scope);
  return debits - credits + closing;
}

/** Debits less credits, closing entries left out. */
export function netActivityOf(books: Books, code: string, scope?: Scope): Money {
  // No close touches a project, so what is brought forward of one is all its activity.
  const turnover = scope?.project === undefined ? turnoverOf : turnoverIn;
  const { debits, credits } = turnover(books, code, scope);
  return debits - credits;
}

/** On the normal side, closing entries included. */
export function balanceOf(books: Books, account: Account, scope?: Scope): Money {
  return normalBalance(netDebitOf(books, account.code, scope), isDebitNormal(account.type));
}

/** On the normal side, closing entries left out. */
export function activityOf(books: Books, account: Account, scope?: Scope): Money {
  return normalBalance(netActivityOf(books, account.code, scope), isDebitNormal(account.type));
}

function compareEntries(a: Entry, b: Entry): number {
  return compareDays(a.date, b.date) || a.number - b.number;
}

/**
 * The accounts' lines by date, closing entries included. Under a filter, a line that is split or shared is there
 * as each of its parts that passes.
 */
export function postingsOf(books: Books, codes: readonly string[], scope: Scope = {}): PostedLine[] {
  requireHeld(books, scope);
  const filter = filterOf(books, scope);
  const within = gather(
    codes,
    (code) => accountLedger(books, code)?.lines.filter(({ entry }) => isWithin(entry.date, scope)) ?? [],
  );
  const passing = ({ entry, line, index }: PostedLine): PostedLine[] =>
    partsPassing(books, entry, line, filter).map((part) => ({ entry, line: part, index }));
  return (filter ? gather(within, passing) : within).sort(
    (a, b) => compareEntries(a.entry, b.entry) || a.index - b.index,
  );
}

/** The period's entries that have any line that passes, each with all its lines. */
export function wholeEntriesIn(books: Books, period: Omit<Scope, "project"> = {}): Entry[] {
  const entries = entriesIn(books, period);
  return entries.map((entry) => books.entries.get(entry.number - 1, entry));
}

/** The period's entries by date, closing entries included. Under a filter, each has only what passes of its lines. */
export function entriesIn(books: Books, period: Omit<Scope, "project"> = {}): Entry[] {
  requireHeld(books, period);
  const filter = bothFilters(books.filter, period.filter);
  const entries = books.entries
    .toArray()
    .filter((entry) => isWithin(entry.date, period))
    .sort(compareEntries);
  if (!filter) return entries;
  return entries.map((entry) => narrowedEntry(books, entry, filter)).filter(({ lines }) => lines.length > 0);
}
