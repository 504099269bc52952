import type { Books } from "../../books/books";
import { accountsOf } from "../../books/chart/model";
import type { Entry } from "../../books/entries/model";
import { isFields } from "../../values/json";
import { toDecimal } from "../../values/money";
import { KEPT, LEFT, type Carrier, type Carry, type Item, type Treatment } from "../carry";
import { bookedLines, numberOf } from "./booked-lines";
import { matchBankGroups } from "./rules/groups";
import { markOfKey } from "./rules/line-key";
import { feedOf } from "./rules/lookup";
import { postedGroups } from "./rules/matched-lines";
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
function groupsToCarry({ old, numbers, through }: Carrier, code: string): MatchGroup[] {
  const account = old.chart.get(code);
  const held = new Map(
    (account ? bookedLines(old, account) : []).map(({ key, postings }) => [key, postings]),
  );
  const posted = postedGroups(old, code);
  const renumbered = (lines: readonly LineNumber[]): LineNumber[] =>
    lines.map(({ entry, line }) => ({ entry: numbers.get(entry) ?? 0, line }));
  return [...new Set(feedOf(old, code).groups.values())]
    .flatMap((group): MatchGroup[] => {
      const [first = ""] = group.bankLines;
      const postings = posted.has(group) ? held.get(first) : undefined;
      if (postings) return [{ ...group, lines: renumbered(postings.map(numberOf)), keyed: [] }];
      const isWaiting = group.lines.length === 0 && group.keyed.every(({ key }) => !old.keys.has(key));
      return isWaiting && (markOfKey(first)?.date ?? "") > through ? [group] : [];
    })
    .filter(({ lines }) => lines.every(({ entry }) => entry > 0));
}

function carryFeeds(carrier: Carrier): void {
  const { old, through } = carrier;
  for (const { code: account } of accountsOf(old.chart).filter(({ code }) => old.feeds.has(code))) {
    const groups = groupsToCarry(carrier, account).map(({ bankLines, lines, keyed }) => ({
      bankLines,
      lines,
      keyed: keyed.map(({ key, amount }) => ({ key, amount: toDecimal(amount, old.company.digits) })),
    }));
    if (groups.length > 0) carrier.giveNew(matchBankGroups.command({ account, groups }));
    // A file's lines from before the cut-over are left out in any case.
    const bankLines = [...feedOf(old, account).skipped].filter(
      (key) => (markOfKey(key)?.date ?? "") > through,
    );
    if (bankLines.length > 0) carrier.giveNew(skipBankLines.command({ account, bankLines }));
  }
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
  finish: carryFeeds,
};
