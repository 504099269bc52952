import { JOURNAL_NAME } from "../journal/locate";
import { cellsOf, COLUMNS, HEADERS, type Row } from "../journal/row";
import type { Area } from "../values/cell";
import type { ColumnLayout, SheetLayout } from "./layout";
import { DATE_FORMAT, HEADER, moneyFormat, QUIET } from "./look";

function columnLayouts(digits: number): Record<keyof Row, ColumnLayout> {
  const money: ColumnLayout = { width: 16, style: { numberFormat: moneyFormat(digits) } };
  return {
    seq: { width: 8, style: QUIET },
    kind: { width: 14, style: { indent: 1, align: "left" } },
    entry: { width: 8 },
    date: { width: 12, style: { numberFormat: DATE_FORMAT, align: "center" } },
    account: { width: 14 },
    accountName: { width: 28 },
    debit: money,
    credit: money,
    memo: { width: 48 },
    lineMemo: { width: 24 },
    ref: { width: 12 },
    project: { width: 12 },
    accountId: { width: 13, style: { ...QUIET, align: "center" } },
    recorded: { width: 21, style: QUIET },
    by: { width: 14, style: QUIET },
    data: { width: 24, style: QUIET },
    end: { width: 7, style: QUIET },
    salt: { width: 10, style: QUIET },
    hash: { width: 70, style: QUIET },
  };
}

/** The last line of the last entry, since sign-offs and the like may follow it. Without one, the last row. */
export function latestEntryIndex(rows: readonly Row[]): number {
  const index = rows.findLastIndex(({ entry }) => entry !== "");
  return index < 0 ? rows.length - 1 : index;
}

/**
 * What is selected to bring a row into view: its Seq, Kind and Entry. People seldom select just those, so the add-in
 * can tell this from a place of their own choosing, even after the workbook was saved and opened again.
 */
export function latestRowArea(row: number): Area {
  return { row, column: 0, rows: 1, columns: 3 };
}

export function journalSheet(rows: readonly Row[], digits: number): SheetLayout {
  const layouts = columnLayouts(digits);
  return {
    name: JOURNAL_NAME,
    columns: COLUMNS.map(({ field }) => layouts[field]),
    rows: [HEADERS, ...rows.map(cellsOf)],
    styles: [{ area: { row: 0, column: 0, rows: 1, columns: COLUMNS.length }, style: HEADER }],
    frozenRows: 1,
    opensAt: latestRowArea(latestEntryIndex(rows) + 1),
    filter: true,
    protect: true,
    print: { landscape: true, titleRows: 1, footer: JOURNAL_NAME },
  };
}
