import type { Books } from "../../../books/books";
import { accountsOf, type Account } from "../../../books/chart/model";
import { stands } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import type { PostedLine } from "../../../books/ledger/ledger";
import { postingsOf } from "../../../books/ledger/queries";
import { net } from "../../../kernel/entry";
import { bookedLines } from "../../../subjects/bank/booked-lines";
import { markOfKey, type LineMark } from "../../../subjects/bank/rules/line-key";
import { feedOf, idOf } from "../../../subjects/bank/rules/lookup";
import { linesKeyed } from "../../../subjects/bank/rules/matched-lines";
import type { KeyedLine, MatchGroup } from "../../../subjects/bank/rules/model";
import { documentOf } from "../../../subjects/documents/rules/lookup";
import type { Document } from "../../../subjects/documents/rules/model";
import { dealingOf, partiesIn } from "../../../subjects/parties/rules/lookup";
import { beforeMoves } from "../../../subjects/reclassification/queries";
import { afterMerges } from "../../../subjects/reclassification/rules/merges";
import { moveOf, onlyCancels } from "../../../subjects/reclassification/rules/moves";
import { bankAccounts } from "../../../subjects/reconciliations/accounts";
import { movementsIn } from "../../../subjects/reconciliations/movements";
import { reconciledOf } from "../../../subjects/reconciliations/rules/items";
import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Movement } from "./pairing";

/** An entry on Drafts. */
export interface Waiting {
  readonly key?: string;
  readonly date?: Day;
  readonly memo: string;
  readonly ref?: string;
  readonly party?: string;
  /** Rows count from 0. An account that hasn't been filled in is "". */
  readonly lines: readonly { readonly row: number; readonly account: string; readonly netDebit: Money }[];
}

/** Where a bank's line may be accounted for already, or what it may pay. */
export type Whereabouts =
  | { readonly in: "journal"; readonly postings: readonly PostedLine[] }
  /** A transfer is another account's bank line, which waits with its account blank and may be the other side. */
  | { readonly in: "drafts" | "transfer"; readonly row: number; readonly draft: Waiting }
  | { readonly in: "document"; readonly document: Document }
  | { readonly in: "skipped"; readonly key: string };

export interface Counterpart extends Movement {
  /** The same whenever the file is planned again, so that the user's choices can name it. */
  readonly id: string;
  readonly where: Whereabouts;
  readonly memo: string;
  readonly ref?: string;
  /** Its lines' own memos. */
  readonly details?: readonly string[];
  readonly parties?: readonly string[];
  /** Numbers that a description may cite, such as that of the invoice that it pays. */
  readonly references?: readonly string[];
  /** The bank or card account on its other side. */
  readonly transferWith?: Account;
  /** The other account, if it came from that one's file. */
  readonly origin?: Account;
  /** The date of the statement that cleared it. */
  readonly clearedOn?: Day;
}

export type EarlierLine = Counterpart & LineMark;

const spotOf = (draft: Waiting): Whereabouts => ({ in: "drafts", row: draft.lines[0]?.row ?? 0, draft });

/** Which account's file a key came from, or the account that that one was merged into. */
function sourceFinder(books: Books): (key?: string) => Account | undefined {
  const byId = new Map(accountsOf(books.chart).map((each) => [each.id, afterMerges(books, each)]));
  return (key = "") => byId.get(markOfKey(key)?.accountId ?? 0);
}

/** The recorded matches that wait for a draft, with those drafts. One lapses when its draft no longer fits. */
function waitingGroups(
  books: Books,
  { code }: Account,
  waiting: readonly Waiting[],
): Map<MatchGroup, Waiting[]> {
  const byKey = new Map(waiting.map((draft) => [draft.key, draft]));
  const isDrafted = ({ key, amount }: KeyedLine): boolean =>
    byKey.get(key)?.lines.some((line) => line.account === code && line.netDebit === amount) ?? false;
  const groups = new Map<MatchGroup, Waiting[]>();
  for (const group of feedOf(books, code).groups.values()) {
    const unposted = group.keyed.filter((keyed) => linesKeyed(books, code, keyed).length === 0);
    if (unposted.length === 0 || !unposted.every(isDrafted)) continue;
    groups.set(
      group,
      unposted.flatMap(({ key }) => byKey.get(key) ?? []),
    );
  }
  return groups;
}

/** The lines that this account's earlier files brought, whether posted, matched, skipped or still on Drafts. */
export function earlierLines(books: Books, account: Account, waiting: readonly Waiting[]): EarlierLine[] {
  const lineOf = (key: string, where: Whereabouts, memo: string, ref?: string): EarlierLine[] => {
    const mark = markOfKey(key);
    return mark ? [{ ...mark, id: key, where, memo, ref }] : [];
  };
  const sourceOf = sourceFinder(books);
  // A matched entry's Ref is the user's own, and says nothing about the bank's line.
  const booked = bookedLines(books, account).flatMap(({ key, entry, postings, isMatched }) =>
    lineOf(key, { in: "journal", postings }, entry.memo, isMatched ? undefined : entry.ref),
  );
  const drafted = waiting
    .filter(({ key }) => sourceOf(key)?.code === account.code)
    .flatMap((draft) => lineOf(draft.key ?? "", spotOf(draft), draft.memo, draft.ref));
  const joined = [...waitingGroups(books, account, waiting)].flatMap(([{ bankLines }, [draft]]) =>
    bankLines.flatMap((key) => (draft ? lineOf(key, spotOf(draft), draft.memo) : [])),
  );
  const skipped = [...feedOf(books, account.code).skipped].flatMap((key) =>
    lineOf(key, { in: "skipped", key }, ""),
  );
  return [...booked, ...drafted, ...joined, ...skipped];
}

