import { cellsOf, COLUMNS, isRow, RowReader, type Column, type Row } from "../../journal/row";
import type { DraftField, NewDraftRow } from "../../sheets/drafts-sheet";
import { draftRowsOf } from "../../tasks/repair/draft-rows";
import { tagsInData } from "../../tasks/repair/found-tags";
import { isDateCell, valueOf, type Cell, type Value } from "../../values/cell";
import { toSerial, type DateSystem } from "../../values/day";
import { isFields, parseJson } from "../../values/json";

/** A row of the Journal sheet that isn't as it was posted. */
export interface OddRow {
  /** On the sheet, from 0. */
  readonly row: number;
  readonly cells: readonly Cell[];
  /** The posted row that it was, or is a copy of. */
  readonly posted?: Row;
  /** That row is elsewhere on the sheet. */
  readonly isCopy: boolean;
}

/** A value that was typed over a cell of a posted row, and is no part of a new entry. */
export interface Edit {
  readonly posted: Row;
  readonly column: Column;
  readonly value: Value;
}

/** What someone put into the Journal that the books don't have. */
export interface TypedIn {
  /** For Drafts: a list for each block of rows that touch. */
  readonly blocks: readonly (readonly NewDraftRow[])[];
  readonly edits: readonly Edit[];
}

export interface JournalFacts {
  /** In sequence. */
  readonly posted: readonly Row[];
  /** Those of them that are missing or changed, by the row of the sheet that each goes back to. */
  readonly restored: ReadonlyMap<number, Row>;
  readonly dateSystem: DateSystem;
}

type Field = keyof Row;

interface Compared extends OddRow {
  readonly values: ReadonlyMap<Field, Value>;
  /** The fields that aren't as posted, with any that were cleared. */
  readonly changed: readonly Field[];
  /** Those of them that hold something. */
  readonly typed: readonly Field[];
}

/** The four things that make a line what it is. To change one is an edit, and to change more is to write another. */
const ESSENTIALS: readonly (readonly Field[])[] = [["date"], ["account"], ["debit", "credit"], ["memo"]];
const DETAILS: readonly Field[] = ["lineMemo", "ref", "project"];

/** Where the Journal's cells go on Drafts. */
type Mapping = Partial<Record<Field, DraftField>>;

const BY_HEADING: Mapping = {
  date: "date",
  account: "account",
  debit: "debit",
  credit: "credit",
  memo: "memo",
  lineMemo: "lineMemo",
  ref: "ref",
  project: "project",
};
/** Rows that were meant for Drafts fill the Journal's first five columns, which hold no amount. */
const AS_ON_DRAFTS: Mapping = {
  seq: "date",
  kind: "memo",
  entry: "account",
  date: "debit",
  account: "credit",
};

function postedValues(row: Row, dateSystem: DateSystem): Value[] {
  return cellsOf(row).map((cell) => (isDateCell(cell) ? toSerial(cell.day, dateSystem) : valueOf(cell)));
}

function compare(odd: OddRow, dateSystem: DateSystem): Compared {
  const before = odd.posted ? postedValues(odd.posted, dateSystem) : [];
  const values = new Map(COLUMNS.map(({ field }, column) => [field, valueOf(odd.cells[column])]));
  const changed = [...values]
    .filter(([, value], column) => String(value) !== String(before[column] ?? ""))
    .map(([field]) => field);
  return { ...odd, values, changed, typed: changed.filter((field) => values.get(field) !== "") };
}

const essentialsChanged = ({ changed }: Compared): number =>
  ESSENTIALS.filter((fields) => fields.some((field) => changed.includes(field))).length;

const isOverPosted = ({ posted, isCopy }: Compared): boolean => posted !== undefined && !isCopy;

function isNewLine(row: Compared): boolean {
  if (row.typed.length === 0) return false;
  return !row.posted || essentialsChanged(row) >= (row.isCopy ? 1 : 2);
}

function touchingRuns(rows: readonly Compared[]): Compared[][] {
  const blocks: Compared[][] = [];
  for (const row of rows) {
    const block = blocks.at(-1);
    if (block?.at(-1)?.row === row.row - 1) block.push(row);
    else blocks.push([row]);
  }
  return blocks;
}

/** The new lines of a block, and the lines that go with them though they are much like a posted one. */
function newLinesIn(block: readonly Compared[]): Compared[] {
  const lines = block.filter(isNewLine);
  const isPasteOver = lines.some(isOverPosted);
  const copied = new Set(lines.flatMap(({ posted, isCopy }) => (isCopy ? [posted?.entry] : [])));
  return block.filter(
    (row) =>
      isNewLine(row) || (row.isCopy ? copied.has(row.posted?.entry) : isPasteOver && row.changed.length > 0),
  );
}

