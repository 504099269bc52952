import type { CellLook, ConditionalFormat } from "../../../sheets/shown";
import { holdsCell, overlapOf } from "../../../values/area";
import { frameOf, type SeenExhibit } from "./exhibit";

/** Each range is tried on each cell, and each pair of a cell's formats on each other. */
export const MOST_CONDITIONAL = { ranges: 1000, onOneCell: 12 };

/**
 * The conditional formats that reach our cells. Their conditions aren't worked out, since one may hold only on the
 * reader's computer or on a later day. So every look that they could give must be a fair one.
 */
export class Conditions {
  readonly formats: readonly ConditionalFormat[];
  private readonly looks = new Map<CellLook, Map<string, CellLook[]>>();

  constructor(exhibit: SeenExhibit) {
    this.formats = exhibit.look.conditionalFormats
      .map((format) => ({
        ...format,
        areas: format.areas.flatMap((area) => overlapOf(area, frameOf(exhibit)) ?? []),
      }))
      .filter(({ areas }) => areas.length > 0);
  }

  get areTooMany(): boolean {
    return this.formats.flatMap(({ areas }) => areas).length > MOST_CONDITIONAL.ranges;
  }

  /** The positions of those that reach the cell. */
  at(row: number, column: number): number[] {
    return this.formats.flatMap(({ areas }, index) =>
      areas.some((area) => holdsCell(area, row, column)) ? [index] : [],
    );
  }

  hidesValue(positions: readonly number[]): boolean {
    return positions.some((index) => this.formats[index]?.hidesValue);
  }

  /** One format may give the color of the text while another gives the fill, so each is laid over each. */
  looksOver(own: CellLook, positions: readonly number[]): CellLook[] {
    const known = this.looks.get(own) ?? new Map<string, CellLook[]>();
    const changes = positions.map((index) => this.formats[index]?.look);
    const key = positions.join();
    if (!known.has(key)) {
      const looks = changes.flatMap((under) => changes.map((over) => ({ ...own, ...under, ...over })));
      const distinct = new Map(looks.map((look) => [JSON.stringify(look), look]));
      this.looks.set(own, known.set(key, [...distinct.values()]));
    }
    return known.get(key) ?? [];
  }
}
