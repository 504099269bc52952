import type { Books } from "../books/books";
import type { Headed } from "../journal/locate";
import { valueOf, type Cell } from "../values/cell";
import { sameIgnoringCase } from "../values/text";
import { accountChoices } from "./accounts-sheet";
import { DIMENSION_COLUMN, dimensionHeadings, otherColumns, type HeadedGrid } from "./dimension-columns";
import type { ColumnLayout, DropDown, SheetLayout } from "./layout";
import { COLORS, HEADER, QUIET, TITLE } from "./look";

export const RULE_HEADERS = {
  contains: "Description contains",
  account: "Account",
  direction: "Money in or out",
  onlyFor: "Only for bank account",
} as const;

export type RuleField = keyof typeof RULE_HEADERS;

const MARK = "Bank rules for Witness Books";
const GUIDE =
  "A bank line goes to the account of the first rule that fits it. Only the first two columns must be filled in.";
const HEADER_ROW = 2;
const ROWS_WITH_DROP_DOWN = 1_000;

export function isRulesSheet({ rows }: Headed): boolean {
  return rows.some((cells) => cells.includes(MARK));
}

/** Where things are on the sheet. Users may move its columns, and add their own. */
export interface RulesGrid extends HeadedGrid {
  readonly columns: Readonly<Record<RuleField, number>>;
}

function gridOf(header: readonly Cell[], row: number): RulesGrid {
  const at = (field: RuleField): number =>
    header.findIndex((cell) => sameIgnoringCase(String(valueOf(cell)).trim(), RULE_HEADERS[field]));
  const columns = {
    contains: at("contains"),
    account: at("account"),
    direction: at("direction"),
    onlyFor: at("onlyFor"),
  };
  return { firstRow: row + 1, columns, others: otherColumns(header, Object.values(columns)) };
}

/** Undefined when no row has all the headings. */
export function findRulesGrid(rows: readonly (readonly Cell[])[]): RulesGrid | undefined {
  return rows.map(gridOf).find(({ columns }) => Object.values(columns).every((column) => column >= 0));
}

export function ruleDropDowns(
  books: Books,
  { firstRow, columns }: RulesGrid,
  accountsSheetName: string,
): DropDown[] {
  return [columns.account, columns.onlyFor].map((column) => ({
    area: { row: firstRow, column, rows: ROWS_WITH_DROP_DOWN, columns: 1 },
    choices: accountChoices(books, accountsSheetName),
  }));
}

export function rulesSheet(books: Books): SheetLayout {
  const dimensions = dimensionHeadings(books, Object.values(RULE_HEADERS));
  const headers = [...Object.values(RULE_HEADERS), ...dimensions];
  const columns = headers.length;
  return {
    name: "Bank rules",
    columns: [
      ...[34, 34, 18, 30].map((width): ColumnLayout => ({ width, style: { align: "left" } })),
      ...dimensions.map(() => DIMENSION_COLUMN),
    ],
    rows: [[MARK], [GUIDE], headers],
    styles: [
      { area: { row: 0, column: 0, rows: HEADER_ROW, columns }, style: { fill: COLORS.white } },
      { area: { row: 0, column: 0, rows: 1, columns: 1 }, style: TITLE },
      { area: { row: 1, column: 0, rows: 1, columns: 1 }, style: QUIET },
      { area: { row: HEADER_ROW, column: 0, rows: 1, columns }, style: HEADER },
    ],
    frozenRows: HEADER_ROW + 1,
  };
}
