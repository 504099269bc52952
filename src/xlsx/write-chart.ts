// Elements come in the order of dml-chart.xsd (ECMA-376 part 1, 21.2). Excel rejects any other.
import type { ChartSeries, SheetChart, SheetLayout } from "../sheets/layout";
import { CHART_LOOK, COLORS } from "../sheets/look";
import { valueOf, isDateCell, type Area, type Value } from "../values/cell";
import { escapeText, XML_DECLARATION } from "./escape";
import { DRAWING_NAMESPACES } from "./write-drawing";
import { absoluteAddress, onSheet } from "./write-sheet";

type Sheet = Pick<SheetLayout, "name" | "rows">;

/** A chart has a pair of axes for amounts and, when it also shows percents, a second pair for those. */
interface Axes {
  readonly categoryId: number;
  readonly valueId: number;
  readonly isSecond: boolean;
  readonly series: readonly ChartSeries[];
}

const HUNDREDTHS_OF_A_POINT = 100;
const LINE_WIDTH = 22_225;

const setting = (name: string, value: string | number): string => `<c:${name} val="${value}"/>`;
const element = (name: string, ...parts: readonly string[]): string =>
  `<c:${name}>${parts.join("")}</c:${name}>`;
const fillXml = (color: string): string => `<a:solidFill><a:srgbClr val="${color.slice(1)}"/></a:solidFill>`;
const ruleXml = (color: string): string => element("spPr", `<a:ln>${fillXml(color)}</a:ln>`);

function letteringXml(name: string, size: number, isBold: boolean): string {
  const attributes = `sz="${size * HUNDREDTHS_OF_A_POINT}" b="${Number(isBold)}"`;
  return `<a:${name} ${attributes}>${fillXml(COLORS.ink)}<a:latin typeface="Calibri"/></a:${name}>`;
}

const SMALL_PRINT = element(
  "txPr",
  `<a:bodyPr/><a:p><a:pPr>${letteringXml("defRPr", CHART_LOOK.labelSize, false)}</a:pPr></a:p>`,
);

/** The cells, and a copy of their values for programs that show a file without working it out. */
function referenceXml(kind: "num" | "str", sheet: Sheet, area: Area): string {
  const values = sheet.rows.slice(area.row, area.row + area.rows).map((cells): Value => {
    const cell = cells[area.column];
    return isDateCell(cell) ? cell.day : valueOf(cell);
  });
  const points = values.map((value, index) =>
    kind === "str" || typeof value === "number"
      ? `<c:pt idx="${index}">${element("v", escapeText(String(value)))}</c:pt>`
      : "",
  );
  return element(
    `${kind}Ref`,
    element("f", escapeText(onSheet(sheet.name, absoluteAddress(area)))),
    element(`${kind}Cache`, setting("ptCount", area.rows), ...points),
  );
}

function seriesXml(sheet: Sheet, chart: SheetChart, series: ChartSeries): string {
  const { name, shape, color, values } = series;
  const index = chart.series.indexOf(series);
  const look =
    shape === "bars"
      ? [element("spPr", fillXml(color)), setting("invertIfNegative", 0)]
      : [element("spPr", `<a:ln w="${LINE_WIDTH}">${fillXml(color)}</a:ln>`), markerXml(color)];
  return element(
    "ser",
    setting("idx", index),
    setting("order", index),
    element("tx", element("v", escapeText(name))),
    ...look,
    element("cat", referenceXml("str", sheet, chart.categories)),
    element("val", referenceXml("num", sheet, values)),
    shape === "line" ? setting("smooth", 0) : "",
  );
}

/** Without one, a line of a single month would show nothing. */
function markerXml(color: string): string {
  return element("marker", setting("symbol", "circle"), setting("size", 4), element("spPr", fillXml(color)));
}

