import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import type { Checkpoint } from "../../journal/checkpoint";
import { CONTINUED, type Row } from "../../journal/row";
import { compareDays, earlierOf, laterOf, type Day } from "../../values/day";

/** What someone kept from earlier: a checkpoint, and perhaps the whole Journal that it pins. */
export interface Witness {
  readonly checkpoint: Checkpoint;
  readonly rows?: readonly Row[];
}

/** These books hold all that was witnessed, unchanged. */
export interface Extension {
  readonly kind: "extends";
  /** The end of the period that the witnessed books covered. */
  readonly through?: Day;
  /** Entries added since, but dated into that period. */
  readonly backdated: readonly Entry[];
  readonly later: readonly Entry[];
  /** The sentences of the other records added since. */
  readonly records: readonly string[];
}

export interface Parting {
  /** "shorter" books agree with the witness as far as they go. */
  readonly kind: "parts" | "shorter";
  /** Where they part or, with a checkpoint alone, the row at or before which they do. */
  readonly seq: number;
  readonly isExact: boolean;
  /** The rows of the other copy's entries that these books lack. */
  readonly extra: readonly Row[];
}

export type Comparison = Extension | Parting;

/** The latest entry's date or, when some were dated ahead, the day on which the last row was recorded. */
function periodEnd(witnessed: readonly Row[]): Day | undefined {
  const latest = witnessed.reduce((day, { date }) => laterOf(day, date), "");
  return latest === "" ? undefined : earlierOf(latest, witnessed.at(-1)?.recorded.slice(0, 10) ?? latest);
}

function extension(books: Books, rows: readonly Row[], count: number): Extension {
  const [witnessed, added] = [rows.slice(0, count), rows.slice(count)];
  const through = periodEnd(witnessed);
  const entriesThen = witnessed.findLast(({ entry }) => entry !== "")?.entry || 0;
  const entries = books.entries
    .skip(entriesThen)
    .toArray()
    .sort((a, b) => compareDays(a.date, b.date));
  const isBackdated = ({ date }: Entry): boolean => through !== undefined && date <= through;
  return {
    kind: "extends",
    through,
    backdated: entries.filter(isBackdated),
    later: entries.filter((entry) => !isBackdated(entry)),
    records: added.filter(({ entry, kind }) => entry === "" && kind !== CONTINUED).map(({ memo }) => memo),
  };
}

/** Each entry's rows, with what the entry says as text, whatever its number. */
function entriesIn(rows: readonly Row[]): { content: string; lines: Row[] }[] {
  const byNumber = new Map<number, Row[]>();
  for (const row of rows) {
    if (row.entry !== "") byNumber.set(row.entry, [...(byNumber.get(row.entry) ?? []), row]);
  }
  const contentOf = ({ date, account, debit, credit, memo }: Row): unknown => [
    date,
    account,
    debit,
    credit,
    memo,
  ];
  return [...byNumber.values()].map((lines) => ({ content: JSON.stringify(lines.map(contentOf)), lines }));
}

function lackedBy(ours: readonly Row[], theirs: readonly Row[]): Row[] {
  const held = new Map<string, number>();
  for (const { content } of entriesIn(ours)) held.set(content, (held.get(content) ?? 0) + 1);
  return entriesIn(theirs).flatMap(({ content, lines }) => {
    const count = held.get(content) ?? 0;
    held.set(content, count - 1);
    return count > 0 ? [] : lines;
  });
}

/** A rewrite of the whole Journal passes every check within the workbook. Only a witness can show it. */
export function compareWith(books: Books, rows: readonly Row[], witness: Witness): Comparison {
  const { checkpoint, rows: theirs = [] } = witness;
  if (rows[checkpoint.rows - 1]?.hash === checkpoint.hash) return extension(books, rows, checkpoint.rows);
  const firstUnlike = theirs.findIndex(({ hash }, index) => rows[index]?.hash !== hash);
  const shared = firstUnlike < 0 ? Math.min(rows.length, checkpoint.rows - 1) : firstUnlike;
  // An entry is compared whole, even when the copies part on its second line.
  const start = rows.findLastIndex(({ end }, index) => index < shared && end !== "") + 1;
  return {
    kind: shared === rows.length ? "shorter" : "parts",
    seq: shared + 1,
    isExact: firstUnlike >= 0,
    extra: lackedBy(rows.slice(start), theirs.slice(start)),
  };
}
