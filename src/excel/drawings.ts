import { isOwnChartName } from "../sheets/own-charts";
import type { Call } from "./calls";
import { changeSheets } from "./protection";
import { sheetOf } from "./ranges";

const KINDS = ["charts", "shapes"] as const;

/** The user's. */
async function drawingsOf(
  call: Call,
  sheetId: string,
  kind: (typeof KINDS)[number],
): Promise<readonly (Excel.Chart | Excel.Shape)[]> {
  const drawings = sheetOf(call, sheetId)[kind].load(["items/id", "items/name"]);
  await call.sync();
  const items: readonly (Excel.Chart | Excel.Shape)[] = drawings.items;
  return items.filter(({ name }) => !isOwnChartName(name));
}

export async function countDrawings(call: Call, sheetId: string): Promise<number> {
  let count = 0;
  for (const kind of KINDS) count += (await drawingsOf(call, sheetId, kind)).length;
  return count;
}

/** The charts are gone before the shapes are listed, in case Excel counts a chart as a shape too. */
export async function removeDrawings(call: Call, sheetId: string): Promise<void> {
  for (const kind of KINDS) {
    const drawings = await drawingsOf(call, sheetId, kind);
    if (drawings.length === 0) continue;
    await changeSheets(call, [sheetId], () => drawings.forEach((drawing) => drawing.delete()));
  }
}

/** Asks for the sheet's charts. After the next sync, the function that it gives deletes those that we drew. */
export function loadOwnCharts(sheet: Excel.Worksheet): () => void {
  const charts = sheet.charts.load(["items/id", "items/name"]);
  return () => charts.items.filter(({ name }) => isOwnChartName(name)).forEach((chart) => chart.delete());
}
