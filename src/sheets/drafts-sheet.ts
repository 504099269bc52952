import type { Books } from "../books/books";
import type { Dimensions } from "../books/dimensions/model";
import type { Headed } from "../journal/locate";
import { columnName, valueOf, type Cell, type Formula, type OutputCell } from "../values/cell";
import { sameIgnoringCase } from "../values/text";
import { accountChoices } from "./accounts-sheet";
import { DIMENSION_COLUMN, headingOf, otherColumns, type HeadedGrid } from "./dimension-columns";
import type { ColumnLayout, DropDown, SheetLayout } from "./layout";
import { COLORS, DATE_FORMAT, HEADER, moneyFormat, QUIET, TITLE } from "./look";

const DRAFTS_NAME = "Drafts";

export const DRAFT_HEADERS = {
  date: "Date",
  memo: "Memo",
  account: "Account",
  debit: "Debit",
  credit: "Credit",
  note: "Notes (not posted)",
  lineMemo: "Line memo",
  ref: "Ref",
  project: "Project",
  party: "Party",
  method: "Paid by",
  kind: "Kind",
  key: "Key",
} as const;

export type DraftField = keyof typeof DRAFT_HEADERS;

export const DRAFT_FIELDS = Object.keys(DRAFT_HEADERS) as DraftField[];

/** The sheet can do without its notes. */
export const NEEDED_FIELDS = DRAFT_FIELDS.filter((field) => field !== "note");

/** A row to put on Drafts. */
export type NewDraftRow = Partial<Record<DraftField, OutputCell>> & { dimensions?: Dimensions };

/** The dimensions that the entries are tagged with. */
export function dimensionsIn(entries: readonly (readonly NewDraftRow[])[]): string[] {
  return [...new Set(entries.flat().flatMap(({ dimensions = {} }) => Object.keys(dimensions)))];
}

/** Under Kind, it holds an entry back until the user has checked its lines. */
export const MAYBE_INCOMPLETE = "May be incomplete";

const MARK = "Drafts for Witness Books";
const GUIDE =
  "Type or paste entries below, a row for each line, with an empty row between entries. Drafts, in the Witness Books pane, says whether each is ready.";
/** An earlier version wrote each entry's status where the notes now are, and said this above it. */
const EARLIER = {
  heading: "Status",
  guide: "Type or paste entries below, a row for each line. A date or an empty row starts the next entry.",
};
/** No dimension's column may be headed as one of these. */
export const OWN_HEADINGS = [...Object.values(DRAFT_HEADERS), EARLIER.heading];
const HEADER_ROW = 2;
const ROWS_WITH_DROP_DOWN = 5_000;

export function isDraftsSheet({ rows }: Headed): boolean {
  return rows.some((cells) => cells.includes(MARK));
}

/** Where things are on the sheet. Users may move its columns, and add their own. */
export interface DraftsGrid extends HeadedGrid {
  /** That of the notes is -1 when the sheet has none. */
  readonly columns: Readonly<Record<DraftField, number>>;
  /** Whether the notes' column is still an earlier version's Status, which nothing keeps up to date. */
  readonly hasStatusColumn: boolean;
}

function gridOf(header: readonly Cell[], row: number, isEarlier = false): DraftsGrid {
  const columnOf = (heading: string): number =>
    header.findIndex((cell) => sameIgnoringCase(String(valueOf(cell)).trim(), heading));
  const places = DRAFT_FIELDS.map((field) => [field, columnOf(DRAFT_HEADERS[field])]);
  const columns = Object.fromEntries(places) as Record<DraftField, number>;
  const status = isEarlier && columns.note < 0 ? columnOf(EARLIER.heading) : -1;
  return {
    firstRow: row + 1,
    columns: status < 0 ? columns : { ...columns, note: status },
    hasStatusColumn: status >= 0,
    others: otherColumns(header, [...Object.values(columns), status]),
  };
}

/** Undefined when no row has all the headings. */
export function findDraftsGrid(rows: readonly (readonly Cell[])[]): DraftsGrid | undefined {
  const hasAll = ({ columns }: DraftsGrid): boolean => NEEDED_FIELDS.every((field) => columns[field] >= 0);
  const top = rows.slice(0, 50);
  // On any other sheet, a column headed Status is the user's own.
  const isEarlier = top.some((cells) => cells.includes(EARLIER.guide));
  return top.map((header, row) => gridOf(header, row, isEarlier)).find(hasAll);
}

