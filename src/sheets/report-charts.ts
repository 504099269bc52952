import {
  amountOf,
  isAmount,
  isQuotient,
  type ChartBand,
  type Report,
  type ReportCell,
  type ReportChart,
} from "../reports/report";
import type { Area } from "../values/cell";
import type { SheetChart } from "./layout";
import { CHART_COLORS } from "./look";

/** The columns at which to part the sheet into so many pieces of about one width, with both of its ends. */
function edgesOf(widths: readonly number[], pieces: number): number[] {
  const starts = widths.map((_, column) =>
    widths.slice(0, column).reduce((total, width) => total + width, 0),
  );
  const whole = widths.reduce((total, width) => total + width, 0);
  const edges = [0];
  for (let piece = 1; piece < pieces; piece++) {
    const distanceOf = (column: number): number =>
      Math.abs((starts[column] ?? whole) - (whole * piece) / pieces);
    let edge = (edges.at(-1) ?? 0) + 1;
    while (edge < widths.length - (pieces - piece) && distanceOf(edge + 1) < distanceOf(edge)) edge++;
    edges.push(edge);
  }
  return [...edges, Math.max(widths.length, pieces)];
}

function isNegative(cell: ReportCell | undefined): boolean {
  if (isQuotient(cell)) return cell.numerator * cell.denominator < 0n;
  return typeof cell === "number" ? cell < 0 : amountOf(cell) < 0n;
}

function sheetChart(
  report: Report,
  { title, rows, series }: ReportChart,
  firstRow: number,
): Omit<SheetChart, "area"> {
  const cellsIn = (column: number): Area => ({
    row: firstRow + (rows[0] ?? 0),
    column,
    rows: rows.length,
    columns: 1,
  });
  return {
    title,
    categories: cellsIn(0),
    startsAtZero: !series.some(({ column }) =>
      rows.some((row) => isNegative(report.rows[row]?.cells[column])),
    ),
    series: series.map(({ name, column, shape }, index) => ({
      name,
      shape,
      values: cellsIn(column),
      color: CHART_COLORS[index % CHART_COLORS.length] ?? "",
      isPercent: !rows.some((row) => isAmount(report.rows[row]?.cells[column])),
    })),
  };
}

/** The report's charts, for a sheet with these columns on which its rows start at `firstRow`. */
export function reportCharts(report: Report, widths: readonly number[], firstRow: number): SheetChart[] {
  const chartsOf = ({ row, rows, charts }: ChartBand): SheetChart[] => {
    const edges = edgesOf(widths, charts.length);
    return charts.map((chart, index) => {
      const [column = 0, end = 0] = edges.slice(index);
      const area = { row: firstRow + row, column, rows, columns: end - column };
      return { ...sheetChart(report, chart, firstRow), area };
    });
  };
  return (report.charts ?? []).flatMap(chartsOf);
}
