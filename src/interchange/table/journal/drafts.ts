import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { NON_POSTING } from "../lines";
import { NO_SIDES, plusSides, type Sides, sidesOf } from "../sides";
import type { Row } from "../table";

export interface DraftLine {
  readonly account: string;
  readonly amount: Money;
  readonly row: Row;
  /** A blank row or an explanation stands between it and the line above. */
  readonly isAfterBreak: boolean;
  /** The rows without amounts below it. */
  readonly explanations: string[];
}

/** Rows that are being gathered: one entry, or a day's entries that have yet to be told apart. */
export class Draft {
  readonly lines: DraftLine[] = [];
  /** The rows without amounts above its first line. */
  readonly explanations: string[] = [];
  /** Words that stood alone above it, which are its memo if it has no other. */
  heading = "";
  sides: Sides = NO_SIDES;
  /** One of its cells could not be read. That is already reported, so the entry is not judged further. */
  isBroken: boolean;
  hasUndatedLine = false;
  /** The source says that its rows are one entry, by a number or a narration. */
  isWhole = false;
  /** The source's own number for it. */
  id: string | undefined;

  constructor(
    readonly first: Row,
    readonly date: Day | undefined,
  ) {
    this.isBroken = date === undefined;
  }

  get isBalanced(): boolean {
    return this.sides.debits === this.sides.credits;
  }

  /** An estimate or an order is not. A whole day's rows are no one transaction. */
  get isPosting(): boolean {
    return (
      this.first.table.layout.grouping === "date" || !NON_POSTING.test(this.first.text("transactionType"))
    );
  }

  get hasBothSides(): boolean {
    return this.sides.debits > 0n && this.sides.credits > 0n;
  }

  add(line: Omit<DraftLine, "explanations">): void {
    this.lines.push({ ...line, explanations: [] });
    this.sides = plusSides(this.sides, sidesOf(line.amount));
  }

  explain(words: string): void {
    if (words !== "") (this.lines.at(-1) ?? this).explanations.push(words);
  }
}
