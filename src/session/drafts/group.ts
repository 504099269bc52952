import type { DraftField } from "../../sheets/drafts-sheet";
import { netOf, textOf, wordsOf, type DraftRow, type DraftRows } from "./read";

/** These hold for a whole entry, whichever of its rows they are on. */
const ENTRY_FIELDS = ["party", "method", "kind"] as const;

/** The rows could as well be several entries whose errors cancel, or a field may be meant for only some of them. */
export type Doubt = "amounts" | (typeof ENTRY_FIELDS)[number];

/** The rows that are read as one entry. */
export interface RowGroup {
  readonly rows: DraftRows;
  /** Why the user is asked whether they are one. */
  readonly doubt?: Doubt;
}

/** Rows that plainly belong together, with their debits less credits. */
interface Piece {
  readonly rows: [DraftRow, ...DraftRow[]];
  last: DraftRow;
  net: bigint;
}

const isDated = ({ day }: DraftRow): boolean => day.kind !== "blank";
const has = ({ values }: DraftRow, field: DraftField): boolean => textOf(values[field]) !== "";
const dayOf = ({ day, values }: DraftRow): string => (day.kind === "day" ? day.day : textOf(values.date));

/** A cell as it is compared with another row's, however it is spelled. The books tell Keys apart by their case. */
function meaningOf(row: DraftRow, field: DraftField): string {
  if (field === "date") return dayOf(row);
  return field === "key" ? textOf(row.values.key) : wordsOf(row.values[field]);
}

/** People put the date on an entry's first line only, or on every line, with or without an empty row between. */
function continues({ rows, last, net }: Piece, next: DraftRow): boolean {
  if (next.row !== last.row + 1) return false;
  const [first] = rows;
  const differs = (field: DraftField): boolean =>
    has(next, field) && meaningOf(next, field) !== meaningOf(first, field);
  const isBalanced = rows.length >= 2 && net === 0n;
  if (differs("key")) return false;
  if (!isDated(next)) return !(isBalanced && differs("memo"));
  if (!isDated(last) || differs("date") || differs("memo") || differs("ref")) return false;
  const leansOnFirstMemo = !has(next, "memo") && has(first, "memo");
  return !isBalanced || leansOnFirstMemo;
}

function gather(
  rows: readonly DraftRow[],
  digits: number,
  goesOn: (piece: Piece, next: DraftRow) => boolean,
): Piece[] {
  const pieces: Piece[] = [];
  for (const row of rows) {
    const piece = pieces.at(-1);
    if (piece && goesOn(piece, row)) {
      piece.rows.push(row);
      piece.last = row;
      piece.net += netOf(row, digits);
    } else {
      pieces.push({ rows: [row], last: row, net: netOf(row, digits) });
    }
  }
  return pieces;
}

