import type { Collector } from "./collector";
import { NO_SIDES, plusSides, type Sides } from "./sides";
import type { Row } from "./table";

const TOTAL_WORD = /\b(sub-?)?totals?\b|^(sum|summe|gesamt|jumlah|totaux)\b/i;
const BARE_TOTAL = /^((grand|sub|report|page)[ -]?)?(totals?|sum|jumlah|summe)\s*:?$/i;
/** How many sections back a subtotal may reach. The whole table is always tried. */
const MOST_SECTIONS = 500;

/** The cell that calls the row a total, such as "Total for January". */
export function totalLabel(row: Row): string | undefined {
  return row.labels().find((text) => TOTAL_WORD.test(text));
}

/** Whether the text can only mean a total, where "Total Gas" may be an account or a payee. */
export function isBareTotal(text: string): boolean {
  return BARE_TOTAL.test(text);
}

function isSame(a: Sides, b: Sides): boolean {
  return a.debits === b.debits && a.credits === b.credits;
}

/** A total with one side may be that side's sum, or the net of the two. */
function ties(stated: Sides, found: Sides): boolean {
  if (stated.debits !== 0n && stated.credits !== 0n) return isSame(stated, found);
  const isOneSide = stated.debits === 0n ? stated.credits === found.credits : stated.debits === found.debits;
  return isOneSide || stated.debits - stated.credits === found.debits - found.credits;
}

/** Adds up a table's rows, to set beside the totals that it prints. */
export class RunningTotals {
  private sum = NO_SIDES;
  /** The sum as it stood wherever a section may have begun. */
  private readonly starts: Sides[] = [NO_SIDES];
  /** The sum as it stood at the last total of several entries. */
  private lastTotal = NO_SIDES;

  constructor(private readonly found: Collector) {}

  add(sides: Sides): void {
    this.sum = plusSides(this.sum, sides);
  }

  /** A heading, a gap or a new sheet. */
  startSection(): void {
    if (this.starts.at(-1) !== this.sum) this.starts.push(this.sum);
  }

  /** Whether the rows since the start of some section add up to the amounts. */
  covers(stated: Sides): boolean {
    const starts = [NO_SIDES, ...this.starts.slice(-MOST_SECTIONS)];
    return !isSame(stated, NO_SIDES) && starts.some((start) => isSame(stated, this.since(start)));
  }

  /** A total covers the entry above it, or the rows since the start of any section. */
  compare(row: Row, stated: Sides, entry?: Sides): void {
    // Formula totals read zero when the file was saved without calculating.
    if (isSame(stated, NO_SIDES) || (entry && isSame(stated, entry))) return this.startSection();
    const label = totalLabel(row) ?? "";
    const starts = [this.lastTotal, NO_SIDES, ...this.starts.slice(-MOST_SECTIONS)];
    const isTied = starts.some((start) => ties(stated, this.since(start)));
    const isOfEntry = !isTied && entry !== undefined && (label === "" || /^total for \d+$/i.test(label));
    const likely = isOfEntry ? entry : this.since(this.lastTotal === this.sum ? NO_SIDES : this.lastTotal);
    this.found.total(label || "Total", stated, isTied ? stated : likely, row.place());
    if (!isOfEntry) this.lastTotal = this.sum;
    this.startSection();
  }

  private since({ debits, credits }: Sides): Sides {
    return plusSides(this.sum, { debits: -debits, credits: -credits });
  }
}
