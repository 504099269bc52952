import type { Overlay } from "../../../sheets/shown";
import { holdsCell, overlapOf, shortAddress } from "../../../values/area";
import { isFormula, type Area } from "../../../values/cell";
import { addressAt, FirstFindings, type Finding, type Spot } from "../findings";
import { frameOf, isList, ourSpotsIn, ourValue, runsInto, type SeenExhibit } from "./exhibit";

/** What is said of a cell under each kind of overlay that keeps it from being read. */
const COVERED: Partial<Record<Overlay["kind"], string>> = {
  picture: "is covered by a picture or a chart. Move that beside the report, or delete it",
  shape: "is covered by a shape or a text box. Move that beside the report, or delete it",
  openNote: "is covered by a note that was left open. Hide the note",
  link: "was given another link, which may lead to a look-alike. Remove that link",
  styledTable: "is in a table whose style can hide it. Convert the table to a range",
  filler: "is under an array formula, a PivotTable or a query, which can write over it. Delete that",
};

/** The first cell of ours that the area hides, be it only the end of a text that runs on under it. */
export function firstCovered(exhibit: SeenExhibit, area: Area): Spot | undefined {
  const own = ourSpotsIn(exhibit, area).next().value;
  const shared = overlapOf(area, frameOf(exhibit));
  if (own || !shared) return own;
  for (let row = shared.row; row < shared.row + shared.rows; row++) {
    const running = runsInto(exhibit, { row, column: shared.column });
    if (running) return running;
  }
  return undefined;
}

/** The first of the cover's links within the area. */
function firstLink(exhibit: SeenExhibit, area: Area): Spot | undefined {
  if (isList(exhibit)) return undefined;
  return [...ourSpotsIn(exhibit, area)].find(({ row, column }) => {
    const cell = exhibit.layout.rows[row]?.[column];
    return isFormula(cell) && cell.formula.startsWith("=HYPERLINK");
  });
}

/** A merge shows only its first cell. A title may be merged across the empty cells beside it, but no figure. */
function spoiltByMerge(exhibit: SeenExhibit, merge: Area): Spot | undefined {
  const [first, second] = ourSpotsIn(exhibit, merge);
  if (!first || second) return second;
  const isTitle =
    first.row === merge.row &&
    first.column === merge.column &&
    typeof ourValue(exhibit, first.row, first.column) === "string";
  return isTitle ? undefined : first;
}

function firstUnprinted(exhibit: SeenExhibit): Spot | undefined {
  const { printAreas } = exhibit.look;
  if (printAreas.length === 0 || isList(exhibit) || !exhibit.isInPackage) return undefined;
  const printsNothingOfOurs = printAreas.every((area) => !overlapOf(area, frameOf(exhibit)));
  if (exhibit.isOnScreenOnly && printsNothingOfOurs) return undefined;
  for (const spot of ourSpotsIn(exhibit, frameOf(exhibit))) {
    if (!printAreas.some((area) => holdsCell(area, spot.row, spot.column))) return spot;
  }
  return undefined;
}

/** Finds what lies over our cells, or keeps them from the screen or the page. */
export function auditCovers(exhibit: SeenExhibit): Finding[] {
  const { look } = exhibit;
  const findings = new FirstFindings(exhibit.sheet.name);
  const add = (spot: Spot | undefined, words: string): void =>
    spot && findings.add(spot, `Cell ${addressAt(spot)} ${words}, or have the sheet made again.`);
  const corner = { row: 0, column: 0 };
  if (look.hasBackdrop)
    add(
      corner,
      "and all others have a picture behind them or on their pages, which can hide them. Remove it",
    );
  if (look.showsFormulas)
    add(corner, "and all others show formulas in place of figures. Turn off Formulas > Show Formulas");
  for (const merge of look.merges)
    add(
      spoiltByMerge(exhibit, merge),
      `is hidden or moved by the merging of ${shortAddress(merge)}. Unmerge those`,
    );
  for (const { kind, area } of look.overlays) {
    const words = COVERED[kind];
    if (words) add(kind === "link" ? firstLink(exhibit, area) : firstCovered(exhibit, area), words);
  }
  add(
    firstUnprinted(exhibit),
    "is outside the print area, and would be missing on paper. Clear the print area",
  );
  return findings.list();
}
