import type { Books } from "../../books/books";
import { WorkbookError, type SheetInfo, type Workbook } from "../../excel/workbook";
import {
  findRulesGrid,
  isRulesSheet,
  RULE_HEADERS,
  ruleDropDowns,
  type RulesGrid,
} from "../../sheets/rules-sheet";
import type { Cell } from "../../values/cell";
import { readSheet } from "../blocks";
import { findOwnSheets } from "../own-sheets";
import { writeDimensionHeadings } from "../typed-tags";

export interface RulesSheet {
  readonly sheet: SheetInfo;
  readonly grid: RulesGrid;
  readonly cells: readonly (readonly Cell[])[];
}

const NO_HEADINGS = `The Bank rules sheet has lost a heading. Its header row needs: ${Object.values(RULE_HEADERS).join(", ")}.`;

function rulesSheetIn(sheets: readonly SheetInfo[]): SheetInfo | undefined {
  return sheets.find(({ name, corner }) => isRulesSheet({ name, rows: corner }));
}

export async function findRulesSheet(workbook: Workbook): Promise<RulesSheet | undefined> {
  const sheet = rulesSheetIn(await workbook.sheets());
  if (!sheet) return undefined;
  const cells = await readSheet(workbook, sheet, sheet.columns);
  const grid = findRulesGrid(cells);
  if (!grid) throw new WorkbookError(NO_HEADINGS);
  return { sheet, grid, cells };
}

/** Brings the sheet's lists of accounts up to the chart, if the workbook has the sheet. */
export async function refreshRuleDropDowns(workbook: Workbook, books: Books): Promise<void> {
  const { all, accounts } = await findOwnSheets(workbook);
  const sheet = rulesSheetIn(all);
  const grid = sheet && findRulesGrid(sheet.corner);
  if (!grid || !accounts) return;
  for (const dropDown of ruleDropDowns(books, grid, accounts.name)) {
    await workbook.setDropDown(sheet.id, dropDown);
  }
}

/** Gives each dimension a column under its present name, if the workbook has the sheet. */
export async function addRuleColumns(workbook: Workbook, books: Books): Promise<void> {
  const found = await findRulesSheet(workbook);
  if (!found) return;
  const { sheet, grid } = found;
  const typed = { sheetId: sheet.id, grid, ownHeadings: Object.values(RULE_HEADERS), width: sheet.columns };
  await writeDimensionHeadings(workbook, books, typed, books.dimensions.keys());
}
