// exceljs has no charts, so these go through the product's own reader and writer. What is saved is what the
// add-in asked of Office.js: the cells, names and places. Whether Excel saves it alike is for "Check this Excel".
import { strFromU8 } from "fflate";
import { ownChartName } from "../../../src/sheets/own-charts";
import { Archive } from "../../../src/xlsx/archive";
import { readShown } from "../../../src/xlsx/shown/read";
import { chartXml } from "../../../src/xlsx/write-chart";
import { chartAnchorXml, chartId, drawingXml } from "../../../src/xlsx/write-drawing";
import { addPart, insert, linksOf, OFFICE } from "./xlsx-package.js";

/** Only the cells and names are read, and not the colours or shapes. */
export function readCharts(bytes, model) {
  readShown(new Archive(new Uint8Array(bytes))).sheets.forEach(({ name, look }) => {
    const charts = (look()?.overlays ?? []).filter(({ chart }) => chart?.isPlain);
    const drawings = charts.map(({ area, chart }, index) => ({
      ...{ id: chartId(index), kind: "chart", name: ownChartName(index), title: chart.words, area, axes: {} },
      series: chart.series.map((own) => ({
        name: own.name,
        values: own.values.area,
        categories: own.categories.area,
      })),
    }));
    if (drawings.length > 0) model.sheet(name).drawings.push(...drawings);
  });
}

function layoutOf({ title, area, series, axes }) {
  return {
    title,
    area,
    categories: series[0].categories,
    startsAtZero: axes.PrimaryValue?.minimum === 0,
    series: series.map(({ name, values, color = "#4472C4", chartType, axisGroup }) => ({
      ...{ name, values, color },
      shape: chartType === "LineMarkers" ? "line" : "bars",
      isPercent: /%/.test(axes[`${axisGroup}Value`]?.numberFormat),
    })),
  };
}

/** A sheet has one drawing, which exceljs has made already if the sheet has a picture. */
function drawingOf(parts, sheetPath) {
  const links = parts[linksOf(sheetPath)];
  const known = links && /\.\.\/(drawings\/\w+\.xml)/.exec(strFromU8(links));
  if (known) return `xl/${known[1]}`;
  const path = sheetPath.replace("worksheets", "drawings");
  addPart(
    parts,
    sheetPath,
    { id: "drawing", kind: "drawing", path, type: `${OFFICE}.drawing+xml` },
    drawingXml([]),
  );
  insert(parts, sheetPath, /<legacyDrawing\b|<tableParts\b|<\/worksheet>/, '<drawing r:id="drawing"/>');
  return path;
}

export function writeCharts(parts, sheetPath, sheet) {
  const charts = sheet.drawings.filter(({ series }) => series?.[0]?.categories);
  if (charts.length === 0) return;
  const drawing = drawingOf(parts, sheetPath);
  const cells = { name: sheet.name, rows: sheet.read() };
  charts.forEach((chart, index) => {
    const path = sheetPath.replace("worksheets", "charts").replace(".xml", `_${index + 1}.xml`);
    const part = { id: chartId(index), kind: "chart", path, type: `${OFFICE}.drawingml.chart+xml` };
    addPart(parts, drawing, part, chartXml(cells, layoutOf(chart)));
    insert(parts, drawing, "</xdr:wsDr>", chartAnchorXml(layoutOf(chart), index, chart.name));
  });
}