/** The sheet's cells with an earlier version's Status column emptied, and headed for notes. */
export function withoutStatuses(rows: readonly (readonly Cell[])[], grid: DraftsGrid): Cell[][] {
  return rows.map((cells, row) =>
    cells.map((cell, column) => {
      if (cell === EARLIER.guide) return GUIDE;
      if (column !== grid.columns.note || row < grid.firstRow - 1) return cell;
      return row < grid.firstRow ? DRAFT_HEADERS.note : "";
    }),
  );
}

export function accountDropDown(books: Books, grid: DraftsGrid, accountsSheetName: string): DropDown {
  return {
    area: { row: grid.firstRow, column: grid.columns.account, rows: ROWS_WITH_DROP_DOWN, columns: 1 },
    choices: accountChoices(books, accountsSheetName),
  };
}

/**
 * Says so while the sheet's debits and credits differ, without the add-in and without a write. It is silent when an
 * amount is text, which SUM would pass over.
 */
function balanceWarning(digits: number): Formula {
  const [debits, credits] = (["debit", "credit"] as const).map((side) => {
    const letter = columnName(DRAFT_FIELDS.indexOf(side));
    return `${letter}:${letter}`;
  });
  const difference = `ROUND(SUM(${debits})-SUM(${credits}),${digits})`;
  const hasText = `COUNTIF(${debits},"?*")+COUNTIF(${credits},"?*")>2`;
  const warning = `IF(${difference}>0,"Debits exceed credits by ","Credits exceed debits by ")&FIXED(ABS(${difference}),${digits})`;
  return { formula: `=IFERROR(IF(OR(${difference}=0,${hasText}),"",${warning}),"")`, value: "" };
}

export function draftsSheet(
  books: Books,
  accountsSheetName: string,
  entries: readonly (readonly NewDraftRow[])[] = [],
): SheetLayout {
  const money: ColumnLayout = { width: 14, style: { numberFormat: moneyFormat(books.company.digits) } };
  const layouts: Record<DraftField, ColumnLayout> = {
    date: { width: 12, style: { numberFormat: DATE_FORMAT, align: "left" } },
    memo: { width: 28 },
    account: { width: 30, style: { align: "left" } },
    debit: money,
    credit: money,
    note: { width: 24, style: { fill: COLORS.wash, color: COLORS.ink } },
    lineMemo: { width: 24 },
    ref: { width: 12, style: { align: "left" } },
    project: { width: 12 },
    party: { width: 22 },
    method: { width: 14 },
    kind: { width: 12 },
    key: { width: 12, style: QUIET },
  };
  const names = [...new Set([...books.dimensions.keys(), ...dimensionsIn(entries)])];
  const headers = [
    ...Object.values(DRAFT_HEADERS),
    ...names.map((name) => headingOf(books, name, OWN_HEADINGS)),
  ];
  const cellsOf = (cells: NewDraftRow): OutputCell[] => {
    const tags = new Map(Object.entries(cells.dimensions ?? {}));
    return [...DRAFT_FIELDS.map((field) => cells[field] ?? ""), ...names.map((name) => tags.get(name) ?? "")];
  };
  const columns = headers.length;
  const rows = entries.flatMap((lines): NewDraftRow[] => [...lines, {}]);
  const warningColumn = DRAFT_FIELDS.indexOf("note");
  const title = [MARK, ...Array<string>(warningColumn - 1).fill(""), balanceWarning(books.company.digits)];
  return {
    name: DRAFTS_NAME,
    columns: [...DRAFT_FIELDS.map((field) => layouts[field]), ...names.map(() => DIMENSION_COLUMN)],
    rows: [title, [GUIDE], headers, ...rows.map(cellsOf)],
    styles: [
      { area: { row: 0, column: 0, rows: HEADER_ROW, columns }, style: { fill: COLORS.white } },
      { area: { row: 0, column: 0, rows: 1, columns: 1 }, style: TITLE },
      {
        area: { row: 0, column: warningColumn, rows: 1, columns: 1 },
        style: { bold: true, color: COLORS.alarm },
      },
      { area: { row: 1, column: 0, rows: 1, columns: 1 }, style: QUIET },
      { area: { row: HEADER_ROW, column: 0, rows: 1, columns }, style: HEADER },
      {
        area: { row: HEADER_ROW, column: DRAFT_FIELDS.indexOf("debit"), rows: 1, columns: 2 },
        style: { align: "right" },
      },
    ],
    frozenRows: HEADER_ROW + 1,
    dropDowns: [accountDropDown(books, gridOf(headers, HEADER_ROW), accountsSheetName)],
  };
}
