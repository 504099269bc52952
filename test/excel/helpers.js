import { expect, onTestFinished } from "vitest";
import { connectWorkbook } from "../../src/excel/connect";
import { startExcel } from "../../dev/host/node.js";

export const area = (row, column, rows = 1, columns = 1) => ({ row, column, rows, columns });

/** Opens a workbook whose first sheet is "Data", and fails the test if it makes a call that isn't modelled. */
export async function open({ data = {}, timeouts, ...options } = {}) {
  const host = await startExcel({ sheets: [{ name: "Data", ...data }], ...options });
  onTestFinished(() => expect(host.stats.notModelled).toEqual([]));
  const workbook = await connectWorkbook(timeouts);
  const sheet = host.model.sheets[0];
  return {
    host,
    workbook,
    sheet,
    write: (cells, block) => workbook.write([{ sheetId: sheet.id, row: 0, column: 0, cells, ...block }]),
    read: async (...bounds) => (await workbook.read([{ sheetId: sheet.id, area: area(...bounds) }]))[0],
  };
}

/** Every { skip, afterActions } at which the syncs counted so far could have been cut short. */
export function everyMoment(host) {
  return host.stats.actionsBySync.flatMap((actions, skip) =>
    Array.from({ length: actions + 1 }, (_, afterActions) => ({ skip, afterActions })),
  );
}
