import { checkpointText, type Checkpoint } from "../journal/checkpoint";
import { BOOKS_NAME, JOURNAL_NAME, locate, type Headed } from "../journal/locate";
import { columnOf, type Row } from "../journal/row";
import { columnName, type Formula } from "../values/cell";
import { partsOf, type Day } from "../values/day";
import { CHECKPOINT_ROW } from "./books-sheet";
import type { SheetLayout, Style } from "./layout";
import { COLORS } from "./look";
import { HEADING_HEIGHT } from "./report-frame";
import type { StatementStamp } from "./report-stamp";

/** From 0: the empty row under the heading, which is frozen and is printed on every page. */
export const STALE_WARNING_ROW = HEADING_HEIGHT;
/** Short enough for the narrowest statement. */
export const STALE_WARNING = "May be out of date: the books have changed since this was made.";
export const STALE_WARNING_STYLE: Style = { bold: true, color: COLORS.alarm };

// Verifying allows just one formula for each stamp, so a change to either list would fail sheets already made.

/** The reports that rest on the chart and the entries through their last day alone. A later entry can change others. */
export const LEDGER_REPORTS: readonly string[] = [
  "balance-sheet",
  "balance-sheet-comparison",
  "profit-and-loss",
  "profit-and-loss-by-month",
  "profit-and-loss-comparison",
  "profit-and-loss-prior-year",
  "trial-balance",
  "general-ledger",
  "general-journal",
  "cash-flow",
  "balance-sheet-by-month",
  "trailing-twelve-months",
  "shareholders-equity",
];

/** The everyday records that change none of those. An entry that one of them posts has dated rows of its own. */
export const ROUTINE_KINDS: readonly string[] = [
  "continued",
  "addParty",
  "invoice",
  "bill",
  "pay",
  "runPayroll",
  "runRecurring",
  "runSchedules",
  "depreciate",
  "attachReceipt",
  "rememberBankFile",
  "matchBankLines",
  "reconcile",
  "tickChecklistItem",
  "signOff",
  "lock",
  "sign",
];

type MadeAs = Pick<StatementStamp, "request" | "checkpoint">;

/** The names that a workbook's Books and Journal tabs go by. */
export interface OwnTabs {
  readonly books: string;
  readonly journal: string;
}

export function ownTabsOf(sheets: readonly Headed[]): OwnTabs {
  const { books, journal } = locate(sheets);
  return { books: books?.name ?? BOOKS_NAME, journal: journal?.name ?? JOURNAL_NAME };
}

const onTab = (tab: string, cells: string): string => `'${tab.replaceAll("'", "''")}'!${cells}`;

export const checkpointCell = ({ books }: OwnTabs): string => onTab(books, `$B$${CHECKPOINT_ROW + 1}`);

/**
 * True while the Journal goes on from the checkpoint with nothing but rows that can't change the report. It reads
 * only those rows, and by INDEX, which Excel doesn't rewrite when a row is inserted. It looks for each row in the
 * place where it was posted, so sorting the Journal can only make it false.
 */
function onlyLaterRows(checkpoint: Checkpoint, to: Day, tabs: OwnTabs): string {
  const cell = (field: keyof Row, sheetRow: number | string): string => {
    const letter = columnName(columnOf(field));
    return `INDEX(${onTab(tabs.journal, `$${letter}:$${letter}`)},${sheetRow})`;
  };
  const now = checkpointCell(tabs);
  const rowsNow = `VALUE(MID(${now},4,FIND("-",${now},4)-4))`;
  const since = (field: keyof Row): string =>
    `${cell(field, checkpoint.rows + 2)}:${cell(field, `${rowsNow}+1`)}`;
  const countSince = (field: keyof Row, criterion: string): string =>
    `COUNTIFS(${since("seq")},">${checkpoint.rows}",${since(field)},${criterion})`;

  const { year, month, day } = partsOf(to);
  const laterLines = countSince("date", `">"&DATE(${year},${month},${day})`);
  const kinds = ROUTINE_KINDS.map((kind) => `"${kind}"`).join(",");
  const routine = `SUMPRODUCT(${countSince("kind", `{${kinds}}`)})`;
  const goesOn = `${cell("hash", checkpoint.rows + 1)}="${checkpoint.hash}"`;
  return `IFERROR(AND(${goesOn},${laterLines}+${routine}=${rowsNow}-${checkpoint.rows}),0)`;
}

/**
 * A native formula that shows nothing while a statement's figures can't have changed, and the warning once they
 * may have. So the sheet tells of its age without the add-in, which never has to write to it.
 */
export function staleWarningCell({ request: { name, to }, checkpoint }: MadeAs, tabs: OwnTabs): Formula {
  const warning = `"${STALE_WARNING}"`;
  const ifMovedOn =
    to && LEDGER_REPORTS.includes(name)
      ? `IF(${onlyLaterRows(checkpoint, to, tabs)},"",${warning})`
      : warning;
  const isCurrent = `${checkpointCell(tabs)}="${checkpointText(checkpoint)}"`;
  return { formula: `=IF(${isCurrent},"",${ifMovedOn})`, value: "" };
}

/** A statement for a workbook that goes on taking postings. */
export function withStaleWarning(statement: SheetLayout, made: MadeAs, tabs: OwnTabs): SheetLayout {
  const area = { row: STALE_WARNING_ROW, column: 0, rows: 1, columns: 1 };
  return {
    ...statement,
    rows: statement.rows.with(STALE_WARNING_ROW, [staleWarningCell(made, tabs)]),
    styles: [...statement.styles, { area, style: STALE_WARNING_STYLE }],
  };
}
