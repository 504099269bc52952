import { Chain } from "../../journal/chain";
import { cellsOf, COLUMNS, HEADERS, isBlank, isRow, isSameRow, RowReader, type Row } from "../../journal/row";
import { portableSha256 } from "../../journal/sha256";
import type { Cell, OutputCell } from "../../values/cell";
import type { DateSystem } from "../../values/day";
import type { CellChange } from "../blocks";
import { postedRowFinder, type PostedRowFinder } from "./posted-row-finder";
import { findTypedIn, type OddRow, type TypedIn } from "./typed-in";

/** How to bring an edited Journal sheet back to the rows that were posted. Rows count from 0. */
export interface RestorePlan {
  /** Empty rows to insert, from the bottom up, so that a user's own columns stay beside their rows. */
  readonly insertions: readonly { readonly row: number; readonly count: number }[];
  /** To be written after the insertions. */
  readonly changes: readonly CellChange[];
  readonly restored: readonly Row[];
  readonly typedIn: TypedIn;
}

/** A place on the sheet: it holds a posted row unchanged, or else something else or nothing. */
interface Slot {
  readonly posted?: Row;
  readonly cells: readonly Cell[];
}

const EMPTY_SLOT: Slot = { cells: [] };

/** The posted rows, and any that chain on after them, which a co-author has just posted. */
function withLaterRows(posted: readonly Row[], found: readonly Row[]): Row[] {
  const rows = [...posted];
  const chain = new Chain(portableSha256);
  for (const row of found.filter(({ seq }) => seq > posted.length).sort((a, b) => a.seq - b.seq)) {
    const follows = row.seq === rows.length + 1 && row.hash === chain.hashOf(rows.at(-1)?.hash ?? "", row);
    if (follows) rows.push(row);
  }
  return rows;
}

/** Of two copies of a row, the one in its own place is the original. */
function slotsOf(
  body: readonly (readonly Cell[])[],
  read: readonly (Row | undefined)[],
  rows: Row[],
): Slot[] {
  const placeOf = new Map<number, number>();
  read.forEach((row, place) => {
    const isPosted = row && isSameRow(row, rows[row.seq - 1]);
    if (isPosted && (!placeOf.has(row.seq) || place === row.seq - 1)) placeOf.set(row.seq, place);
  });
  return body.map((cells, place) => {
    const row = read[place];
    return row && placeOf.get(row.seq) === place ? { posted: row, cells } : { cells };
  });
}

/** On a sheet in sequence, opens as much room before each row as the rows missing there need. */
function makeRoom(slots: readonly Slot[]): { slots: Slot[]; insertions: RestorePlan["insertions"] } {
  const roomy: Slot[] = [];
  const insertions: { row: number; count: number }[] = [];
  let previous = { seq: 0, place: -1 };
  for (const [place, slot] of slots.entries()) {
    if (slot.posted) {
      if (slot.posted.seq < previous.seq) return { slots: [...slots], insertions: [] };
      const count = slot.posted.seq - previous.seq - (place - previous.place);
      if (count > 0) insertions.unshift({ row: place + 1, count });
      for (let added = 0; added < count; added++) roomy.push(EMPTY_SLOT);
      previous = { seq: slot.posted.seq, place };
    }
    roomy.push(slot);
  }
  return { slots: roomy, insertions };
}

/** Gives each missing row the slot that has what is left of it, else the one after the row before it, else any. */
function assignSlots(
  slots: readonly Slot[],
  missing: readonly Row[],
  find: PostedRowFinder,
): Map<number, Row> {
  const placeOf = new Map<Row | undefined, number>();
  slots.forEach(({ posted, cells }, place) => {
    const row = posted ? undefined : find(cells);
    if (row && !placeOf.has(row)) placeOf.set(row, place);
  });
  const placeOfSeq = new Map(
    slots.flatMap(({ posted }, place) => (posted ? [[posted.seq, place] as const] : [])),
  );
  const assigned = new Map<number, Row>();
  for (const row of missing) {
    const place = placeOf.get(row);
    if (place === undefined) continue;
    assigned.set(place, row);
    placeOfSeq.set(row.seq, place);
  }
  const isFree = (place: number): boolean => !slots[place]?.posted && !assigned.has(place);
  let anyFree = 0;
  for (const row of missing.filter((one) => !placeOf.has(one))) {
    while (!isFree(anyFree)) anyFree++;
    const afterPrevious = (placeOfSeq.get(row.seq - 1) ?? -1) + 1;
    const place = isFree(afterPrevious) ? afterPrevious : anyFree;
    assigned.set(place, row);
    placeOfSeq.set(row.seq, place);
  }
  return assigned;
}

export function rowChanges(row: number, cells: readonly OutputCell[]): CellChange[] {
  return COLUMNS.map((_, column) => ({ row, column, cell: cells[column] ?? "" }));
}

export function planRestore(
  sheet: readonly (readonly Cell[])[],
  posted: readonly Row[],
  dateSystem: DateSystem,
): RestorePlan {
  const [header = [], ...body] = sheet;
  const reader = new RowReader(dateSystem);
  const read = body.map((cells) => reader.read(cells)).map((row) => (isRow(row) ? row : undefined));
  const rows = withLaterRows(
    posted,
    read.filter((row) => row !== undefined),
  );
  const { slots, insertions } = makeRoom(slotsOf(body, read, rows));
  const present = new Set(slots.map((slot) => slot.posted?.seq));
  const restored = rows.filter((row) => !present.has(row.seq));
  const find = postedRowFinder(rows);
  const assigned = assignSlots(slots, restored, find);
  const odd = slots.flatMap(({ posted, cells }, place): OddRow[] => {
    if (posted || isBlank(cells)) return [];
    const was = find(cells);
    return [{ row: place + 1, cells, posted: was, isCopy: was !== undefined && assigned.get(place) !== was }];
  });
  const restoredAt = new Map([...assigned].map(([place, row]) => [place + 1, row]));
  const strays = odd.filter(({ row }) => !restoredAt.has(row));
  const isHeaderWhole = HEADERS.every((text, column) => header[column] === text);
  return {
    insertions,
    changes: [
      ...(isHeaderWhole ? [] : rowChanges(0, HEADERS)),
      ...[...restoredAt].flatMap(([row, posted]) => rowChanges(row, cellsOf(posted))),
      ...strays.flatMap(({ row }) => rowChanges(row, [])),
    ],
    restored,
    typedIn: findTypedIn(odd, { posted: rows, restored: restoredAt, dateSystem }),
  };
}
