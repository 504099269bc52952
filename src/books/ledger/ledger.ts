import type { List } from "immutable";
import type { Work } from "../../values/progress";
import type { Books } from "../books";
import type { Company } from "../company/model";
import type { Entry, Line } from "../entries/model";
import { negate, Series, type Turnover } from "./series";

export interface PostedLine {
  readonly entry: Entry;
  readonly line: Line;
  /** The line's place in its entry, from 0. */
  readonly index: number;
}

interface AccountLedger {
  /** In the order posted. */
  readonly lines: PostedLine[];
  readonly all: Series;
  readonly byProject: Map<string, Series>;
}

export function turnoverOfLine(entry: Entry, { debit, credit }: Line): Turnover {
  if (entry.closing) return { debits: 0n, credits: 0n, closing: debit - credit };
  return { debits: debit, credits: credit, closing: 0n };
}

/** The entries, indexed by account. It is a cache that follows whichever version of the books is asked about. */
class Ledger {
  readonly accounts = new Map<string, AccountLedger>();
  private readonly indexed: Entry[] = [];

  /** Costs as much as the entries that differ, so a posting or a discarded preview is cheap on any books. */
  follow(entries: List<Entry>): void {
    for (let last = this.indexed.at(-1); last && entries.get(last.number - 1) !== last;) {
      this.remove(last);
      last = this.indexed.at(-1);
    }
    if (this.indexed.length === entries.size) return;
    for (const entry of entries.slice(this.indexed.length)) this.add(entry);
  }

  private add(entry: Entry): void {
    this.indexed.push(entry);
    entry.lines.forEach((line, index) => {
      this.count(entry, line, turnoverOfLine(entry, line)).lines.push({ entry, line, index });
    });
  }

  private remove(entry: Entry): void {
    this.indexed.pop();
    for (const line of entry.lines) this.count(entry, line, negate(turnoverOfLine(entry, line))).lines.pop();
  }

  private count(entry: Entry, line: Line, turnover: Turnover): AccountLedger {
    const account = this.accounts.get(line.account) ?? { lines: [], all: new Series(), byProject: new Map() };
    this.accounts.set(line.account, account);
    account.all.add(entry.date, turnover);
    if (line.project !== undefined) {
      const series = account.byProject.get(line.project) ?? new Series();
      account.byProject.set(line.project, series);
      series.add(entry.date, turnover);
    }
    return account;
  }
}

const ledgers = new WeakMap<Company, Ledger>();

/** Use the result at once and don't keep it: the next question may be about another version of the books. */
export function accountLedger(books: Books, code: string): AccountLedger | undefined {
  const ledger = ledgers.get(books.company) ?? new Ledger();
  ledgers.set(books.company, ledger);
  ledger.follow(books.entries);
  return ledger.accounts.get(code);
}

const ENTRIES_PER_STEP = 500;

/** Builds the index a step at a time, so that the first question about large books doesn't hold Excel up. */
export function* indexInSteps(books: Books): Work<void> {
  const total = books.entries.size;
  for (let done = 0; done < total; done += ENTRIES_PER_STEP) {
    yield { label: "Adding up the accounts", done, total };
    accountLedger({ ...books, entries: books.entries.take(done + ENTRIES_PER_STEP) }, "");
  }
  for (const code of books.chart.keys()) {
    yield { label: "Adding up the accounts", done: total, total };
    accountLedger(books, code)?.all.between(undefined, undefined);
  }
}
