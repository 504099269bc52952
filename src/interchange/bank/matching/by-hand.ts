import type { Books } from "../../../books/books";
import { daysBetween } from "../../../values/day";
import type { BankLine } from "../statement";
import type { Counterpart } from "./counterparts";
import { described, isLikePayee } from "./evidence";
import { grossOf, isDocument } from "./match";
import type { Movement } from "./pairing";
import { mayBe } from "./recognise";
import { isPayableOn } from "./settlements";

/** Those that go the line's way come first, then those that are like it, then the nearest in time. */
function likeliestFirst<Item extends Movement>(
  line: BankLine,
  items: readonly Item[],
  isLike: (item: Item) => boolean,
): Item[] {
  return items
    .map((item) => ({
      item,
      rank: (item.amount * line.amount > 0n ? 0 : 2) + (isLike(item) ? 0 : 1),
      days: Math.abs(daysBetween(item.date, line.date)),
    }))
    .sort((a, b) => a.rank - b.rank || a.days - b.days)
    .map(({ item }) => item);
}

/** What the user may match the line to. An entry may go the other way, as a refund does that a deposit is net of. */
export function counterpartsFor(books: Books, line: BankLine, open: readonly Counterpart[]): Counterpart[] {
  const description = described(line);
  const usable = open.filter((other) =>
    isDocument(other)
      ? other.amount * grossOf(line) > 0n && isPayableOn(books, other, line.date)
      : mayBe(line, other),
  );
  return likeliestFirst(
    line,
    usable,
    (other) => other.amount === line.amount || isLikePayee(description, other),
  );
}

/** The file's other lines, which may be matched together with this one. */
export function companionsFor(line: BankLine, lines: readonly BankLine[]): BankLine[] {
  const others = lines.filter((other) => other !== line);
  return likeliestFirst(line, others, ({ description }) => description === line.description);
}
