import type { Grid, Overlay, ShownChart } from "../../sheets/shown";
import { SHEET_COLUMNS, SHEET_ROWS, type Area } from "../../values/cell";
import type { XmlElement } from "../tree";

/** A drawing's lengths are in English Metric Units. */
const UNITS_PER_POINT = 12_700;
/** A digit of the standard font is seven pixels wide, and a pixel is three quarters of a point. */
const POINTS_PER_DIGIT = 5.25;
const USUAL_ROW_POINTS = 15;
/** A shape that is lined up with a cell's edge by eye may pass it by this many points. */
const SLACK = 2;
const MOST_OVERSHOOT = 1.5;
/** In rows, and on one sheet. They bound the work of placing the drawings. */
const [LONGEST_DRAWING, MOST_DRAWINGS] = [20_000, 5_000];

/** The rows or the columns of a sheet. */
interface Axis {
  readonly count: number;
  /** In points. */
  readonly sizeOf: (index: number) => number;
}

/** A place along an axis: so many points past the start of a row or column. */
type Mark = readonly [index: number, points: number];

function indexAt({ count, sizeOf }: Axis, [start, distance]: Mark): number {
  let [index, points] = [Math.min(Math.max(start, 0), count - 1), distance];
  while (points < 0 && index > 0 && start - index < LONGEST_DRAWING) points += sizeOf(--index);
  while (points >= sizeOf(index) && index < count - 1) {
    points -= sizeOf(index++);
    if (index - start > LONGEST_DRAWING) throw new SyntaxError("A drawing has no end");
  }
  return index;
}

/** Excel keeps a corner within the cell that it names, and programs differ a little in a cell's size. */
function withinCell({ sizeOf }: Axis, [index, points]: Mark): Mark {
  return [index, points <= sizeOf(index) * MOST_OVERSHOOT ? Math.min(points, sizeOf(index)) : points];
}

function spanOf(axis: Axis, ...marks: [Mark, Mark]): [first: number, count: number] {
  const [from, to] = [withinCell(axis, marks[0]), withinCell(axis, marks[1])];
  const ends = [indexAt(axis, [from[0], from[1] + SLACK]), indexAt(axis, [to[0], to[1] - SLACK])];
  return [Math.min(...ends), Math.max(...ends) - Math.min(...ends) + 1];
}

function numberIn(text = ""): number {
  if (!Number.isFinite(Number(text))) throw new SyntaxError(`${text} is not a number`);
  return Number(text);
}

function areaBetween(grid: Grid, across: [Mark, Mark], down: [Mark, Mark]): Area {
  const columnAxis = {
    count: SHEET_COLUMNS,
    sizeOf: (at: number) => grid.columnWidth(at) * POINTS_PER_DIGIT,
  };
  const rowAxis = { count: SHEET_ROWS, sizeOf: (at: number) => grid.rowHeight(at) ?? USUAL_ROW_POINTS };
  const [[column, columns], [row, rows]] = [spanOf(columnAxis, ...across), spanOf(rowAxis, ...down)];
  return { row, column, rows, columns };
}

/** A drawing runs from one cell to another, or has a size and starts from a cell or from the sheet's corner. */
function endsOf(anchor: XmlElement, axis: "col" | "row", coordinate: "x" | "y"): [Mark, Mark] {
  const points = (units: string | undefined): number => numberIn(units) / UNITS_PER_POINT;
  const markOf = (corner: XmlElement | undefined): Mark | undefined =>
    corner && [numberIn(corner.child(axis)?.text), points(corner.child(`${axis}Off`)?.text)];
  const from = markOf(anchor.child("from")) ?? [0, points(anchor.child("pos")?.get(coordinate))];
  const size = points(anchor.child("ext")?.get(`c${coordinate}`));
  return [from, markOf(anchor.child("to")) ?? [from[0], from[1] + size]];
}

/** The pictures, charts, shapes and text boxes of a sheet's drawing. */
export function drawingOverlays(
  drawing: XmlElement,
  grid: Grid,
  chartOf: (id: string) => ShownChart | undefined,
): Overlay[] {
  const anchors = ["twoCellAnchor", "oneCellAnchor", "absoluteAnchor"].flatMap((name) => drawing.all(name));
  if (anchors.length > MOST_DRAWINGS) throw new SyntaxError("A sheet has too many drawings");
  return anchors.map((anchor) => {
    const isPicture = ["blip", "graphicFrame"].some((name) => anchor.all(name).length > 0);
    const lines = anchor.all("p").map((line) =>
      line
        .all("t")
        .map(({ text }) => text)
        .join(""),
    );
    const frame = anchor.child("graphicFrame");
    const isShown = !anchor.all("cNvPr").some((properties) => properties.flag("hidden"));
    const chart = frame && isShown ? chartOf(frame.all("chart")[0]?.get("r:id") ?? "") : undefined;
    return {
      ...(chart && { chart }),
      kind: isPicture ? "picture" : "shape",
      area: areaBetween(grid, endsOf(anchor, "col", "x"), endsOf(anchor, "row", "y")),
      text: lines.join(" ").trim(),
    };
  });
}

const POINTS_PER_PIXEL = 0.75;

/** The open notes and the controls of a sheet's older kind of drawing, which Excel doesn't keep well-formed. */
export function legacyOverlays(markup: string, grid: Grid): Overlay[] {
  const shapes = markup.split(/<(?:\w+:)?(?:shape|rect|roundrect|oval|image)[\s>]/).slice(1);
  return shapes.flatMap((shape): Overlay[] => {
    const isNote = /ObjectType=["']Note/.test(shape);
    if (isNote && !/<(\w+:)?Visible\b|visibility:\s*visible/.test(shape)) return [];
    const anchor = /Anchor>([^<]+)</.exec(shape)?.[1]?.split(",") ?? [];
    if (anchor.length !== 8) throw new SyntaxError("A shape has no place");
    const mark = (at: number): Mark => [numberIn(anchor[at]), numberIn(anchor[at + 1]) * POINTS_PER_PIXEL];
    const area = areaBetween(grid, [mark(0), mark(4)], [mark(2), mark(6)]);
    return [{ kind: isNote ? "openNote" : "picture", area }];
  });
}
