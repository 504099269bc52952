import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import { entryNumbered } from "../../../books/entries/lookup";
import type { PostedLine } from "../../../books/ledger/ledger";
import { isBeforeCutOver } from "../../../books/rollover/model";
import { bookedLines, type BookedLine } from "../../../subjects/bank/booked-lines";
import { idOf, inflowOf, linesOn } from "../../../subjects/bank/rules/lookup";
import { cancellingItems, openItems } from "../../../subjects/reconciliations/open-items";
import { latestReconciliation } from "../../../subjects/reconciliations/rules/items";
import type { Day } from "../../../values/day";
import type { Work } from "../../../values/progress";
import { isOpeningLabel } from "../../table/labels";
import type { BankLine, BankStatement } from "../statement";
import type { Waiting } from "./counterparts";
import { feeOf, isIn, isSure, type Match } from "./match";
import { recognise } from "./recognise";

export interface Clearing {
  /** The open lines of the books that the bank is known to have posted by the statement's date. */
  readonly items: readonly PostedLine[];
  /** The file's matches to open lines that there is evidence for. Their lines are among `items`. */
  readonly matched: readonly Match[];
  /** Those that rest on the amount alone, for the user to tick. */
  readonly suggested: readonly Match[];
  /** The file's lines that are in no posted entry, by what became of them. */
  readonly onDrafts: readonly BankLine[];
  readonly skipped: readonly BankLine[];
  readonly missing: readonly BankLine[];
}

export function postingsIn({ counterparts }: Match): PostedLine[] {
  return counterparts.flatMap(({ where }) => (where.in === "journal" ? where.postings : []));
}

/** The line as the books had it on the day, which for a later correction is the line that it replaced. */
function asOn(books: Books, posted: PostedLine, day: Day): PostedLine {
  const { corrects, date } = posted.entry;
  if (corrects === undefined || date <= day) return posted;
  const lines = linesOn(entryNumbered(books, corrects), posted.line.account);
  const replaced = lines.find((line) => inflowOf(line) === inflowOf(posted));
  return replaced ? asOn(books, replaced, day) : posted;
}

/** What the bank had posted by the day. Lines that were matched together clear together. */
function seenBy(books: Books, account: Account, through: Day): Set<string> {
  const booked = bookedLines(books, account);
  const idsOf = (lines: readonly BookedLine[]): string[] =>
    lines.flatMap(({ postings }) => postings.map((posted) => idOf(asOn(books, posted, through))));
  const later = new Set(idsOf(booked.filter(({ date }) => date > through)));
  return new Set(idsOf(booked).filter((id) => !later.has(id)));
}

type Sorted = Omit<Clearing, "items">;

function* sortLines(
  books: Books,
  account: Account,
  through: Day,
  statement: BankStatement,
  waiting: readonly Waiting[],
): Work<Sorted> {
  const agreedThrough = latestReconciliation(books, account.code)?.date ?? "";
  const isDue = ({ date }: BankLine): boolean => date > agreedThrough && date <= through;
  const recognised = yield* recognise(books, account, statement, waiting);
  // Another account's line whose account is still blank isn't this account's yet.
  const matches = recognised.matches.filter(
    (match) => match.lines.every(isDue) && feeOf(match) === 0n && !isIn(match, "transfer"),
  );
  const posted = matches.filter(({ counterparts }) =>
    counterparts.every(({ where }) => where.in === "journal"),
  );
  const linesIn = (place: "drafts" | "skipped"): BankLine[] =>
    matches.filter((match) => isSure(match) && isIn(match, place)).flatMap(({ lines }) => lines);
  const [onDrafts, skipped] = [linesIn("drafts"), linesIn("skipped")];
  const found = new Set([...posted.flatMap(({ lines }) => lines), ...onDrafts, ...skipped]);
  return {
    matched: posted.filter(isSure),
    suggested: posted.filter((match) => !isSure(match)),
    onDrafts,
    skipped,
    missing: statement.lines.filter(
      (line) => isDue(line) && !found.has(line) && !isBeforeCutOver(books.rollover, line.date),
    ),
  };
}

const NO_FILE: Sorted = { matched: [], suggested: [], onDrafts: [], skipped: [], missing: [] };

/** Ticks for a statement, from the files imported so far and from its own file, if there is one. */
export function* autoMatch(
  books: Books,
  account: Account,
  through: Day,
  statement?: BankStatement,
  waiting: readonly Waiting[] = [],
): Work<Clearing> {
  const sorted = statement ? yield* sortLines(books, account, through, statement, waiting) : NO_FILE;
  const ids = seenBy(books, account, through);
  for (const posted of sorted.matched.filter(({ kind }) => kind !== "known").flatMap(postingsIn))
    ids.add(idOf(posted));
  const open = openItems(books, account.code);
  const cancelling = cancellingItems(
    books,
    open.filter(({ entry }) => entry.date <= through),
  );
  // An opening balance is in the bank's balance, though on none of its lines.
  const isBroughtForward = ({ entry }: PostedLine): boolean =>
    (entry.opening === true || isOpeningLabel(entry.memo)) && entry.date <= through;
  const items = open.filter((item) => ids.has(idOf(item)) || cancelling.has(item) || isBroughtForward(item));
  return { ...sorted, items };
}

/** The drafts that would change the account by the day, once posted. */
export function draftsOn({ code }: Account, waiting: readonly Waiting[], through?: Day): Waiting[] {
  return waiting.filter(
    ({ date, lines }) =>
      lines.some(({ account }) => account === code) && !(date && through && date > through),
  );
}
