import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import type { Restatement } from "../../books/trail/model";
import type { Verified } from "../../journal/audit";
import type { Checkpoint } from "../../journal/checkpoint";
import { entriesToRedact } from "../../journal/redaction";
import { replay } from "../../journal/replay";
import { CONTINUED, type Row } from "../../journal/row";
import { changesBetween, restatementsAmong } from "../../reports/restatements/find";
import { compareDays, type Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { deliveredBy, type Delivered } from "./delivered";

/** What someone kept from earlier: a checkpoint, and perhaps the whole Journal that it pins. */
export interface Witness {
  readonly checkpoint: Checkpoint;
  readonly rows?: readonly Row[];
  /** The last day of the package that it came with, if that is known. */
  readonly packageTo?: Day;
}

/** These books hold all that was witnessed, unchanged. */
export interface Extension extends Partial<Delivered> {
  readonly kind: "extends";
  /** Entries added since, but dated into the period that was delivered. */
  readonly backdated: readonly Entry[];
  readonly later: readonly Entry[];
  /** The changes since that altered its figures without an entry in it, whether or not it was locked. */
  readonly restated: readonly Restatement[];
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

/** A package in the workbook that is being verified. */
export interface PackageMade {
  readonly checkpoint: Checkpoint;
  readonly to: Day;
}

/** The books after that many rows, which the audit has at hand if it was asked to keep them. */
function* booksAt({ rows, snapshots }: Verified, count: number): Work<Books> {
  const kept = snapshots.get(count);
  if (kept) return kept;
  const redacted = entriesToRedact(rows.map(({ row }) => row));
  const replayed = yield* replay(rows.slice(0, count), { redacted });
  if ("fault" in replayed) throw new Error(replayed.fault.message);
  return replayed.books;
}

function* extension(audit: Verified, witness: Witness, packages: readonly PackageMade[]): Work<Extension> {
  const { books } = audit.tip;
  const { checkpoint, packageTo } = witness;
  const then = yield* booksAt(audit, checkpoint.rows);
  const recorded = audit.rows[checkpoint.rows - 1]?.row.recorded.slice(0, 10) ?? "";
  const covers = packages.filter((made) => made.checkpoint.hash === checkpoint.hash).map(({ to }) => to);
  const delivered: Delivered | undefined = packageTo
    ? { through: packageTo, basis: "package" }
    : deliveredBy({ then, recorded, covers });
  const through = delivered?.through;

  const isBackdated = ({ date }: Entry): boolean => through !== undefined && date <= through;
  const entries = books.entries
    .skip(then.entries.size)
    .toArray()
    .sort((a, b) => compareDays(a.date, b.date));
  // A change that posted into the period is listed by its entries.
  const withoutEntry = changesBetween(then, books).filter(
    ({ before, after }) => !after.entries.skip(before.entries.size).some(isBackdated),
  );
  const added = audit.rows.slice(checkpoint.rows).map(({ row }) => row);
  return {
    kind: "extends",
    ...delivered,
    backdated: entries.filter(isBackdated),
    later: entries.filter((entry) => !isBackdated(entry)),
    restated: yield* restatementsAmong(books, withoutEntry, () => through),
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
export function* compareWith(
  audit: Verified,
  witness: Witness,
  packages: readonly PackageMade[] = [],
): Work<Comparison> {
  const rows = audit.rows.map(({ row }) => row);
  const { checkpoint, rows: theirs = [] } = witness;
  if (rows[checkpoint.rows - 1]?.hash === checkpoint.hash) return yield* extension(audit, witness, packages);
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
