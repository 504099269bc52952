import type { Books } from "../../books/books";
import { flatten, isTemporary, outline, type Account } from "../../books/chart/model";
import { activeValuesOf } from "../../books/dimensions/lookup";
import type { Dimensions } from "../../books/dimensions/model";
import { tagsKey } from "../../books/dimensions/shares";
import type { BudgetSheetContents, BudgetSheetRow } from "../../sheets/budget-sheet";
import { onNormalSide } from "../../subjects/budgets/changes";
import type { BudgetCell } from "../../subjects/budgets/rules/model";
import { byRow } from "../../subjects/budgets/start";
import { groupsByKey } from "../../values/lists";
import type { Month } from "../../values/month";
import { compareNaturally } from "../../values/text";

export interface NewBudgetSheet {
  readonly name: string;
  readonly months: readonly Month[];
  readonly cells: readonly BudgetCell[];
  /** A dimension to give each account a row for each value of. */
  readonly by?: string;
}

/** A row for each account and set of tags that has an amount, and empty ones for the other revenue and expense accounts. */
export function sheetContents(
  books: Books,
  { name, months, cells, by }: NewBudgetSheet,
): BudgetSheetContents {
  const filled = groupsByKey(
    byRow(cells.filter(({ netDebit }) => netDebit !== 0n)),
    ([{ account }]) => account,
  );
  const dimension = books.dimensions.get(by ?? "");
  const values = dimension ? activeValuesOf(dimension) : [];

  function emptyRowsOf({ code, type, active, header }: Account): (Dimensions | undefined)[] {
    if (!active || header || !isTemporary(type)) return [];
    const rows = filled.get(code) ?? [];
    if (by === undefined || values.length === 0) return rows.length > 0 ? [] : [undefined];
    const missing = values.filter((value) => !rows.some(([{ dimensions }]) => dimensions?.[by] === value));
    return missing.map((value) => ({ [by]: value }));
  }

  function rowsOf(account: Account): BudgetSheetRow[] {
    const withAmounts = (filled.get(account.code) ?? []).map((row) => {
      const byMonth = new Map(row.map(({ month, netDebit }) => [month, onNormalSide(account, netDebit)]));
      return {
        account,
        dimensions: row[0].dimensions,
        amounts: months.map((month) => byMonth.get(month) ?? 0n),
      };
    });
    const empty = emptyRowsOf(account).map((dimensions) => ({
      account,
      dimensions,
      amounts: months.map(() => 0n),
    }));
    return [...withAmounts, ...empty].sort((a, b) => compareNaturally(tagsKey(a), tagsKey(b)));
  }

  const rows = flatten(outline(books.chart)).flatMap(rowsOf);
  const used = new Set(rows.flatMap(({ dimensions }) => Object.keys(dimensions ?? {})));
  return { name, months, rows, by: [...books.dimensions.keys()].filter((each) => used.has(each)) };
}
