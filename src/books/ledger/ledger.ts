import type { Work } from "../../values/progress";
import type { Books } from "../books";
import type { Company } from "../company/model";
import { retaggedBetween } from "../dimensions/retagging";
import type { Entry } from "../entries/model";
import { AccountLedger } from "./account-ledger";

export type { PostedLine } from "../entries/model";

/** The entries, indexed by account. It is a cache that follows whichever version of the books is asked about. */
class Ledger {
  readonly accounts = new Map<string, AccountLedger>();
  private readonly indexed: Entry[] = [];
  private followed?: Books;

  /** Costs as much as the entries that differ, so a posting, a retag or a discarded preview is cheap on any books. */
  follow(books: Books): void {
    const before = this.followed;
    if (books === before) return;
    this.followed = books;
    if (before) this.takeBack(before, books);
    if (this.indexed.length === books.entries.size) return;
    for (const entry of books.entries.slice(this.indexed.length)) this.add(books, entry);
  }

  /** Leaves indexed only what the new version has too, with its tags as they are there. */
  private takeBack(before: Books, books: Books): void {
    const { entries } = books;
    if (!books.rulebook.parties.agreeIn(before, books)) {
      for (const account of this.accounts.values()) account.forgetParties();
    }
    for (let last = this.indexed.at(-1); last && entries.get(last.number - 1) !== last;) {
      this.indexed.pop();
      for (const { account } of last.lines) this.accounts.get(account)?.pop(before);
      last = this.indexed.at(-1);
    }
    if (books.retagging === before.retagging) return;
    for (const number of retaggedBetween(before, books)) {
      const entry = entries.get(number - 1);
      if (!entry || number > this.indexed.length) continue;
      this.indexed[number - 1] = entry;
      entry.lines.forEach((line, index) => {
        this.accounts.get(line.account)?.replace(before, books, { entry, line, index });
      });
    }
  }

  private add(books: Books, entry: Entry): void {
    this.indexed.push(entry);
    entry.lines.forEach((line, index) => {
      const account = this.accounts.get(line.account) ?? new AccountLedger();
      this.accounts.set(line.account, account);
      account.push(books, { entry, line, index });
    });
  }
}

const ledgers = new WeakMap<Company, Ledger>();

/** Use the result at once and don't keep it: the next question may be about another version of the books. */
export function accountLedger(books: Books, code: string): AccountLedger | undefined {
  const ledger = ledgers.get(books.company) ?? new Ledger();
  ledgers.set(books.company, ledger);
  ledger.follow(books);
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