function mappingFor(lines: readonly Compared[]): Mapping {
  const typed = new Set(lines.flatMap((line) => line.typed));
  const isAsOnDrafts =
    typed.has("seq") && typed.has("entry") && [...typed].every((field) => AS_ON_DRAFTS[field]);
  return isAsOnDrafts ? AS_ON_DRAFTS : BY_HEADING;
}

/** A copy of a posted row brings its tags along in Data. What a paste left standing there is the old line's. */
function tagsOf(line: Compared): NewDraftRow["dimensions"] {
  if (isOverPosted(line) && !line.typed.includes("data")) return undefined;
  const data = parseJson(String(line.values.get("data")));
  return isFields(data) ? tagsInData(data) : undefined;
}

/** What has no column on Drafts goes in its notes. */
function draftRowOf(line: Compared, mapping: Mapping): NewDraftRow {
  const { values, typed } = line;
  const draft: NewDraftRow = {};
  const notes: string[] = [];
  for (const { field, header } of COLUMNS) {
    const [value = "", target] = [values.get(field), mapping[field]];
    const isLeftOver = isOverPosted(line) && DETAILS.includes(field) && !typed.includes(field);
    if (target && !isLeftOver) draft[target] = value;
    else if (!typed.includes(field)) continue;
    else if (field === "accountName" && draft.account === "") draft.account = value;
    else if (field === "kind" && /adjusting|opening|revers/i.test(String(value))) draft.kind = value;
    else notes.push(`${header}: ${value}`);
  }
  return { ...draft, dimensions: tagsOf(line), note: notes.join("; ") };
}

/** Whole rows from another copy of the books say what they are, as typed ones don't. */
function fromAnotherJournal(
  lines: readonly Compared[],
  { posted, dateSystem }: JournalFacts,
): NewDraftRow[][] | undefined {
  const reader = new RowReader(dateSystem);
  const rows = lines.map(({ cells }) => reader.read(cells)).filter(isRow);
  const isForeign = rows.every(({ hash }, index) => hash !== "" && hash !== lines[index]?.posted?.hash);
  if (rows.length < lines.length || !isForeign) return undefined;
  const records = rows
    .filter(({ entry, memo }) => entry === "" && memo !== "")
    .map(({ memo }) => ({ note: `Not an entry, so do it again if it applies: ${memo}` }));
  return [...draftRowsOf(rows, posted), records].filter((block) => block.length > 0);
}

/** The posted entries whose rows a block lies on, or touches once they were cleared. The first line's comes first. */
function entriesUnder(block: readonly Compared[], { restored }: JournalFacts): number[] {
  const rows = [0, -1, 1].flatMap((step) => block.map(({ row }) => row + step));
  return rows.flatMap((row) => restored.get(row)?.entry || []);
}

/** A row that only holds a note is no line of an entry. */
function markedAsOver(draft: NewDraftRow, entry: number | "" | undefined): NewDraftRow {
  const isLine = Object.entries(draft).some(([field, cell]) => field !== "note" && (cell ?? "") !== "");
  if (!entry || !isLine) return draft;
  return { ...draft, kind: [draft.kind, `Pasted over entry ${entry}`].filter(Boolean).join(", ") };
}

/** Any line of a block that overwrote an entry may have been meant to replace it, so Drafts asks about them all. */
function draftBlocksOf(block: readonly Compared[], journal: JournalFacts): NewDraftRow[][] {
  const [overwritten] = entriesUnder(block, journal);
  return touchingRuns(newLinesIn(block)).flatMap((lines) => {
    const whole = fromAnotherJournal(lines, journal);
    if (whole) return whole.map((rows) => rows.map((draft) => markedAsOver(draft, overwritten)));
    const mapping = mappingFor(lines);
    const rowOf = (line: Compared): NewDraftRow =>
      markedAsOver(draftRowOf(line, mapping), journal.restored.get(line.row)?.entry || overwritten);
    return [lines.map(rowOf)];
  });
}

function editsOf({ posted, typed, values }: Compared): Edit[] {
  return COLUMNS.flatMap((column) =>
    posted && typed.includes(column.field) ? [{ posted, column, value: values.get(column.field) ?? "" }] : [],
  );
}

/** Tells what was typed or pasted from what belongs to the restored rows, even if their cells were moved about. */
export function findTypedIn(odd: readonly OddRow[], journal: JournalFacts): TypedIn {
  const { restored, dateSystem } = journal;
  const displaced = new Set(
    [...restored.values()].flatMap((row) => postedValues(row, dateSystem)).map(String),
  );
  const holdsNews = ({ typed, values, isCopy }: Compared): boolean =>
    typed.some((field) => isCopy || !displaced.has(String(values.get(field))));
  const rows = odd.map((row) => compare(row, dateSystem));
  const blocks = touchingRuns(rows).filter((block) => block.some(holdsNews));
  const rescued = new Set(blocks.flatMap(newLinesIn));
  return {
    blocks: blocks.flatMap((block) => draftBlocksOf(block, journal)),
    edits: rows.filter((row) => !rescued.has(row)).flatMap(editsOf),
  };
}
