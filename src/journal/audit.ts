import type { Books } from "../books/books";
import type { Cell, WorkbookCells } from "../values/cell";
import type { DateSystem } from "../values/day";
import type { Work } from "../values/progress";
import { countOf } from "../values/text";
import type { Checkpoint } from "./checkpoint";
import { isFromNewerFormat } from "./format";
import { locate } from "./locate";
import type { Fault, Problem, Unverified } from "./problem";
import { missingRows, readChain, type PlacedRow } from "./read";
import { replay } from "./replay";
import { END_OF_POSTING } from "./row";
import { portableSha256, type Sha256 } from "./sha256";
import type { Tip } from "./tip";

export interface Verified {
  readonly status: "verified";
  readonly tip: Tip;
  /** The posted rows, in sequence. */
  readonly rows: readonly PlacedRow[];
  /** Rows of a posting that was never finished. They are no part of the books. */
  readonly unfinished: readonly PlacedRow[];
  /** The books as they stood after each of the numbers of rows that were asked for. */
  readonly snapshots: ReadonlyMap<number, Books>;
  /** What a reader should know, though nothing is wrong. */
  readonly notices: readonly string[];
}

export type Audit = Verified | Unverified | { readonly status: "no-books" };

export interface JournalSource {
  readonly name: string;
  /** The sheet's cells, header included. */
  readonly rows: readonly (readonly Cell[])[];
  readonly dateSystem: DateSystem;
}

/** A chain alone can't show that its last rows were cut off; the checkpoint does. */
function checkReaches(rows: readonly PlacedRow[], checkpoint: Checkpoint): Fault[] {
  const last = rows.at(-1);
  const lastSeq = last?.row.seq ?? 0;
  if (lastSeq < checkpoint.rows) return [missingRows(lastSeq + 1, checkpoint.rows, (last?.at ?? 1) + 1)];
  const pinned = rows.find(({ row }) => row.seq === checkpoint.rows);
  if (!pinned || (pinned.row.hash === checkpoint.hash && pinned.row.end === END_OF_POSTING)) return [];
  const message = `This row doesn't match the checkpoint on the Books sheet, so one of them was changed. Go back to an earlier copy of the workbook.`;
  return [{ row: pinned.at, message }];
}

function noticesOf(adopted: number, unfinished: readonly PlacedRow[]): string[] {
  const notices: string[] = [];
  if (adopted > 0) {
    notices.push(
      `The last posting (${countOf(adopted, "row")}) is complete and counts, though the checkpoint wasn't moved up to it.`,
    );
  }
  if (unfinished[0]) {
    notices.push(
      `A posting was interrupted. Its ${countOf(unfinished.length, "row")}, from row ${unfinished[0].at}, never became part of the books. Post it again.`,
    );
  }
  return notices;
}

/** One problem for each row, which is the first found. */
function problemsOn(sheet: string, faults: readonly Fault[]): Problem[] {
  const byRow = new Map(faults.toReversed().map((fault) => [fault.row, fault]));
  return [...byRow.values()].sort((a, b) => a.row - b.row).map((fault) => ({ sheet, ...fault }));
}

/** Checks the chain, that it reaches the checkpoint, and that the rules give every row. */
export function* auditJournal(
  journal: JournalSource,
  checkpoint: Checkpoint | undefined,
  sha256: Sha256 = portableSha256,
  snapshotsAt?: ReadonlySet<number>,
): Work<Verified | Unverified> {
  const chain = yield* readChain(journal.rows, journal.dateSystem, sha256);
  const faults = chain.faults.concat(
    checkpoint && chain.hasHeader ? checkReaches(chain.rows, checkpoint) : [],
  );
  if (faults.length > 0) return { status: "damaged", problems: problemsOn(journal.name, faults) };

  const newer = chain.rows.find(({ row }) => isFromNewerFormat(row));
  if (newer) {
    const message = `This row was written by a newer version of Witness Books. The Journal's chain is intact; update Witness Books to use these books.`;
    return { status: "newer", problems: [{ sheet: journal.name, row: newer.at, message }] };
  }

  const posted = chain.rows.findLastIndex(({ row }) => row.end === END_OF_POSTING) + 1;
  const [rows, unfinished] = [chain.rows.slice(0, posted), chain.rows.slice(posted)];
  const snapshots = new Map<number, Books>();
  const onCommand = (seq: number, books: Books): void => {
    if (snapshotsAt?.has(seq)) snapshots.set(seq, books);
  };
  const replayed = yield* replay(rows, { onCommand });
  if ("fault" in replayed) return { status: "damaged", problems: problemsOn(journal.name, [replayed.fault]) };
  const tip = { books: replayed.books, checkpoint: { rows: posted, hash: rows.at(-1)?.row.hash ?? "" } };
  const notices = noticesOf(posted - (checkpoint?.rows ?? posted), unfinished);
  return { status: "verified", tip, rows, unfinished, snapshots, notices };
}

/** Finds the books in a workbook and verifies them. */
export function* auditWorkbook(
  { sheets, dateSystem }: WorkbookCells,
  sha256?: Sha256,
  snapshotsAt?: ReadonlySet<number>,
): Work<Audit> {
  const { journal, checkpoint, problems } = locate(sheets);
  if (problems.length > 0) return { status: "damaged", problems };
  if (!journal) return { status: "no-books" };
  return yield* auditJournal({ ...journal, dateSystem }, checkpoint, sha256, snapshotsAt);
}