function plotsXml(sheet: Sheet, chart: SheetChart, { categoryId, valueId, series }: Axes): string {
  const [bars = "", lines = ""] = ["bars", "line"].map((shape) =>
    series
      .filter((each) => each.shape === shape)
      .map((each) => seriesXml(sheet, chart, each))
      .join(""),
  );
  const oneColorEach = setting("varyColors", 0);
  const axes = setting("axId", categoryId) + setting("axId", valueId);
  const barSettings = setting("barDir", "col") + setting("grouping", "clustered") + oneColorEach;
  const lineSettings = setting("grouping", "standard") + oneColorEach;
  return (
    (bars && element("barChart", barSettings, bars, setting("gapWidth", CHART_LOOK.gapWidth), axes)) +
    (lines && element("lineChart", lineSettings, lines, setting("marker", 1), axes))
  );
}

function axesXml({ categoryId, valueId, isSecond, series }: Axes, startsAtZero: boolean): string {
  const upright = setting("orientation", "minMax");
  const noTicks = setting("majorTickMark", "none") + setting("minorTickMark", "none");
  const format = series[0]?.isPercent ? CHART_LOOK.percentFormat : CHART_LOOK.amountFormat;
  const categories = element(
    "catAx",
    setting("axId", categoryId),
    element("scaling", upright),
    setting("delete", Number(isSecond)),
    setting("axPos", "b"),
    noTicks,
    // Below any negative bars, and not among them.
    setting("tickLblPos", "low"),
    SMALL_PRINT,
    setting("crossAx", valueId),
    setting("crosses", "autoZero"),
  );
  const values = element(
    "valAx",
    setting("axId", valueId),
    element("scaling", upright, startsAtZero ? setting("min", 0) : ""),
    setting("delete", 0),
    setting("axPos", isSecond ? "r" : "l"),
    isSecond ? "" : element("majorGridlines", ruleXml(COLORS.wash)),
    `<c:numFmt formatCode="${escapeText(format)}" sourceLinked="0"/>`,
    noTicks,
    setting("tickLblPos", "nextTo"),
    element("spPr", "<a:ln><a:noFill/></a:ln>"),
    SMALL_PRINT,
    setting("crossAx", categoryId),
    setting("crosses", isSecond ? "max" : "autoZero"),
    setting("crossBetween", "between"),
  );
  return categories + values;
}

function axesOf({ series }: SheetChart): Axes[] {
  return [series.filter(({ isPercent }) => !isPercent), series.filter(({ isPercent }) => isPercent)]
    .filter(({ length }) => length > 0)
    .map((own, index) => ({
      categoryId: 2 * index + 1,
      valueId: 2 * index + 2,
      isSecond: index > 0,
      series: own,
    }));
}

function titleXml(title: string): string {
  const run = `<a:r>${letteringXml("rPr", CHART_LOOK.titleSize, true)}<a:t>${escapeText(title)}</a:t></a:r>`;
  return element(
    "title",
    element("tx", element("rich", `<a:bodyPr/><a:p>${run}</a:p>`)),
    setting("overlay", 0),
  );
}

export function chartXml(sheet: Sheet, chart: SheetChart): string {
  const axes = axesOf(chart);
  const legend = element("legend", setting("legendPos", "b"), setting("overlay", 0), SMALL_PRINT);
  return [
    `${XML_DECLARATION}<c:chartSpace ${DRAWING_NAMESPACES}>`,
    setting("roundedCorners", 0),
    element(
      "chart",
      titleXml(chart.title),
      setting("autoTitleDeleted", 0),
      element(
        "plotArea",
        ...axes.map((pair) => plotsXml(sheet, chart, pair)),
        ...axes.map((pair) => axesXml(pair, chart.startsAtZero)),
      ),
      chart.series.length > 1 ? legend : "",
      setting("plotVisOnly", 1),
      setting("dispBlanksAs", "gap"),
    ),
    element("spPr", fillXml(COLORS.white), "<a:ln><a:noFill/></a:ln>"),
    "</c:chartSpace>",
  ].join("");
}
