import type { ChartSeries, SheetChart } from "../sheets/layout";
import { CHART_LOOK, COLORS } from "../sheets/look";
import { ownChartName } from "../sheets/own-charts";
import { cellArea } from "../values/area";
import type { Area } from "../values/cell";
import type { Call } from "./calls";
import { rangeOf, sheetOf } from "./ranges";

type RangeAt = (area: Area) => Excel.Range;

function addSeries(chart: Excel.Chart, layout: SheetChart, own: ChartSeries, rangeAt: RangeAt): void {
  const series = chart.series.add(own.name);
  series.setValues(rangeAt(own.values));
  series.setXAxisValues(rangeAt(layout.categories));
  if (own.shape === "line") {
    series.chartType = "LineMarkers";
    series.format.line.color = own.color;
    series.markerStyle = "Circle";
    series.markerBackgroundColor = own.color;
    series.markerForegroundColor = own.color;
  } else {
    series.format.fill.setSolidColor(own.color);
    series.gapWidth = CHART_LOOK.gapWidth;
  }
  if (own.isPercent && layout.series.some(({ isPercent }) => !isPercent)) series.axisGroup = "Secondary";
}

function setUpAxes({ axes }: Excel.Chart, { series, startsAtZero }: SheetChart): void {
  const formats = [
    ...(series.some(({ isPercent }) => !isPercent) ? [CHART_LOOK.amountFormat] : []),
    ...(series.some(({ isPercent }) => isPercent) ? [CHART_LOOK.percentFormat] : []),
  ];
  formats.forEach((format, index) => {
    const axis = axes.getItem("Value", index === 0 ? "Primary" : "Secondary");
    axis.visible = true;
    axis.numberFormat = format;
    if (startsAtZero) axis.minimum = 0;
  });
  axes.getItem("Category", "Primary").tickLabelPosition = "Low";
}

async function addChart(call: Call, sheetId: string, layout: SheetChart, name: string): Promise<void> {
  const rangeAt: RangeAt = (area) => rangeOf(call, { sheetId, area });
  const { area, title, series, categories } = layout;
  const chart = sheetOf(call, sheetId).charts.add(
    "ColumnClustered",
    rangeAt(series[0]?.values ?? categories),
    "Columns",
  );
  chart.name = name;
  const guessed = chart.series.getCount();
  await call.sync();

  // Excel guesses the series from the cells, and takes an empty or text cell for a heading.
  for (let index = guessed.value - 1; index >= 0; index--) chart.series.getItemAt(index).delete();
  for (const own of series) addSeries(chart, layout, own, rangeAt);
  setUpAxes(chart, layout);
  chart.title.text = title;
  chart.title.format.font.size = CHART_LOOK.titleSize;
  chart.title.format.font.color = COLORS.ink;
  chart.legend.visible = series.length > 1;
  if (series.length > 1) chart.legend.position = "Bottom";
  const last = cellArea(area.row + area.rows - 1, area.column + area.columns - 1);
  chart.setPosition(rangeAt(cellArea(area.row, area.column)), rangeAt(last));
  await call.sync();
}

/** Call it once the cells are written and the columns have their widths, on a sheet that isn't protected. */
export async function addCharts(call: Call, sheetId: string, charts: readonly SheetChart[]): Promise<void> {
  for (const [index, chart] of charts.entries()) await addChart(call, sheetId, chart, ownChartName(index));
}
