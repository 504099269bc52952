import type { Books } from "../../books/books";
import { labelOf } from "../../books/chart/model";
import type { SheetInfo, Workbook } from "../../excel/workbook";
import type { BudgetGrid } from "../../interchange/budget/read";
import { isBudgetSheet } from "../../sheets/budget-mark";
import { budgetSheet } from "../../sheets/budget-sheet";
import { blocksOf } from "../blocks";
import type { PlacedRow } from "./place-rows";
import { sheetContents, type NewBudgetSheet } from "./sheet-contents";

export async function findBudgetSheets(workbook: Workbook): Promise<SheetInfo[]> {
  return (await workbook.sheets()).filter(({ name, corner }) => isBudgetSheet({ name, rows: corner }));
}

/** Always a new sheet, since an earlier one may hold the user's formulas. Gives its id. */
export async function drawBudgetSheet(
  workbook: Workbook,
  books: Books,
  asked: NewBudgetSheet,
): Promise<string> {
  const sheetId = await workbook.draw(budgetSheet(books, sheetContents(books, asked)));
  await workbook.show(sheetId);
  return sheetId;
}

/** Names on a Budget sheet the accounts that were chosen in the pane, so that they aren't asked for again. */
export async function writeChosenAccounts(
  workbook: Workbook,
  sheetId: string,
  { layout }: BudgetGrid,
  rows: readonly PlacedRow[],
): Promise<void> {
  const [column = 0] = layout.labelColumns;
  const changes = rows.flatMap(({ row, account, doubt }) =>
    account && doubt ? [{ row: row.row, column, cell: labelOf(account) }] : [],
  );
  if (changes.length > 0) await workbook.write(blocksOf(sheetId, changes));
}
