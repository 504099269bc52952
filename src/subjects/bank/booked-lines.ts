import type { Books } from "../../books/books";
import { accountsOf, type Account } from "../../books/chart/model";
import { entryNumbered, stands } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { afterMoves } from "../reclassification/queries";
import { afterMerges } from "../reclassification/rules/merges";
import { markOfKey, type LineMark } from "./rules/line-key";
import { idOf, inflowOf, lineNumbered, linesOn } from "./rules/lookup";
import { postedGroups } from "./rules/matched-lines";
import type { LineNumber } from "./rules/model";

export function numberOf({ entry, index }: PostedLine): LineNumber {
  return { entry: entry.number, line: index + 1 };
}

/** A bank's line that the books hold, and the account's lines that stand for it. */
export interface BookedLine extends LineMark {
  readonly key: string;
  /** The one that it was posted as, or the first that it was matched to. */
  readonly entry: Entry;
  readonly isMatched: boolean;
  /** Lines of the bank that were matched together have the same ones. */
  readonly postings: readonly PostedLine[];
}

/** What the records say: that these lines of one account's files are those lines of the books. */
interface Claim extends Pick<BookedLine, "entry" | "isMatched" | "postings"> {
  readonly keys: readonly string[];
  readonly source: Account;
}

function postedClaims(books: Books): Claim[] {
  const byId = new Map(accountsOf(books.chart).map((account) => [account.id, account]));
  return [...books.keys].flatMap(([key, use]): Claim[] => {
    const source = byId.get(markOfKey(key)?.accountId ?? 0);
    const entry = entryNumbered(books, use.entry ?? 0);
    if (!source || !entry) return [];
    const own = linesOn(entry, source.code);
    // A draft that waited through a merge is posted straight to the account that is left.
    const postings = own.length > 0 ? own : linesOn(entry, afterMerges(books, source).code);
    return [{ keys: [key], source, entry, postings, isMatched: false }];
  });
}

function matchedClaims(books: Books, source: Account): Claim[] {
  const claimOf = (keys: readonly string[], postings: readonly PostedLine[]): Claim[] =>
    postings[0] ? [{ keys, source, entry: postings[0].entry, postings, isMatched: true }] : [];
  const singles = [...(books.feeds.get(source.code)?.matches ?? [])].flatMap(([key, number]) =>
    claimOf([key], [lineNumbered(books, source.code, number) ?? []].flat()),
  );
  const groups = [...postedGroups(books, source.code)];
  return [...singles, ...groups.flatMap(([{ bankLines }, postings]) => claimOf(bankLines, postings))];
}

/** The claims that hold. A reversed entry's passes to a correction that moves the same money, or else lapses. */
function standingClaims(books: Books): Claim[] {
  const claims = [
    ...postedClaims(books),
    ...accountsOf(books.chart).flatMap((account) => matchedClaims(books, account)),
  ];
  const corrections = new Map<number, Entry>();
  books.entries.forEach((entry) => {
    if (entry.corrects !== undefined && entry.reverses === undefined) corrections.set(entry.corrects, entry);
  });
  function corrected(posted: PostedLine): PostedLine[] {
    if (stands(books, posted.entry)) return [posted];
    const lines = linesOn(corrections.get(posted.entry.number), posted.line.account);
    const same = lines.find((line) => inflowOf(line) === inflowOf(posted));
    return same ? corrected(same) : [];
  }

  const isWhole = (claim: Claim): boolean =>
    [claim, ...claim.postings].every(({ entry }) => stands(books, entry));
  const held: Claim[] = [];
  const taken = new Set<string>();
  // No line stands for two claims, as it could after a reversal was undone or a deleted draft came back.
  for (const claim of [...claims.filter(isWhole), ...claims.filter((each) => !isWhole(each))]) {
    const postings = claim.postings.flatMap(corrected);
    const isRetaken = postings.some((line) => taken.has(idOf(line)));
    const entry = postings[0]?.entry ?? claim.entry;
    if (isRetaken || postings.length < claim.postings.length || !stands(books, entry)) continue;
    for (const line of postings) taken.add(idOf(line));
    held.push({ ...claim, entry, postings });
  }
  return held.sort((a, b) => a.entry.number - b.entry.number);
}

const claimsByBooks = new WeakMap<Books, Claim[]>();

function claimsOf(books: Books): Claim[] {
  const claims = claimsByBooks.get(books) ?? standingClaims(books);
  claimsByBooks.set(books, claims);
  return claims;
}

/** Those posted from the account's files or matched to its entries, and those that a merge or a move brought to it. */
export function bookedLines(books: Books, { code }: Account): BookedLine[] {
  const isHere = ({ line }: PostedLine): boolean => line.account === code;
  return claimsOf(books).flatMap(({ keys, source, entry, isMatched, postings: first }) => {
    const postings = first.flatMap((posted) => [afterMoves(books, posted), posted].find(isHere) ?? []);
    if (postings.length === 0 && source.code !== code) return [];
    return keys.flatMap((key) => {
      const mark = markOfKey(key);
      return mark ? [{ ...mark, key, entry, isMatched, postings }] : [];
    });
  });
}
