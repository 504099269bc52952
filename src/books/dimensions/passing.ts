import { apportion } from "../../kernel/apportion";
import { columns, sum } from "../../kernel/balance";
import { net } from "../../kernel/entry";
import { gather } from "../../values/lists";
import type { Money } from "../../values/money";
import type { Books } from "../books";
import type { Entry, Line } from "../entries/model";
import { filtersBy, matchesFilter, type Filter, type Filterable } from "./filter";
import { PARTY } from "./model";
import { cutLine, partsOfLine } from "./parts";

/** So much of a line as has one value of everything that a filter can name. */
export type Piece = Line & Filterable;

/** The line's parts, each divided among the entry's parties if those matter. They add up to the line. */
export function piecesOf(books: Books, entry: Entry, line: Line, isByParty: boolean): Piece[] {
  const parties = isByParty ? books.rulebook.parties.weightsOf(books, entry, line) : [];
  if (parties.length === 0) return partsOfLine(line);
  if (parties.length === 1) return partsOfLine(line).map((part) => ({ ...part, party: parties[0]?.party }));
  const weights = parties.map(({ weight }) => weight);
  return gather(partsOfLine(line), (part) =>
    gather(cutLine(part, weights), (piece, index) =>
      piece ? [{ ...piece, party: parties[index]?.party }] : [],
    ),
  );
}

/** What passes of a line of the entry: all of it, none, or some parts of one that is split or shared. */
export function partsPassing(books: Books, entry: Entry, line: Line, filter = books.filter): Line[] {
  if (!filter) return [line];
  return piecesOf(books, entry, line, filtersBy(filter, PARTY)).filter((piece) =>
    matchesFilter(filter, piece),
  );
}

/** The entry with only what passes of its lines, which need not balance. */
export function narrowedEntry(books: Books, entry: Entry, filter: Filter | undefined = books.filter): Entry {
  if (!filter) return entry;
  return { ...entry, lines: gather(entry.lines, (line) => partsPassing(books, entry, line, filter)) };
}

/**
 * So much of an amount as passes the books' filter, when it is spread over these lines of the entry by their sizes.
 * What passes for each value of a dimension adds up to the amount.
 */
export function sharePassing(books: Books, entry: Entry, lines: readonly Line[], amount: Money): Money {
  if (!books.filter) return amount;
  const shares = apportion(
    amount,
    lines.map(({ debit, credit }) => debit + credit),
  );
  return sum(
    lines.map((line, index) => {
      const share = { ...line, ...columns(line.account, shares[index] ?? 0n) };
      return net(partsPassing(books, entry, share));
    }),
  );
}
