import type { Books } from "../books";
import { PARTY } from "../dimensions/model";
import { piecesOf } from "../dimensions/passing";
import type { Entry, Line, PostedLine } from "../entries/model";
import { Breakdown } from "./breakdown";
import { countWhile, negate, Series, type Turnover } from "./series";

type Direction = "in" | "out";

function turnoverOf(entry: Entry, { debit, credit }: Line, direction: Direction): Turnover {
  const turnover = entry.closing
    ? { debits: 0n, credits: 0n, closing: debit - credit }
    : { debits: debit, credits: credit, closing: 0n };
  return direction === "in" ? turnover : negate(turnover);
}

function countIn(
  breakdown: Breakdown,
  books: Books,
  { entry, line }: PostedLine,
  direction: Direction,
): void {
  for (const piece of piecesOf(books, entry, line, breakdown.names.includes(PARTY))) {
    breakdown.add(piece, entry.date, turnoverOf(entry, piece, direction));
  }
}

/** One account's lines and running totals. Each method takes the version of the books that holds the line. */
export class AccountLedger {
  /** In the order posted. */
  readonly lines: PostedLine[] = [];
  readonly all = new Series();
  /** By the names in a filter. Each is made when it is first asked for, so books that nobody filters have none. */
  private readonly breakdowns = new Map<string, Breakdown>();

  push(books: Books, posted: PostedLine): void {
    this.lines.push(posted);
    this.all.add(posted.entry.date, turnoverOf(posted.entry, posted.line, "in"));
    this.countInBreakdowns(books, posted, "in");
  }

  pop(books: Books): void {
    const posted = this.lines.pop();
    if (!posted) return;
    this.all.add(posted.entry.date, turnoverOf(posted.entry, posted.line, "out"));
    this.countInBreakdowns(books, posted, "out");
  }

  /** Puts a line in place of the one that it was before a retag. */
  replace(before: Books, after: Books, posted: PostedLine): void {
    const place = this.placeOf(posted);
    const was = this.lines[place];
    this.lines[place] = posted;
    if (!was || was.line === posted.line) return;
    this.countInBreakdowns(before, was, "out");
    this.countInBreakdowns(after, posted, "in");
  }

  forgetParties(): void {
    for (const [key, { names }] of this.breakdowns) if (names.includes(PARTY)) this.breakdowns.delete(key);
  }

  brokenDownBy(books: Books, names: readonly string[]): Breakdown {
    const key = names.join(";");
    const known = this.breakdowns.get(key);
    if (known) return known;
    const breakdown = new Breakdown(names);
    for (const posted of this.lines) countIn(breakdown, books, posted, "in");
    this.breakdowns.set(key, breakdown);
    return breakdown;
  }

  private countInBreakdowns(books: Books, posted: PostedLine, direction: Direction): void {
    if (this.breakdowns.size === 0) return;
    for (const breakdown of this.breakdowns.values()) countIn(breakdown, books, posted, direction);
  }

  private placeOf({ entry, index }: PostedLine): number {
    return countWhile(this.lines, (each) => (each.entry.number - entry.number || each.index - index) < 0);
  }
}
