import { strFromU8, unzipSync } from "fflate";
import type { SheetChart } from "../../sheets/layout";
import { COLORS } from "../../sheets/look";
import type { Area } from "../../values/cell";
import { addCharts } from "../charts";
import { loadOwnCharts } from "../drawings";
import { readFile } from "../file";
import { type Check, check, expecting } from "./check";

const cellsIn = (column: number): Area => ({ row: 0, column, rows: 2, columns: 1 });

function trialChart(title: string): SheetChart {
  const color = COLORS.ink;
  return {
    title,
    area: { row: 3, column: 0, rows: 12, columns: 6 },
    categories: cellsIn(0),
    series: [
      { name: "Sales", values: cellsIn(1), shape: "bars", color, isPercent: false },
      { name: "Margin", values: cellsIn(2), shape: "line", color, isPercent: true },
    ],
    startsAtZero: true,
  };
}

/** The cells that each series of the chart with that title draws on, as the file has them. */
function rangesIn(file: Uint8Array, title: string): string[] {
  const parts = unzipSync(file, { filter: ({ name }) => /^xl\/charts\/[^/]+\.xml$/.test(name) });
  const chart = Object.values(parts)
    .map((part) => strFromU8(part))
    .find((xml) => xml.includes(title));
  return chart?.match(/\$[A-Z]\$\d:\$[A-Z]\$\d/g) ?? [];
}

export const CHART_CHECKS: readonly Check[] = [
  check(
    "Excel draws a chart of bars and a line from the cells that it is given, and saves it so.",
    async ({ call, calls, sheet, sheetId }) => {
      const title = `Chart${Date.now()}`;
      sheet.getRange("A1:C2").values = [
        ["First", 100, 0.25],
        ["Second", 200, 0.5],
      ];
      await addCharts(call, sheetId, [trialChart(title)]);
      const ranges = rangesIn(await readFile(calls), title);
      const deleteChart = loadOwnCharts(sheet);
      await call.sync();
      deleteChart();
      await call.sync();
      return expecting(ranges, ["$A$1:$A$2", "$B$1:$B$2", "$A$1:$A$2", "$C$1:$C$2"]);
    },
  ),
];
