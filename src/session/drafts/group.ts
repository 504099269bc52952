import type { DraftField } from "../../sheets/drafts-sheet";
import { netOf, textOf, type DraftRow, type DraftRows } from "./read";

/** The rows that are read as one entry. */
export interface RowGroup {
  readonly rows: DraftRows;
  /** They could as well be several entries whose errors cancel, so the user is asked. */
  readonly isDoubtful: boolean;
}

/** Rows that plainly belong together, with their debits less credits. */
interface Piece {
  readonly rows: [DraftRow, ...DraftRow[]];
  last: DraftRow;
  net: bigint;
}

const isDated = ({ day }: DraftRow): boolean => day.kind !== "blank";
const has = ({ values }: DraftRow, field: DraftField): boolean => textOf(values[field]) !== "";

/** People put the date on an entry's first line only, or on every line, with or without an empty row between. */
function continues({ rows, last, net }: Piece, next: DraftRow): boolean {
  if (next.row !== last.row + 1) return false;
  const [first] = rows;
  const differs = (field: DraftField): boolean =>
    has(next, field) && next.values[field] !== first.values[field];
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

const dayOf = ({ day, values }: DraftRow): string => (day.kind === "day" ? day.day : textOf(values.date));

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

/** For each piece of a run, the count of pieces from it that first balance together, if any do. */
function lengthsToBalance(run: readonly Piece[]): (number | undefined)[] {
  const lengths: (number | undefined)[] = [];
  const startOfRest = new Map([[0n, run.length]]);
  let rest = 0n;
  for (const [index, { net }] of [...run.entries()].reverse()) {
    rest += net;
    const end = startOfRest.get(rest);
    lengths[index] = end && end - index;
    startOfRest.set(rest, index);
  }
  return lengths;
}

const rowsOf = (pieces: readonly Piece[]): DraftRow[] => pieces.flatMap(({ rows }) => rows);

/** An entry has one Ref and one Key. */
function sharesNames(rows: readonly DraftRow[]): boolean {
  return (["ref", "key"] as const).every(
    (field) => new Set(rows.map(({ values }) => textOf(values[field])).filter(Boolean)).size < 2,
  );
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

/** Pieces that each have both sides under one memo are entries with mistakes, and not the lines of one. */
function areLinesOfOneEntry(pieces: readonly Piece[], digits: number): boolean {
  const oneSided = pieces.filter((piece) => isOneSided(piece, digits));
  return oneSided.length * 2 >= pieces.length;
}

/** A memo that ends one entry and begins the next makes one piece of both, so they are parted by their amounts. */
function entriesIn(pieces: readonly Piece[], digits: number): RowGroup[] {
  const holdsWholeEntry = pieces.some((piece) => piece.net === 0n && !isOneSided(piece, digits));
  return gather(rowsOf(pieces), digits, ({ net }, next) => net !== 0n || netOf(next, digits) === 0n).map(
    ({ rows }) => ({ rows, isDoubtful: holdsWholeEntry || mostEntriesIn(rows, digits) > 1 }),
  );
}

/** Joins lines that have a memo each. Those that never balance stay together, to be refused as one entry. */
function joinRun(run: readonly Piece[], digits: number): RowGroup[] {
  const lengths = lengthsToBalance(run);
  const groups: RowGroup[] = [];
  let loose: Piece["rows"] | undefined;
  let next = 0;
  for (const [index, piece] of run.entries()) {
    if (index < next) continue;
    const pieces = run.slice(index, index + (lengths[index] ?? 1));
    const joined = pieces.length > 1 && areLinesOfOneEntry(pieces, digits) ? entriesIn(pieces, digits) : [];
    if (joined.length > 0 && joined.every(({ rows }) => sharesNames(rows))) {
      groups.push(...joined);
      next = index + pieces.length;
      loose = undefined;
    } else if (loose && isOneSided(piece, digits) && sharesNames([...loose, ...piece.rows])) {
      loose.push(...piece.rows);
    } else {
      groups.push({ rows: piece.rows, isDoubtful: false });
      loose = isOneSided(piece, digits) && piece.net !== 0n ? piece.rows : undefined;
    }
  }
  return groups;
}

/** The sheet's rows, gathered into entries. */
export function groupRows(rows: readonly DraftRow[], digits: number): RowGroup[] {
  return runsOf(gather(rows, digits, continues)).flatMap((run) => joinRun(run, digits));
}
