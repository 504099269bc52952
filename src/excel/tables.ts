import { TABLE_STYLE, type TableLayout } from "../sheets/layout";
import type { Area } from "../values/cell";
import type { OnProgress } from "../values/progress";
import type { Call } from "./calls";
import { setUpColumn } from "./columns";
import { codeOf } from "./errors";
import { pagesOf } from "./pages";
import { changeSheets } from "./protection";
import { areaOf, BOUNDS, rangeOf, sheetOf } from "./ranges";
import { styleRange } from "./styles";
import type { TableInfo, TableRefill } from "./workbook";
import { writePages } from "./write";

/** Makes a table of cells that are already written. Where its name is taken, it keeps the one that Excel gave it. */
export async function addTable(call: Call, sheetId: string, { name, area }: TableLayout): Promise<void> {
  const table = sheetOf(call, sheetId).tables.add(rangeOf(call, { sheetId, area }), true);
  table.style = TABLE_STYLE;
  await call.sync();
  table.name = name;
  await call.sync().catch((error: unknown) => {
    const { itemAlreadyExists, invalidArgument } = Excel.ErrorCodes;
    if (codeOf(error) !== itemAlreadyExists && codeOf(error) !== invalidArgument) throw error;
  });
}

export async function tablesOn(call: Call, sheetId: string): Promise<TableInfo[]> {
  const { tables } = sheetOf(call, sheetId);
  tables.load(["items/id", "items/name", "items/showHeaders", "items/showTotals"]);
  await call.sync();
  const asked = tables.items.map((table) => ({
    table,
    body: table.getDataBodyRange().load(BOUNDS),
    columns: table.columns.load("items/name"),
    filter: table.autoFilter.load("isDataFiltered"),
  }));
  await call.sync();
  return asked.map(({ table, body, columns, filter }) => ({
    id: table.id,
    name: table.name,
    headers: columns.items.map(({ name }) => name),
    body: areaOf(body),
    showsHeaders: table.showHeaders,
    showsTotals: table.showTotals,
    isFiltered: filter.isDataFiltered,
  }));
}

/** Resizing moves no cell, so nothing beside or below the table is disturbed, and references to it stay whole. */
function queueResize(call: Call, table: Excel.Table, { sheetId, table: before, body }: TableRefill): void {
  const surplus = before.body.rows - body.rows;
  if (surplus === 0 && body.columns === before.body.columns) return;
  // Nothing says where a resize puts the totals, so they are off meanwhile. Excel remembers their formulas.
  if (before.showsTotals) table.showTotals = false;
  if (surplus > 0) {
    const area = { ...before.body, row: body.row + body.rows, rows: surplus };
    rangeOf(call, { sheetId, area }).clear("Contents");
  }
  table.resize(rangeOf(call, { sheetId, area: { ...body, row: body.row - 1, rows: body.rows + 1 } }));
  if (before.showsTotals) table.showTotals = true;
}

function queueColumns(call: Call, table: Excel.Table, { sheetId, body, columns }: TableRefill): void {
  for (const { index, header, added } of columns) {
    table.columns.getItemAt(index).name = header;
    if (!added) continue;
    const area: Area = { row: body.row - 1, column: body.column + index, rows: 1, columns: 1 };
    setUpColumn(sheetOf(call, sheetId), area.column, added.layout);
    styleRange(rangeOf(call, { sheetId, area }), added.headerStyle);
  }
}

export async function refillTable(call: Call, refill: TableRefill, onProgress?: OnProgress): Promise<void> {
  const { sheetId } = refill;
  const pages = pagesOf(refill.blocks);
  const table = sheetOf(call, sheetId).tables.getItem(refill.table.id);
  const sort = table.sort.load("fields");
  await changeSheets(call, [sheetId], () => {
    // A write to rows that a filter hides lands in the wrong ones (office-js issue 224).
    if (refill.table.isFiltered) table.clearFilters();
    queueResize(call, table, refill);
    queueColumns(call, table, refill);
  });
  await writePages(call, pages, (progress) =>
    onProgress?.({ ...progress, label: `Refreshing ${refill.table.name}` }),
  );
  if (sort.fields?.length) await changeSheets(call, [sheetId], () => sort.reapply());
}
