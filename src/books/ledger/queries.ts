import { normalBalance } from "../../kernel/balance";
import { compareDays, type Day } from "../../values/day";
import { gather } from "../../values/lists";
import type { Money } from "../../values/money";
import type { Books } from "../books";
import { isDebitNormal, type Account } from "../chart/model";
import { matchesFilter, type Filter } from "../dimensions/filter";
import type { Entry } from "../entries/model";
import { requireHeld, requireHeldFrom } from "../rollover/cut-over";
import { accountLedger, turnoverOfLine, type PostedLine } from "./ledger";
import { NO_TURNOVER, plus, type Turnover } from "./series";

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

function turnoverIn(books: Books, code: string, scope: Scope = {}): Turnover {
  requireHeld(books, scope);
  if (books.filter || scope.filter) {
    const postings = postingsOf(books, [code], scope);
    return postings.map(({ entry, line }) => turnoverOfLine(entry, line)).reduce(plus, NO_TURNOVER);
  }
  const ledger = accountLedger(books, code);
  const series = scope.project === undefined ? ledger?.all : ledger?.byProject.get(scope.project);
  return series?.between(scope.from, scope.to) ?? NO_TURNOVER;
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

/** The accounts' lines by date, closing entries included. */
export function postingsOf(books: Books, codes: readonly string[], scope: Scope = {}): PostedLine[] {
  requireHeld(books, scope);
  const counts = ({ entry, line }: PostedLine): boolean =>
    isWithin(entry.date, scope) &&
    (scope.project === undefined || line.project === scope.project) &&
    matchesFilter(books.filter, line) &&
    matchesFilter(scope.filter, line);
  return gather(codes, (code) => accountLedger(books, code)?.lines.filter(counts) ?? []).sort(
    (a, b) => compareEntries(a.entry, b.entry) || a.index - b.index,
  );
}

/** The period's entries by date, closing entries included. */
export function entriesIn(books: Books, period: Omit<Scope, "project"> = {}): Entry[] {
  requireHeld(books, period);
  return books.entries
    .toArray()
    .filter((entry) => isWithin(entry.date, period))
    .sort(compareEntries);
}
