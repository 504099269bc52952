import { addTable, refillTable, tablesOn } from "../tables";
import type { TableInfo } from "../workbook";
import { type Check, check, expecting, type Scratch } from "./check";

const TOTAL = "=SUBTOTAL(109,[Amount])";

/** Runs a check on a table of the amounts 1 and 2, in A1:B3, which it removes again. */
function onTable(
  assumption: string,
  run: (scratch: Scratch, table: Excel.Table) => ReturnType<Check["run"]>,
): Check {
  return check(assumption, async (scratch) => {
    const { call, sheet, sheetId } = scratch;
    sheet.getRange("A1:B3").values = [
      ["Name", "Amount"],
      ["a", 1],
      ["b", 2],
    ];
    await addTable(call, sheetId, {
      name: "WitnessBooksCheck",
      area: { row: 0, column: 0, rows: 3, columns: 2 },
    });
    const table = sheet.tables.getItem((await infoOf(scratch)).id);
    try {
      return await run(scratch, table);
    } finally {
      table.delete();
      await call.sync();
    }
  });
}

async function infoOf({ call, sheetId }: Scratch): Promise<TableInfo> {
  const [info] = await tablesOn(call, sheetId);
  if (!info) throw new Error("The table that was just added isn't on the sheet");
  return info;
}

/** Refreshes the table as a Lines sheet's is, and gives it as it was before. */
async function refill(
  scratch: Scratch,
  cells: (string | number)[][],
  newHeader?: string,
): Promise<TableInfo> {
  const { call, sheetId } = scratch;
  const table = await infoOf(scratch);
  const columns = newHeader ? [{ index: 2, header: newHeader }] : [];
  const body = { ...table.body, rows: cells.length, columns: 2 + columns.length };
  await refillTable(call, { sheetId, table, body, columns, blocks: [{ sheetId, row: 1, column: 0, cells }] });
  return table;
}

export const TABLE_CHECKS: readonly Check[] = [
  onTable("A table that is given more rows and a new column is still the same table.", async (scratch) => {
    const before = await refill(
      scratch,
      [
        ["a", 1, "0010"],
        ["b", 2, "=x"],
        ["c", 3, ""],
      ],
      "Place",
    );
    const { id, headers, body } = await infoOf(scratch);
    return expecting([id === before.id, headers, body.rows], [true, ["Name", "Amount", "Place"], 3]);
  }),
  onTable(
    "A table's totals row keeps its formulas when it is turned off for a resize.",
    async (scratch, table) => {
      const { call, sheet } = scratch;
      table.showTotals = true;
      sheet.getRange("B4").formulas = [[TOTAL]];
      await call.sync();
      await refill(scratch, [["c", 3]]);
      const under = sheet.getRange("B3:B4").load("formulas");
      await call.sync();
      return expecting(under.formulas.flat(), [TOTAL, ""]);
    },
  ),
  onTable("A table's sort can be applied again after its rows are rewritten.", async (scratch, table) => {
    const { call, sheet } = scratch;
    table.sort.apply([{ key: 1, ascending: false }]);
    await call.sync();
    await refill(scratch, [
      ["a", 1],
      ["b", 2],
      ["c", 3],
    ]);
    const amounts = sheet.getRange("B2:B4").load("values");
    await call.sync();
    return expecting(amounts.values.flat(), [3, 2, 1]);
  }),
];
