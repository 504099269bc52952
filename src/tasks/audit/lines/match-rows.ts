import { isDateCell, isFormula, type Cell, type OutputCell } from "../../../values/cell";
import { toSerial, type DateSystem } from "../../../values/day";
import type { Work } from "../../../values/progress";

type Line = readonly OutputCell[];

export const ROWS_A_STEP = 2_000;
/** A row that differs from every line is set against no more than so many of them. */
const MOST_TRIED = 200;

/** What a table's totals row has, and what AutoSum enters. */
const TOTALLING = /^=(SUBTOTAL|SUM)\(/i;

export function isTotalsRow(cells: readonly Cell[]): boolean {
  return cells.every((cell) => (isFormula(cell) ? TOTALLING.test(cell.formula) : typeof cell === "string"));
}

/** Hands out each line of the books once, to the row of the sheet that shows it, in whatever order those are. */
export class LineMatcher {
  private readonly unclaimed = new Map<string, Line[]>();

  constructor(private readonly dateSystem: DateSystem) {}

  *expect(lines: readonly Line[], label: string): Work<void> {
    for (const [done, line] of lines.entries()) {
      if (done % ROWS_A_STEP === 0) yield { label, done, total: lines.length };
      const key = this.keyOf(line);
      const alike = this.unclaimed.get(key);
      if (alike) alike.push(line);
      else this.unclaimed.set(key, [line]);
    }
  }

  /** The line that the cells show exactly, if it has no other row yet. */
  claim(cells: Line): Line | undefined {
    const key = this.keyOf(cells);
    const alike = this.unclaimed.get(key);
    if (alike?.length === 1) this.unclaimed.delete(key);
    return alike?.pop();
  }

  /** The line that a changed row most likely was, so that the changed cell can be named. */
  claimNearest(cells: readonly Cell[]): Line | undefined {
    let nearest: Line | undefined;
    let [most, tried] = [cells.length / 2, 0];
    for (const [line = []] of this.unclaimed.values()) {
      const same = this.stored(line).filter((cell, column) => cell === cells[column]).length;
      if (same > most) [nearest, most] = [line, same];
      if (++tried === MOST_TRIED) break;
    }
    return nearest && this.claim(nearest);
  }

  /** How many lines no row shows. */
  countLeft(): number {
    return [...this.unclaimed.values()].flat().length;
  }

  private stored(line: Line): Cell[] {
    return line.map((cell) => (isDateCell(cell) ? toSerial(cell.day, this.dateSystem) : cell));
  }

  private keyOf(line: Line): string {
    return JSON.stringify(this.stored(line));
  }
}
