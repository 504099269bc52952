import type { ShownChart, ShownSeries } from "../../sheets/shown";
import { parseArea } from "../../values/area";
import { unescapeCodes } from "../escape";
import type { XmlElement } from "../tree";

/** Each of these cuts off or rescales an axis, or adds to the chart what no cell holds. */
const EMBELLISHMENTS = [
  "max",
  "logBase",
  "dispUnits",
  "trendline",
  "errBars",
  "userShapes",
  "externalData",
  "datalabelsRange",
  "blip",
];
const PLAIN_GROUPINGS = ["clustered", "standard"];

/** Such as `'Summary'!$B$9:$B$20`. */
const ON_A_SHEET = /^(?:'((?:[^']|'')+)'|([^'!]+))!([^!]+)$/;

function textOf(parent: XmlElement | undefined, name: "t" | "v"): string {
  return unescapeCodes((parent?.all(name) ?? []).map(({ text }) => text).join(""));
}

function sourceOf(data: XmlElement | undefined): ShownSeries["values"] {
  const [, quoted, plain, address = ""] = ON_A_SHEET.exec(data?.all("f")[0]?.text ?? "") ?? [];
  const points = data?.all("pt") ?? [];
  return {
    sheet: unescapeCodes(quoted?.replaceAll("''", "'") ?? plain ?? ""),
    area: parseArea(address),
    copies: new Map(points.map((point) => [point.number("idx") ?? 0, textOf(point, "v")])),
  };
}

function seriesOf(series: XmlElement): ShownSeries {
  return {
    name: textOf(series.child("tx"), "v"),
    categories: sourceOf(series.child("cat")),
    values: sourceOf(series.child("val")),
  };
}

/** What a chart part draws. */
export function shownChart(part: XmlElement): ShownChart {
  const settingsOf = (name: string): string[] => part.all(name).map((setting) => setting.get("val"));
  const plotted = ["barChart", "lineChart"]
    .flatMap((kind) => part.all(kind))
    .flatMap((plot) => plot.all("ser"));
  return {
    words: textOf(part, "t"),
    series: part.all("ser").map(seriesOf),
    numberFormats: [
      ...part.all("numFmt").map((format) => unescapeCodes(format.get("formatCode"))),
      ...part.all("numCache").flatMap((cache) => cache.all("formatCode").map(({ text }) => text)),
    ],
    axisStarts: settingsOf("min").map(Number),
    isPlain:
      plotted.length === part.all("ser").length &&
      EMBELLISHMENTS.every((name) => part.all(name).length === 0) &&
      settingsOf("orientation").every((orientation) => orientation !== "maxMin") &&
      settingsOf("grouping").every((grouping) => PLAIN_GROUPINGS.includes(grouping)),
  };
}
