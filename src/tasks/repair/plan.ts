import { append, type Clerk } from "../../journal/append";
import { checkpointText, type Checkpoint } from "../../journal/checkpoint";
import { isFromNewerFormat } from "../../journal/format";
import { isJournal, isRecoverySheet, locate } from "../../journal/locate";
import { readRecovery } from "../../journal/recovery";
import { redactedIfDue } from "../../journal/redaction";
import { replay } from "../../journal/replay";
import {
  columnOf,
  END_OF_POSTING,
  HEADERS,
  isBlank,
  isRow,
  isSameRow,
  RowReader,
  type Row,
} from "../../journal/row";
import type { Tip } from "../../journal/tip";
import { Refused } from "../../books/refusal";
import type { NewDraftRow } from "../../sheets/drafts-sheet";
import { makeCommand } from "../../subjects/make-command";
import type { Cell, SheetCells, WorkbookCells } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import type { Work } from "../../values/progress";
import { draftRowsOf } from "./draft-rows";
import { salvage } from "./salvage";

/** A row of the damaged sheet, with its cells in the Journal's order of columns. */
export interface FoundRow {
  /** As Excel numbers it. */
  readonly at: number;
  readonly cells: readonly Cell[];
  /** Undefined when a cell holds something that no Journal row does. */
  readonly row?: Row;
}

/** A row as it is and as it will be. Without `before` it was missing, and without `after` it goes. */
export interface RowChange {
  readonly before?: FoundRow;
  readonly after?: Row;
}

export interface RepairPlan {
  /** The whole repaired Journal, which ends with the record of the repair. */
  readonly rows: readonly Row[];
  /** Those of the rows that are new. */
  readonly added: readonly Row[];
  readonly tip: Tip;
  readonly changes: readonly RowChange[];
  /** How many posted rows could be found nowhere, or follow one that couldn't. */
  readonly lost: number;
  /** Without one, rows that were cut from the end leave no trace, and `lost` may be too low. */
  readonly hasCheckpoint: boolean;
  /** Entries that were found but can't be shown to have been posted. */
  readonly drafts: readonly (readonly NewDraftRow[])[];
  readonly dateSystem: DateSystem;
}

/** Finds each column by its heading, so that moved columns, and rows above the header, lose nothing. */
function foundRows(sheet: SheetCells | undefined, dateSystem: DateSystem): FoundRow[] {
  const rows = sheet?.rows ?? [];
  const headerRow = rows.findIndex((cells) => isJournal({ name: "", rows: [cells] }));
  const header = rows[headerRow] ?? HEADERS;
  const places = HEADERS.map((heading, column) => {
    if (header.includes(heading)) return header.indexOf(heading);
    return HEADERS.includes(String(header[column])) ? -1 : column;
  });
  const reader = new RowReader(dateSystem);
  return rows.flatMap((asFound, index) => {
    const cells = places.map((place) => asFound[place] ?? "");
    if (index <= headerRow || isBlank(cells)) return [];
    const row = reader.read(cells);
    return [{ at: index + 1, cells, row: isRow(row) ? row : undefined }];
  });
}

const readable = (found: readonly FoundRow[]): Row[] => found.flatMap(({ row }) => row ?? []);

function* copiesIn(workbook: WorkbookCells, earlier: readonly WorkbookCells[], clerk: Clerk): Work<Row[]> {
  const copies: Row[][] = [];
  for (const sheet of [workbook, ...earlier].flatMap(({ sheets }) => sheets.filter(isRecoverySheet))) {
    copies.push(yield* readRecovery(sheet.rows, clerk.sha256));
  }
  for (const { sheets, dateSystem } of earlier)
    copies.push(readable(foundRows(sheets.find(isJournal), dateSystem)));
  return copies.flat();
}

