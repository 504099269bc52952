import type { SheetChart } from "../../../sheets/layout";
import type { Overlay, ShownChart, ShownSeries } from "../../../sheets/shown";
import { overlapOf } from "../../../values/area";
import type { Area } from "../../../values/cell";
import { isSameData } from "../../../values/json";
import { findingAt, type Finding } from "../findings";
import { ourValue, type SeenExhibit } from "./exhibit";
import { shownAs } from "./number-format";

/** Programs keep from 15 to 17 digits of a chart's copy of a number. */
const DIGITS_KEPT = 14;
const SAMPLE = 1_234_567;
const COVERS: readonly Overlay["kind"][] = ["picture", "shape", "openNote"];

function isCopyOf(copy: string, value: unknown): boolean {
  if (typeof value !== "number") return copy === value || Number(copy) === 0;
  return Number(copy).toPrecision(DIGITS_KEPT) === value.toPrecision(DIGITS_KEPT);
}

/** A preview shows the chart's own copy of the values, so that must be true too. */
function drawsOn(exhibit: SeenExhibit, { sheet, area, copies }: ShownSeries["values"], ours: Area): boolean {
  return (
    sheet === exhibit.sheet.name &&
    isSameData(area, ours) &&
    [...copies].every(([index, copy]) => isCopyOf(copy, ourValue(exhibit, ours.row + index, ours.column)))
  );
}

/** An axis or a label may round, but not show another scale or sign. A percent has two more zeros. */
function keepsScale(format: string): boolean {
  const shown = shownAs(format, { kind: "number", value: SAMPLE }) ?? "";
  const figure = Number(shown.replace(/[\p{Sc},%\s]/gu, ""));
  return figure === (shown.includes("%") ? SAMPLE * 100 : SAMPLE);
}

function isFaithful(exhibit: SeenExhibit, ours: SheetChart, shown: ShownChart | undefined): boolean {
  if (!shown?.isPlain || shown.words !== ours.title || !shown.numberFormats.every(keepsScale)) return false;
  if (shown.axisStarts.some((start) => start !== 0 || !ours.startsAtZero)) return false;
  const isDrawn = ({ name, values }: SheetChart["series"][number]): boolean =>
    shown.series.some(
      (series) =>
        series.name === name &&
        drawsOn(exhibit, series.values, values) &&
        drawsOn(exhibit, series.categories, ours.categories),
    );
  return shown.series.length === ours.series.length && ours.series.every(isDrawn);
}

/** Whether it is one of the sheet's own charts, wherever it was moved and however it was coloured. */
export function isOurChart(exhibit: SeenExhibit, { chart }: Overlay): boolean {
  return (exhibit.layout.charts ?? []).some((ours) => isFaithful(exhibit, ours, chart));
}

/** Finds our charts that are gone or covered, or that no longer show the cells as they are. */
export function auditCharts(exhibit: SeenExhibit): Finding[] {
  const { layout, look } = exhibit;
  const covers = look.overlays.filter(
    (overlay) => COVERS.includes(overlay.kind) && !isOurChart(exhibit, overlay),
  );
  const isShown = (ours: SheetChart): boolean =>
    look.overlays.some(
      ({ chart, area }) =>
        isFaithful(exhibit, ours, chart) && !covers.some((cover) => overlapOf(cover.area, area)),
    );
  return (layout.charts ?? [])
    .filter((ours) => !isShown(ours))
    .map(({ area, title }) => {
      const message = `The chart “${title}” is gone or covered, or its figures, words or scale were changed. Have the sheet made again.`;
      return findingAt(exhibit.sheet.name, area, message);
    });
}
