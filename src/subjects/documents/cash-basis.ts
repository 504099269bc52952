import { apportion } from "../../kernel/apportion";
import { sum } from "../../kernel/balance";
import { addDays, type Day } from "../../values/day";
import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import { isTemporary } from "../../books/chart/model";
import { fiscalYearStart } from "../../books/company/model";
import type { Line } from "../../books/entries/model";
import type { PostedLine } from "../../books/ledger/ledger";
import { postingsOf } from "../../books/ledger/queries";
import { chainOf, isDocumentEntry, standingSettlements } from "./rules/lookup";
import { debitsControl, type Document } from "./rules/model";

interface Period {
  readonly from: Day;
  readonly to: Day;
}

type Change = readonly [account: string, netDebit: Money];

const isWithin = (day: Day, { from, to }: Period): boolean => day >= from && day <= to;

/** The document's lines as they are posted, scaled down to so much of its total. */
function shareOfLines({ kind, lines, total }: Document, part: Money): Change[] {
  if (part === 0n) return [];
  const weights = lines.map(({ amount }) => amount);
  const shares = part === total ? weights : apportion(part, weights);
  const sign = debitsControl(kind) ? -1n : 1n;
  return lines.map(({ account }, index) => [account, sign * (shares[index] ?? 0n)]);
}

/**
 * What is paid so far is split afresh each time, and a period takes the difference. So a document that is
 * paid in full counts exactly as its lines, and a reversed payment leaves no odd cent behind.
 */
function paidThrough(books: Books, document: Document, day: Day): Change[] {
  const paid = standingSettlements(books, document, day).filter(({ kind }) => kind !== "writeOff");
  return shareOfLines(document, sum(paid.map(({ amount }) => amount)));
}

/** What the document and its write-offs put into the accrual figures. */
function accrued(books: Books, { entry, settlements }: Document, period: Period): Change[] {
  const writeOffs = settlements.filter(({ kind }) => kind === "writeOff").map((made) => made.entry);
  return [entry, ...writeOffs]
    .flatMap((number) => chainOf(books, number))
    .filter(({ date }) => isWithin(date, period))
    .flatMap(({ lines }) => lines.map(({ account, debit, credit }): Change => [account, debit - credit]));
}

/**
 * Whether one of the postings put an open item into these books' income: an entry of its own date, or
 * opening balances that bring forward the income of its year.
 */
function wasAccruedIn(books: Books, item: Document, postings: readonly PostedLine[]): boolean {
  const side = debitsControl(item.kind) ? "debit" : "credit";
  const isIncome = ({ account }: Line): boolean => isTemporary(books.chart.get(account)?.type ?? "asset");
  const holdsIt = ({ entry, line }: PostedLine): boolean =>
    entry.opening
      ? item.date <= entry.date && item.date >= fiscalYearStart(books.company, entry.date)
      : entry.date === item.date && line[side] >= item.total;
  return postings.some((posting) => holdsIt(posting) && posting.entry.lines.some(isIncome));
}

/** What listed open items put into the accrual figures before they were documents. */
function accruedByHand(books: Books, period: Period): Change[] {
  const items = [...books.documents.byId.values()].filter(({ listedOn }) => listedOn !== undefined);
  return [...new Set(items.map(({ control }) => control))].flatMap((code) => {
    const postings = postingsOf(books, [code], period).filter(
      ({ entry }) => !isDocumentEntry(entry) && entry.reverses === undefined,
    );
    return items
      .filter((item) => item.control === code && wasAccruedIn(books, item, postings))
      .flatMap((item) => shareOfLines(item, item.total));
  });
}

/** By account, the debits less credits that turn the period's accrual figures into the cash basis. */
export function cashBasisChanges(books: Books, period: Period): ReadonlyMap<string, Money> {
  const changes = new Map<string, Money>();
  const add = (sign: bigint, parts: readonly Change[]): void => {
    for (const [account, amount] of parts) changes.set(account, (changes.get(account) ?? 0n) + sign * amount);
  };
  for (const document of books.documents.byId.values()) {
    add(1n, paidThrough(books, document, period.to));
    add(-1n, paidThrough(books, document, addDays(period.from, -1)));
    add(-1n, accrued(books, document, period));
  }
  add(-1n, accruedByHand(books, period));
  return changes;
}