/** No bank sees an opening balance, a reversal, or a line that was reversed or moved to another account. */
function movesMoney(books: Books, posted: PostedLine): boolean {
  const { entry } = posted;
  if (entry.opening || entry.reverses !== undefined || !stands(books, entry)) return false;
  return !moveOf(books, posted) && !onlyCancels(books, posted);
}

/** The one other bank or card account that these lines touch. */
function transferFinder(
  books: Books,
  own: Account,
): (lines: readonly { account: string }[]) => Account | undefined {
  const others = bankAccounts(books).filter(({ code }) => code !== own.code);
  return (lines) => others.find(({ code }) => lines.some(({ account }) => account === code));
}

/** A Ref of a few digits is a check's, and would be found by chance in a store's number. */
function referencesOf({ ref = "" }: Entry, document: Document | undefined): string[] {
  return [/^\d{1,5}$/.test(ref) ? "" : ref, document?.id ?? "", document?.ref ?? ""];
}

function openPostings(
  books: Books,
  account: Account,
  isNear: (day: Day) => boolean,
  claimed: ReadonlySet<string>,
): Counterpart[] {
  const { clearedOn } = reconciledOf(books, account.code);
  const [sourceOf, transferIn] = [sourceFinder(books), transferFinder(books, account)];
  const origins = new Map(Array.from(books.keys, ([key, { entry }]) => [entry, sourceOf(key)]));
  const open = postingsOf(books, [account.code]).filter(
    (posted) => isNear(posted.entry.date) && !claimed.has(idOf(posted)) && movesMoney(books, posted),
  );
  return movementsIn(books, open).map((postings): Counterpart => {
    const [posted] = postings;
    const { entry, line } = beforeMoves(books, posted);
    const origin = origins.get(entry.number);
    const others = entry.lines.filter((other) => other.account !== line.account);
    return {
      id: idOf(posted),
      where: { in: "journal", postings },
      date: entry.date,
      amount: net(postings.map((each) => each.line)),
      memo: entry.memo,
      ref: entry.ref,
      details: [line, ...others].flatMap(({ memo }) => memo ?? []),
      parties: partiesIn(books, dealingOf(books, entry)).map(({ name }) => name),
      references: referencesOf(entry, documentOf(books, entry)),
      transferWith: origin ?? transferIn(others),
      origin,
      clearedOn: clearedOn.get(idOf(posted)),
    };
  });
}

function openDrafts(books: Books, account: Account, waiting: readonly Waiting[]): Counterpart[] {
  const [sourceOf, transferIn] = [sourceFinder(books), transferFinder(books, account)];
  return waiting.flatMap((draft) => {
    const { key, date, memo, ref, party, lines } = draft;
    const origin = sourceOf(key);
    if (!date || origin?.code === account.code) return [];
    const blanks = lines.filter((line) => line.account === "").length;
    const transferWith = origin ?? transferIn(lines);
    const parties = party === undefined ? [] : [party];
    return lines.flatMap(({ row, account: code, netDebit: amount }, index): Counterpart[] => {
      const mayBeTransfer = code === "" && blanks === 1 && origin !== undefined;
      if (code !== account.code && !mayBeTransfer) return [];
      const id = `draft ${key ?? row} ${index} ${amount}`;
      const where = { in: mayBeTransfer ? "transfer" : "drafts", row, draft } as const;
      return [{ id, where, date, amount, memo, ref, parties, transferWith, origin }];
    });
  });
}

/** The account's lines on Drafts, and its posted lines that are near enough, that no bank line has been matched to. */
export function openCounterparts(
  books: Books,
  account: Account,
  waiting: readonly Waiting[],
  isNear: (day: Day) => boolean,
): Counterpart[] {
  const joined = waitingGroups(books, account, waiting);
  const claimed = new Set([
    ...bookedLines(books, account).flatMap(({ postings }) => postings.map(idOf)),
    ...[...joined.keys()].flatMap(({ lines, keyed }) => [
      ...lines.map(({ entry, line }) => `${entry}.${line}`),
      ...keyed.flatMap((each) => linesKeyed(books, account.code, each).flat().map(idOf)),
    ]),
  ]);
  const taken = new Set([...joined.values()].flat());
  const free = waiting.filter((draft) => !taken.has(draft));
  return [...openPostings(books, account, isNear, claimed), ...openDrafts(books, account, free)];
}