/** Runs of pieces that touch, and have one date on every line. Only their amounts can say where an entry ends. */
function runsOf(pieces: readonly Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    const run = runs.at(-1);
    const before = run?.at(-1)?.last;
    const [first] = piece.rows;
    const isAlike = before && isDated(before) && isDated(piece.last) && dayOf(before) === dayOf(first);
    if (run && isAlike && first.row === before.row + 1) run.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

/** For each of some amounts, how many from it on first add up to nothing, if any do. */
function lengthsToBalance(nets: readonly bigint[]): (number | undefined)[] {
  const lengths = Array<number | undefined>(nets.length);
  const startOfRest = new Map([[0n, nets.length]]);
  let rest = 0n;
  for (const [index, net] of [...nets.entries()].reverse()) {
    rest += net;
    const end = startOfRest.get(rest);
    lengths[index] = end && end - index;
    startOfRest.set(rest, index);
  }
  return lengths;
}

const rowsOf = (pieces: readonly Piece[]): DraftRow[] => pieces.flatMap(({ rows }) => rows);

/** An entry has one Ref and one Key. Gives whether so many rows from a first one have no more, without reading them again. */
function nameCheckOf(rows: readonly DraftRow[]): (first: DraftRow, count: number) => boolean {
  const most = new Map<DraftRow, number>();
  for (const field of ["ref", "key"] as const) {
    let next = { name: "", index: rows.length };
    let clash = rows.length;
    for (const [index, row] of [...rows.entries()].reverse()) {
      const name = meaningOf(row, field);
      if (name !== "" && name !== next.name) clash = next.index;
      if (name !== "") next = { name, index };
      most.set(row, Math.min(clash - index, most.get(row) ?? Infinity));
    }
  }
  return (first, count) => count <= (most.get(first) ?? 0);
}

/** How many entries the rows could be cut into at most, each with a debit and a credit. */
function mostEntriesIn(rows: readonly DraftRow[], digits: number): number {
  const sides = new Set<boolean>();
  let entries = 0;
  for (const net of rows.map((row) => netOf(row, digits))) {
    if (net !== 0n) sides.add(net > 0n);
    if (sides.size < 2) continue;
    entries++;
    sides.clear();
  }
  return entries;
}

const isOneSided = ({ rows }: Piece, digits: number): boolean => mostEntriesIn(rows, digits) === 0;

/** One side of two can't be meant for another entry, and the first row of a plain entry speaks for the rest. */
function unevenField(rows: DraftRows, isJoined: boolean): Doubt | undefined {
  if (rows.length <= 2) return undefined;
  const telling = isJoined ? rows : rows.slice(1);
  return ENTRY_FIELDS.find(
    (field) => telling.some((row) => has(row, field)) && !rows.every((row) => has(row, field)),
  );
}

/** A memo that ends one entry and begins the next makes one piece of both, so they are parted by their amounts. */
function entriesIn(pieces: readonly Piece[], digits: number): RowGroup[] {
  const holdsWholeEntry = pieces.some((piece) => piece.net === 0n && !isOneSided(piece, digits));
  return gather(rowsOf(pieces), digits, ({ net }, next) => net !== 0n || netOf(next, digits) === 0n).map(
    ({ rows }) => ({
      rows,
      doubt: holdsWholeEntry || mostEntriesIn(rows, digits) > 1 ? "amounts" : unevenField(rows, true),
    }),
  );
}

/** What is asked of a run again and again, worked out once so that a long one takes no longer than its rows. */
interface RunIndex {
  readonly sharesNames: (first: DraftRow, count: number) => boolean;
  /** The pieces from one on that balance together, and may be the lines of one entry. None if there aren't any. */
  readonly linesFrom: (index: number) => readonly Piece[];
}

function indexOf(run: readonly Piece[], digits: number): RunIndex {
  const rows = rowsOf(run);
  const sharesNames = nameCheckOf(rows);
  const pieceCounts = lengthsToBalance(run.map(({ net }) => net));
  const rowCounts = lengthsToBalance(rows.map((row) => netOf(row, digits)));
  const rowCountFrom = new Map(rows.map((row, index) => [row, rowCounts[index]]));
  let oneSided = 0;
  const oneSidedBefore = [0, ...run.map((piece) => (oneSided += Number(isOneSided(piece, digits))))];
  function linesFrom(index: number): readonly Piece[] {
    const [first, count = 1] = [run[index]?.rows[0], pieceCounts[index]];
    if (!first || count === 1 || !sharesNames(first, rowCountFrom.get(first) ?? 1)) return [];
    // Pieces that each have both sides under one memo are entries with mistakes, and not the lines of one.
    const lines = (oneSidedBefore[index + count] ?? 0) - (oneSidedBefore[index] ?? 0);
    return lines * 2 >= count ? run.slice(index, index + count) : [];
  }
  return { sharesNames, linesFrom };
}

/** Joins lines that have a memo each. Those that never balance stay together, to be refused as one entry. */
function joinRun(run: readonly Piece[], digits: number): RowGroup[] {
  const { sharesNames, linesFrom } = indexOf(run, digits);
  const groups: RowGroup[] = [];
  let loose: Piece["rows"] | undefined;
  let next = 0;
  for (const [index, piece] of run.entries()) {
    if (index < next) continue;
    const pieces = linesFrom(index);
    const joined = entriesIn(pieces, digits);
    if (joined.length > 0 && joined.every(({ rows }) => sharesNames(rows[0], rows.length))) {
      groups.push(...joined);
      next = index + pieces.length;
      loose = undefined;
    } else if (
      loose &&
      isOneSided(piece, digits) &&
      sharesNames(loose[0], loose.length + piece.rows.length)
    ) {
      loose.push(...piece.rows);
    } else {
      groups.push({ rows: piece.rows, doubt: unevenField(piece.rows, false) });
      loose = isOneSided(piece, digits) && piece.net !== 0n ? piece.rows : undefined;
    }
  }
  return groups;
}

/** The sheet's rows, gathered into entries. */
export function groupRows(rows: readonly DraftRow[], digits: number): RowGroup[] {
  return runsOf(gather(rows, digits, continues)).flatMap((run) => joinRun(run, digits));
}
