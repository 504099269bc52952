import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readXlsx } from "../../../dev/workbench/page/read-xlsx.js";
import { writeXlsx } from "../../../dev/workbench/page/write-xlsx.js";
import { percentOf } from "../../../src/reports/quotient";
import { reportCharts } from "../../../src/sheets/report-charts";
import { auditCharts } from "../../../src/tasks/audit/looks/charts";
import { marksOn } from "../../../src/tasks/audit/looks/marks";
import { Archive } from "../../../src/xlsx/archive";
import { readShown } from "../../../src/xlsx/shown/read";
import { writeWorkbook } from "../../../src/xlsx/write";
import { open } from "../../excel/helpers.js";
import { chartedSheet, COMPANY } from "../../support/charted";
import { resave, testWithLibreOffice } from "../../support/libreoffice";

const LAYOUT = chartedSheet();
const FILE = writeWorkbook([LAYOUT]);
const [SALES, DRAWING] = ["xl/charts/chart1_1.xml", "xl/drawings/drawing1.xml"];
const [TOP, FIRST] = [LAYOUT.charts[0].area.row, LAYOUT.charts[0].categories.row + 1];

/** The titles of our charts that are faulted, and the drawings that are taken for someone else's. */
function judged(file) {
  const { sheets, dateSystem } = readShown(new Archive(new Uint8Array(file)));
  const sheet = sheets.find(({ name }) => name === LAYOUT.name);
  const exhibit = { sheet, sheets, dateSystem, layout: LAYOUT, look: sheet.look(), company: COMPANY };
  return {
    faulted: auditCharts(exhibit).map(({ message }) => /“(.*)”/.exec(message)[1]),
    others: marksOn(exhibit).filter(({ what }) => /chart/.test(what)).length,
  };
}

const SOUND = { faulted: [], others: 0 };

function edited(path, old, now) {
  const parts = unzipSync(FILE);
  const xml = strFromU8(parts[path]);
  expect(xml.replace(old, now)).not.toBe(xml);
  return zipSync({ ...parts, [path]: strToU8(xml.replace(old, now)) });
}

test("the charts share the sheet's width, over their empty rows", () => {
  expect(LAYOUT.charts.map(({ area }) => area)).toEqual([
    { row: TOP, column: 0, rows: 12, columns: 1 },
    { row: TOP, column: 1, rows: 12, columns: 3 },
  ]);
  expect(LAYOUT.rows[FIRST - 1][0]).toBe("Jan 2026");
  expect(LAYOUT.charts[0].series.map(({ isPercent }) => isPercent)).toEqual([false, true]);
});

test("an axis starts at zero unless a month's margin is negative", () => {
  const chart = { title: "Margin", rows: [0], series: [{ name: "Margin", column: 1, shape: "line" }] };
  const startsAtZero = (profit) => {
    const rows = [{ cells: ["Jan 2026", percentOf(profit, 100n)] }];
    return reportCharts({ rows, charts: [{ row: 1, rows: 12, charts: [chart] }] }, [20, 12], 0)[0]
      .startsAtZero;
  };
  expect([25n, 0n, -25n].map(startsAtZero)).toEqual([true, true, false]);
});

test("our charts pass as written, and in other colours", () => {
  expect(judged(FILE)).toEqual(SOUND);
  expect(judged(edited(SALES, /1F3A4D/g, "008000"))).toEqual(SOUND);
});

testWithLibreOffice("LibreOffice opens the charts, and they pass as it saves them", async () => {
  expect(judged(await resave(FILE))).toEqual(SOUND);
});

test.each([
  ["drawn from other cells", SALES, /\$B\$/g, "$$D$$"],
  ["drawn from another sheet", SALES, /<c:f>[^!]*/g, "<c:f>Mine"],
  ["short of its last month", SALES, `$B$${FIRST + 2}`, `$B$${FIRST + 1}`],
  ["with a false copy of a figure", SALES, "1000.5", "9000.5"],
  ["with a false copy of a month", SALES, "Jan 2026", "Jan 2027"],
  ["with a series renamed", SALES, "Margin", "Growth"],
  ["with another title", SALES, "margin</a:t>", "margin, in thousands</a:t>"],
  ["with an axis cut off", SALES, /min val="0"/, 'min val="900"'],
  ["upside down", SALES, /minMax/g, "maxMin"],
  ["stacked", SALES, "clustered", "stacked"],
  ["with three more zeros on its axis", SALES, "#,##0;", "#,##0&quot;,000&quot;;"],
  ["hidden", DRAWING, 'id="2"', 'id="2" hidden="1"'],
  ["deleted", DRAWING, /<xdr:twoCellAnchor>.*?<\/xdr:twoCellAnchor>/, ""],
])("a chart is named when it is %s", (_, path, old, now) => {
  expect(judged(edited(path, old, now)).faulted).toEqual(["Sales <and> margin"]);
});

test("a chart is named when its axis starts at zero and hides an overdraft", () => {
  const cut = edited("xl/charts/chart1_2.xml", /<\/c:scaling>/g, '<c:min val="0"/>$&');
  expect(judged(cut).faulted).toEqual(["Cash"]);
});

test("the add-in draws them, and drawing again replaces ours and keeps the user's", async () => {
  const { host, workbook } = await open();
  const saved = () => writeXlsx(host.model, "WB");
  const id = await workbook.draw(LAYOUT);
  const sheet = host.model.sheet(id);
  expect(sheet.drawings[0].series.map(({ chartType, axisGroup }) => [chartType, axisGroup])).toEqual([
    ["ColumnClustered", "Primary"],
    ["LineMarkers", "Secondary"],
  ]);
  expect(judged(await saved())).toEqual(SOUND);
  expect(judged(await writeXlsx(await readXlsx(await saved(), "WB"), "WB"))).toEqual(SOUND);

  host.user.draw(LAYOUT.name, "H2:K9", "chart");
  await workbook.draw(LAYOUT, id);
  expect([sheet.drawings.length, await workbook.countDrawings(id)]).toEqual([3, 1]);

  host.user.draw(LAYOUT.name, `C${TOP + 2}:D${TOP + 5}`, "picture");
  expect(judged(await saved()).faulted).toEqual(["Cash"]);
  await workbook.removeDrawings(id);
  expect(judged(await saved())).toEqual(SOUND);
});
