import type { Books } from "../../../books/books";
import { entryNumbered, stands } from "../../../books/entries/lookup";
import { entriesOfFile, type SourceMark } from "../../../subjects/imports/rules/model";
import { afterMerges } from "../../../subjects/reclassification/rules/merges";
import type { Work } from "../../../values/progress";
import { type Held, inOrder, traitLineOf } from "./traits";

const NO_MARK: SourceMark = ["", "", ""];

/** What the imports recorded, by the numbers of entries. */
interface History {
  /** The standing imports whose files had the entry. */
  readonly holders: ReadonlyMap<number, readonly number[]>;
  readonly marks: ReadonlyMap<number, SourceMark>;
  /** Those that a standing import replaced or removed. */
  readonly superseded: ReadonlySet<number>;
}

function historyOf(books: Books): History {
  const holders = new Map<number, number[]>();
  const marks = new Map<number, SourceMark>();
  const superseded = new Set<number>();
  for (const made of books.imports) {
    made.sources.forEach((mark, at) => marks.set(made.first + at, mark));
    if (made.isUndone) continue;
    for (const number of made.reversed) superseded.add(number);
    for (const number of entriesOfFile(made)) {
      holders.set(number, [...(holders.get(number) ?? []), made.number]);
      const corrected = entryNumbered(books, number)?.corrects;
      if (corrected) superseded.add(corrected);
    }
  }
  return { holders, marks, superseded };
}

/**
 * The entries that an import must not add again, with merged accounts under their survivors. One that was
 * imported and then reversed here stays out, but one that a later import took out is no longer the source's.
 */
export function* heldEntries(books: Books): Work<Held[]> {
  const { holders, marks, superseded } = historyOf(books);
  const survivors = books.chart.map((account) => afterMerges(books, account).code);
  const held: Held[] = [];
  for (const entry of books.entries) {
    const { number, date, memo, ref = "" } = entry;
    yield { label: "Looking for entries already posted", done: number, total: books.entries.size };
    const isHeld = stands(books, entry) || (holders.has(number) && !superseded.has(number));
    if (!isHeld || entry.reverses !== undefined) continue;
    const [id, type, name] = marks.get(number) ?? NO_MARK;
    const lines = entry.lines.map((line) =>
      traitLineOf(books, { ...line, account: survivors.get(line.account, line.account) }),
    );
    held.push({
      date,
      id,
      type,
      name,
      ref,
      memo: memo.trim(),
      lines: inOrder(lines),
      entry,
      imports: holders.get(number) ?? [],
      isRedacted: books.upkeep.redacted.has(number),
    });
  }
  return held;
}
