import { boundsOf } from "../areas.js";
import { ExcelError, invalidArgument, notModelled } from "../errors.js";
import { between, checkUnprotected, color } from "./format.js";

/** Where a new chart lies until it is placed. */
const FIRST_PLACE = { row: 4, column: 4, rows: 15, columns: 7 };

function oneOf(...choices) {
  return (value) => {
    if (!choices.includes(value)) throw notModelled(`the chart setting ${value}`);
    return value;
  };
}

const asItIs = (value) => value;

/** Makes the functions that each check a value and keep it as one property of a part of the chart. */
function settersOf(sheet, part) {
  return (name, check = asItIs) =>
    (value) => {
      checkUnprotected(sheet);
      part[name] = check(value);
      sheet.set("drawings", sheet.drawings);
    };
}

function oneColumn({ area }) {
  if (area.columns !== 1) throw notModelled("a series of several columns");
  return area;
}

/** Markers are documented only for lines, and the gap only for bars. */
function series(sheet, chart, own) {
  const setter = settersOf(sheet, own);
  const onlyFor = (chartType, check) => (value) => {
    if (own.chartType !== chartType)
      throw new ExcelError("InvalidOperation", "The series has no such setting.");
    return check(value);
  };
  const fill = { type: "ChartFill", methods: { SetSolidColor: setter("color", color) } };
  const line = { type: "ChartLineFormat", set: { Color: setter("color", color) } };
  return {
    type: "ChartSeries",
    set: {
      ChartType: setter("chartType", oneOf("ColumnClustered", "LineMarkers")),
      AxisGroup: setter("axisGroup", oneOf("Primary", "Secondary")),
      GapWidth: setter("gapWidth", onlyFor("ColumnClustered", between(0, 500))),
      MarkerStyle: setter("markerStyle", onlyFor("LineMarkers", oneOf("Circle"))),
      MarkerBackgroundColor: setter("markerFill", onlyFor("LineMarkers", color)),
      MarkerForegroundColor: setter("markerEdge", onlyFor("LineMarkers", color)),
    },
    methods: {
      SetValues: setter("values", oneColumn),
      SetXAxisValues: setter("categories", oneColumn),
      Delete: () => settersOf(sheet, chart)("series")(chart.series.filter((other) => other !== own)),
    },
    children: {
      Format: () => ({ type: "ChartSeriesFormat", children: { Fill: () => fill, Line: () => line } }),
    },
  };
}

function seriesCollection(sheet, chart) {
  return {
    type: "ChartSeriesCollection",
    methods: {
      GetCount: () => chart.series.length,
      GetItemAt(index) {
        if (!chart.series[index]) throw invalidArgument("the chart has no such series");
        return series(sheet, chart, chart.series[index]);
      },
      Add(name) {
        const own = { name, chartType: "ColumnClustered", axisGroup: "Primary" };
        settersOf(sheet, chart)("series")([...chart.series, own]);
        return series(sheet, chart, own);
      },
    },
  };
}

/** A chart has a second axis only while a series is on it. */
function axes(sheet, chart) {
  const axis = (type, group) => {
    if (!chart.series.some(({ axisGroup }) => axisGroup === group)) throw invalidArgument("no such axis");
    const setter = settersOf(sheet, (chart.axes[`${group}${oneOf("Category", "Value")(type)}`] ??= {}));
    return {
      type: "ChartAxis",
      set: {
        Visible: setter("visible"),
        Minimum: setter("minimum", oneOf(0)),
        NumberFormat: setter("numberFormat"),
        TickLabelPosition: setter("tickLabelPosition", oneOf("Low")),
      },
    };
  };
  return { type: "ChartAxes", methods: { GetItem: axis } };
}

/** All of a chart's API but what it shares with a picture. */
export function chartMembers(sheet, chart) {
  const setter = settersOf(sheet, chart);
  const font = {
    type: "ChartFont",
    set: { Size: setter("titleSize", between(1, 409)), Color: setter("titleColor", color) },
  };
  return {
    set: { Name: setter("name") },
    methods: { SetPosition: (start, end) => setter("area")(boundsOf(start.area, end.area)) },
    children: {
      Series: () => seriesCollection(sheet, chart),
      Axes: () => axes(sheet, chart),
      Title: () => ({
        type: "ChartTitle",
        set: { Text: setter("title") },
        children: { Format: () => ({ type: "ChartTitleFormat", children: { Font: () => font } }) },
      }),
      Legend: () => ({
        type: "ChartLegend",
        set: { Visible: setter("hasLegend"), Position: setter("legendPosition", oneOf("Bottom")) },
      }),
    },
  };
}

/** Excel guesses a series from the cells that it is given. */
export function newChart(type, source, seriesBy) {
  oneOf("Columns")(seriesBy);
  const guessed = { name: "Series1", chartType: oneOf("ColumnClustered")(type), axisGroup: "Primary" };
  const series = [{ ...guessed, values: oneColumn(source) }];
  return { id: crypto.randomUUID(), kind: "chart", area: FIRST_PLACE, series, axes: {} };
}
