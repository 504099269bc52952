import type { SheetInfo, Workbook } from "../excel/workbook";
import type { Checkpoint } from "../journal/checkpoint";
import type { Tip } from "../journal/tip";
import { atLayout, latestLayout } from "../reports/layouts";
import {
  ACCOUNTS_NAME,
  accountsStamp,
  accountsSheet,
  EARLIER_ACCOUNTS_LAYOUTS,
  STAMP_ROW,
} from "../sheets/accounts-sheet";
import { accountDropDown, draftsSheet, findDraftsGrid } from "../sheets/drafts-sheet";
import type { Cell } from "../values/cell";
import { refreshRuleDropDowns } from "./bank/rules-upkeep";
import { readSheet, showsLayout } from "./blocks";
import { findOwnSheets } from "./own-sheets";

/** Gives the sheet's name, which isn't "Accounts" when the user has a sheet of that name. */
async function drawAccounts(workbook: Workbook, tip: Tip, existing?: SheetInfo): Promise<string> {
  await workbook.draw(accountsSheet(tip), existing?.id);
  return (existing ?? (await findOwnSheets(workbook)).accounts)?.name ?? ACCOUNTS_NAME;
}

/** Draws the Accounts sheet afresh, whatever was done to it. */
export async function restoreAccounts(workbook: Workbook, tip: Tip, sheetId: string): Promise<void> {
  await workbook.removeDrawings(sheetId);
  await workbook.draw(accountsSheet(tip), sheetId);
}

/** An earlier layout will do, so that opening the books after an update writes nothing. */
function showsChart(cells: readonly (readonly Cell[])[], tip: Tip, layout: number): boolean {
  const isKnown = layout >= 1 && layout <= latestLayout(EARLIER_ACCOUNTS_LAYOUTS);
  const books = atLayout(tip.books, EARLIER_ACCOUNTS_LAYOUTS, layout);
  return isKnown && showsLayout(cells, accountsSheet({ ...tip, books }).rows.with(STAMP_ROW, []));
}

/**
 * Brings the Accounts sheet, and the drop-downs on Drafts, up to the chart. It writes nothing if they are, and
 * the sheet names a checkpoint that the Journal has passed.
 */
export async function refreshAccounts(
  workbook: Workbook,
  tip: Tip,
  hasPassed: (checkpoint: Checkpoint) => boolean,
): Promise<void> {
  const { accounts, drafts } = await findOwnSheets(workbook);
  if (!accounts && !drafts) return;
  const cells = accounts ? await readSheet(workbook, accounts, accountsSheet(tip).columns.length) : [];
  const stamp = accountsStamp({ name: ACCOUNTS_NAME, rows: cells });
  if (stamp && hasPassed(stamp.checkpoint) && showsChart(cells, tip, stamp.layout)) return;
  const name = await drawAccounts(workbook, tip, accounts);
  const grid = drafts && findDraftsGrid(drafts.corner);
  if (grid) await workbook.setDropDown(drafts.id, accountDropDown(tip.books, grid, name));
  await refreshRuleDropDowns(workbook, tip.books);
}

/** The id of the Drafts sheet, which is added if the workbook has none, along with its list of accounts. */
export async function ensureDraftsSheet(workbook: Workbook, tip: Tip): Promise<string> {
  const { accounts, drafts } = await findOwnSheets(workbook);
  return drafts?.id ?? workbook.draw(draftsSheet(tip.books, await drawAccounts(workbook, tip, accounts)));
}
