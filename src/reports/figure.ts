import type { Books } from "../books/books";
import type { PostedLine } from "../books/ledger/ledger";
import { postingsOf } from "../books/ledger/queries";
import type { Money } from "../values/money";
import { isAmount, type Report, type Trace } from "./report";

/** One amount of a report, named so that it makes sense away from its row and column. */
export interface Figure {
  readonly label: string;
  readonly amount: Money;
  /** With neither a trace nor an entry, the figure is worked out from others, as a change is. */
  readonly trace?: Trace;
  readonly entry?: number;
  /** Under Debit or Credit, it may be the total of that side alone. */
  readonly side?: "debit" | "credit";
}

const SIDES = ["debit", "credit"] as const;

/** Undefined for a cell that holds no money. */
export function figureAt({ rows, columns }: Report, row: number, column: number): Figure | undefined {
  const { cells = [], entry } = rows[row] ?? {};
  const cell = cells[column];
  if (!isAmount(cell)) return undefined;
  const words = cells.filter((text) => typeof text === "string" && text !== "");
  const label = entry === undefined ? words.join(" ") : `Entry ${entry}`;
  const heading = columns.length > 2 ? ` (${columns[column]?.header})` : "";
  const side = SIDES.find((one) => columns[column]?.header.toLowerCase().startsWith(one));
  return { label: label + heading, amount: cell.exact ?? cell.amount, trace: cell.trace, entry, side };
}

/** The lines that a trace stands for, by date. */
export function postingsBehind(books: Books, trace: Trace): PostedLine[] {
  const postings = postingsOf(books, trace.accounts, trace);
  return trace.includesClosing ? postings : postings.filter(({ entry }) => !entry.closing);
}
