import type { Problem } from "../../journal/problem";
import { cellAddress, type Area } from "../../values/cell";
import { countOf, printable, shorten } from "../../values/text";
import { maskTins } from "../../values/tin";

export interface Finding extends Problem {
  /** It is only the result of a formula of ours, so it most likely follows from another finding. */
  readonly follows?: true;
  /** A later version may have made the sheet, and could check it. */
  readonly isNewer?: true;
  /** Nobody touched the sheet: the Journal went on past its package, and now gives other figures. */
  readonly isOutrun?: true;
  /** `sheet` is the name of a file in the package's zip, and `row` is its line. */
  readonly isFile?: true;
}

/** Something that we didn't make, and that hides or misstates nothing of ours. */
export interface Addition {
  /** Or a file in the package's zip. */
  readonly sheet: string;
  /** Absent when all of the sheet is meant. */
  readonly cells?: readonly string[];
  readonly what: string;
  /** It stands within a report's own columns, and not beside them. */
  readonly isInLine?: boolean;
}

export type Spot = Pick<Area, "row" | "column">;

export const ASK_AGAIN = "Ask for the package again.";

/** The first few tell the story. */
const MOST_NAMED = 10;

/** Someone else's text, fit to be cited in a message. */
export const cited = (text: string, length = 60): string => `“${shorten(printable(maskTins(text)), length)}”`;

export const addressAt = ({ row, column }: Spot): string => cellAddress(row, column);

export function findingAt(sheet: string, spot: Spot, message: string): Finding {
  return { sheet, row: spot.row + 1, cell: addressAt(spot), message };
}

/** Keeps the first few findings of one kind on a sheet, and counts the rest. */
export class FirstFindings {
  private readonly named: Finding[] = [];
  private unnamed = 0;

  constructor(private readonly sheet: string) {}

  add(spot: Spot, message: string): void {
    if (this.named.length < MOST_NAMED) this.named.push(findingAt(this.sheet, spot, message));
    else this.unnamed++;
  }

  list(): Finding[] {
    const last = this.named.at(-1);
    if (!last || this.unnamed === 0) return this.named;
    const message = `After that, the same goes for ${countOf(this.unnamed, "more cell")}.`;
    return [...this.named, { sheet: this.sheet, row: last.row, message }];
  }
}

/** The findings with those that follow from others at the end, so that a reader meets the cause first. */
export function causesFirst(findings: readonly Finding[]): Finding[] {
  return [...findings.filter(({ follows }) => !follows), ...findings.filter(({ follows }) => follows)];
}
