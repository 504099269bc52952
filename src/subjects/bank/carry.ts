import type { Books } from "../../books/books";
import { accountsOf, type Account } from "../../books/chart/model";
import type { Entry } from "../../books/entries/model";
import type { Day } from "../../values/day";
import { isFields } from "../../values/json";
import { toDecimal } from "../../values/money";
import { KEPT, LEFT, type Carrier, type Carry, type Item, type Treatment } from "../carry";
import { bookedLines, numberOf } from "./booked-lines";
import { matchBankGroups } from "./rules/groups";
import { markOfKey } from "./rules/line-key";
import { feedOf, mayHaveStatement } from "./rules/lookup";
import { isKeyUsed, postedGroups } from "./rules/matched-lines";
import type { LineNumber, MatchGroup } from "./rules/model";
import { skipBankLines } from "./rules/skipping";

/** Given again with only the matches whose entries are carried. */
const MATCHING: Treatment = {
  carry(past, carrier) {
    const all: unknown[] = Array.isArray(past.command.matches) ? past.command.matches : [];
    const matches = all.filter((match) => isFields(match) && carrier.isCarried(Number(match.entry)));
    if (matches.length > 0) carrier.giveWhole(past, { matches });
  },
};

const UNMATCHING: Treatment = {
  carry(past, carrier) {
    const { account, bankLine } = past.command;
    if (feedOf(carrier.books, String(account)).matches.has(String(bankLine))) carrier.giveWhole(past);
  },
};

const dayOf = (bankLine: string): Day => markOfKey(bankLine)?.date ?? "";

const partnersByBooks = new WeakMap<Books, Map<number, Item[]>>();

/** The entries that were matched to the bank together with this one. Carried apart, they would look unmatched. */
function partnersOf(books: Books, { number }: Entry): Item[] {
  let partners = partnersByBooks.get(books);
  if (!partners) {
    partners = new Map();
    for (const { entry, postings } of accountsOf(books.chart).flatMap((each) => bookedLines(books, each))) {
      const others = postings.map((posted) => posted.entry.number);
      partners.set(entry.number, [...(partners.get(entry.number) ?? []), ...others]);
    }
    partnersByBooks.set(books, partners);
  }
  return partners.get(number) ?? [];
}

/** The groups as they stand, by their entries' new numbers. One that waits for a draft goes on waiting. */
function groupsToCarry({ old, numbers, through }: Carrier, account: Account): MatchGroup[] {
  const { code } = account;
  const held = new Map(bookedLines(old, account).map(({ key, postings }) => [key, postings]));
  const posted = postedGroups(old, code);
  const renumbered = (lines: readonly LineNumber[]): LineNumber[] =>
    lines.map(({ entry, line }) => ({ entry: numbers.get(entry) ?? 0, line }));
  return [...new Set(feedOf(old, code).groups.values())]
    .flatMap((group): MatchGroup[] => {
      const [first = ""] = group.bankLines;
      const postings = posted.has(group) ? held.get(first) : undefined;
      if (postings) return [{ ...group, lines: renumbered(postings.map(numberOf)), keyed: [] }];
      const isWaiting = group.lines.length === 0 && group.keyed.every(({ key }) => !old.keys.has(key));
      return isWaiting && dayOf(first) > through ? [group] : [];
    })
    .filter(({ lines }) => lines.every(({ entry }) => entry > 0));
}

function carryFeed(carrier: Carrier, account: Account): void {
  const { old, through } = carrier;
  const { code } = account;
  const isFree = (key: string): boolean => !isKeyUsed(carrier.books, code, key);
  const groups = groupsToCarry(carrier, account)
    .filter(({ bankLines }) => bankLines.every(isFree))
    .map(({ bankLines, lines, keyed }) => ({
      bankLines,
      lines,
      keyed: keyed.map(({ key, amount }) => ({ key, amount: toDecimal(amount, old.company.digits) })),
    }));
  if (groups.length > 0) carrier.giveNew(matchBankGroups.command({ account: code, groups }));
  // A file's lines from before the cut-over are left out in any case.
  const bankLines = [...feedOf(old, code).skipped].filter((key) => isFree(key) && dayOf(key) > through);
  if (bankLines.length > 0) carrier.giveNew(skipBankLines.command({ account: code, bankLines }));
}

export const carry: Carry = {
  commands: {
    rememberBankFile: KEPT,
    setBankFeeAccount: KEPT,
    matchBankLines: MATCHING,
    unmatchBankLine: UNMATCHING,
    matchBankGroups: LEFT,
    skipBankLines: LEFT,
    restoreBankLine: LEFT,
  },
  keyHoldsDate: (key) => markOfKey(key) !== undefined,
  tiesOf: partnersOf,
  finish(carrier) {
    const accounts = accountsOf(carrier.old.chart).filter(({ code }) => carrier.old.feeds.has(code));
    for (const account of accounts.filter(mayHaveStatement)) carryFeed(carrier, account);
  },
};