/** The whole postings at the start of the chain that the rules give. */
function* replayable(chain: readonly Row[]): Work<{ rows: Row[]; tip: Tip }> {
  const rows = chain.slice(0, chain.findLastIndex(({ end }) => end === END_OF_POSTING) + 1);
  const last = rows.at(-1);
  if (!last) {
    const message =
      "Not even the Journal's first posting could be restored. Repair from an earlier copy of this workbook.";
    throw new Refused("beyond-repair", message);
  }
  const replayed = yield* replay(rows.map((row) => ({ row, at: row.seq })));
  if ("fault" in replayed) return yield* replayable(rows.slice(0, replayed.fault.row - 1));
  const { books } = replayed;
  const checkpoint = { rows: last.seq, hash: last.hash };
  return { rows: rows.map((row) => redactedIfDue(books, row)), tip: { books, checkpoint } };
}

function changesTo(found: readonly FoundRow[], rows: readonly Row[]): RowChange[] {
  const missing = new Map(rows.map((row) => [row.seq, row]));
  const altered = found.filter(
    ({ row }) => !(row && isSameRow(row, missing.get(row.seq)) && missing.delete(row.seq)),
  );
  const seqOfHash = new Map<unknown, number>([...missing.values()].map(({ hash, seq }) => [hash, seq]));
  const changes: RowChange[] = altered.map((before) => {
    const seq = seqOfHash.get(before.cells[columnOf("hash")]) ?? Number(before.cells[columnOf("seq")]);
    const after = missing.get(seq);
    missing.delete(seq);
    return { before, after };
  });
  return changes.concat([...missing.values()].map((after) => ({ after })));
}

/** The first row found for each Seq past those that are kept, without the memos that were redacted. */
function rowsAfter({ books, checkpoint }: Tip, candidates: readonly Row[]): Row[] {
  const later = new Map(
    candidates
      .filter(({ seq }) => seq > checkpoint.rows)
      .reverse()
      .map((row) => [row.seq, row]),
  );
  return [...later.values()].sort((a, b) => a.seq - b.seq).map((row) => redactedIfDue(books, row));
}

function countLost(kept: number, checkpoint: Checkpoint | undefined, later: readonly Row[]): number {
  return Math.max(checkpoint?.rows ?? later.at(-1)?.seq ?? 0, kept) - kept;
}

/** Works out a repair from the workbook's recovery copy and any earlier copies of the file. Throws Refused. */
export function* planRepair(
  workbook: WorkbookCells,
  earlier: readonly WorkbookCells[],
  clerk: Clerk,
): Work<RepairPlan> {
  const { journal, checkpoint, hasCopies, problems } = locate(workbook.sheets);
  if (hasCopies) throw new Refused("two-journals", problems[0]?.message ?? "");
  const found = foundRows(journal, workbook.dateSystem);
  const hashes = new Set(found.map(({ cells }) => cells[columnOf("hash")]));
  const [onSheet, copies] = [readable(found), yield* copiesIn(workbook, earlier, clerk)];
  const chain = yield* salvage({ rows: onSheet, hashes, checkpoint, copies }, clerk.sha256);
  if (chain.some(isFromNewerFormat)) {
    throw new Refused(
      "newer",
      "These books were written by a newer version. Update Witness Books to repair them.",
    );
  }
  const { rows, tip } = yield* replayable(chain);
  const changes = changesTo(found, rows);
  const unplaced = changes.flatMap(({ before, after }) => (after ? [] : (before?.row ?? [])));
  const later = rowsAfter(tip, [...unplaced, ...copies]);
  const lost = countLost(rows.length, checkpoint, later);
  const restored = changes.filter(({ after }) => after).length;
  const record = makeCommand({
    do: "recordRepair",
    restored,
    lost,
    was: checkpoint && checkpointText(checkpoint),
  });
  const recorded = yield* append(tip, [record], clerk);
  if (!recorded.ok) throw new Refused("beyond-repair", recorded.refusals[0]?.message ?? "");
  const { dateSystem } = workbook;
  return {
    rows: rows.concat(recorded.rows),
    added: recorded.rows,
    tip: recorded.tip,
    changes,
    lost,
    hasCheckpoint: checkpoint !== undefined,
    drafts: draftRowsOf(later, rows),
    dateSystem,
  };
}
