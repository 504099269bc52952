import { magnitude } from "../../../kernel/amounts";
import { currencyOfSign } from "../../../values/currency";
import { formatMoney, type Money } from "../../../values/money";
import { most } from "../../table/guess/contents";
import { withoutSide } from "../../table/sides";
import { quoted } from "../notes";
import type { RowContext } from "./context";
import { filledValues, type GridRow } from "./grid";
import { currencyInHeading, headingsMeaning } from "./headings";
import { flowAfter } from "./flows";

export interface RowAmount {
  readonly amount: Money;
  /** Whether the row itself says which way the money went. If not, `amount` has the sign that the bank gave it. */
  readonly isDirected: boolean;
}

/** Enough for any currency. */
const MOST_DIGITS = 4;

/** Reads the figures of a row. Undefined means that a problem or a question was raised. */
export class AmountReader {
  /** Whether the amount column is headed as the net. */
  readonly isNet: boolean;
  /** The column of the amount before the fee, when the amount column is the net. */
  readonly gross: string | undefined;
  private readonly isMostlyNegative: Readonly<Record<"moneyIn" | "moneyOut" | "fee", boolean>>;

  constructor(
    private readonly context: RowContext,
    rows: readonly GridRow[],
  ) {
    const { grid, columns } = context;
    const [gross] = [...headingsMeaning("gross", grid.headings), ...headingsMeaning("amount", grid.headings)];
    this.isNet = headingsMeaning("net", grid.headings).includes(columns.amount ?? "");
    this.gross = this.isNet && columns.fee ? gross : undefined;
    this.isMostlyNegative = {
      moneyIn: this.surveySigns(rows, "moneyIn"),
      moneyOut: this.surveySigns(rows, "moneyOut"),
      fee: most(this.figuresUnder(rows, columns.fee), (fee) => fee < 0n),
    };
  }

  hasAmount(row: GridRow): boolean {
    return this.headings.some((heading) => row.value(heading) !== "");
  }

  /** Its code, or else its sign, or "" when the row doesn't say. */
  currencyOf(row: GridRow): string {
    const { columns, cells } = this.context;
    const named = [
      row.text(columns.currency),
      ...this.headings.map((heading) => cells.currencyOf(withoutSide(row.value(heading)))),
      ...this.headings.map(currencyInHeading),
    ].find(Boolean);
    return currencyOfSign(named ?? "");
  }

  amountOf(row: GridRow, digits: number): RowAmount | undefined {
    const { columns } = this.context;
    if (!columns.amount) return this.amountOfPair(row, digits);
    const amount = this.money(row, columns.amount, digits);
    const side = flowAfter(row.value(columns.amount));
    if (amount === undefined) return undefined;
    if (side) return { amount: side * magnitude(amount), isDirected: true };
    return { amount, isDirected: this.gross !== undefined };
  }

  /** PayPal writes a fee as a negative and Stripe as a positive, so the gross and the net give its sign where they can. */
  feeOf(row: GridRow, net: Money, description: string, digits: number): Money | undefined {
    const { columns, cells, notes } = this.context;
    const written = this.money(row, columns.fee, digits);
    if (written === undefined) return undefined;
    const gross = cells.figure(row.value(this.gross), digits);
    if (gross !== undefined) {
      if (magnitude(gross - net) === magnitude(written)) return gross - net;
      const [before, fee, after] = [gross, magnitude(written), net].map((amount) =>
        formatMoney(amount, digits),
      );
      const message = `${quoted(description)} has a gross of ${before} and a fee of ${fee}, which don't give its net of ${after}. The net is read: check it against the statement.`;
      notes.report("warning", message, row.place);
    }
    return this.isMostlyNegative.fee ? -written : written;
  }

  private get headings(): string[] {
    const { amount, moneyIn, moneyOut } = this.context.columns;
    return [amount, moneyIn, moneyOut].flatMap((heading) => heading || []);
  }

  /**
   * Under money out, a minus on most amounts only repeats the heading. Under money in, it may be a card issuer's
   * way to write payments, or mark deposits that came back, so those lines are left for the signs to be settled.
   */
  private amountOfPair(row: GridRow, digits: number): RowAmount | undefined {
    const { columns, notes } = this.context;
    const [into, out] = [this.money(row, columns.moneyIn, digits), this.money(row, columns.moneyOut, digits)];
    if (into === undefined || out === undefined) return undefined;
    if (out === 0n) return { amount: into, isDirected: !this.isMostlyNegative.moneyIn };
    if (into !== 0n) {
      const message =
        "This row has both money in and money out. Their difference is read: check that this is right.";
      notes.report("warning", message, row.place);
    }
    return { amount: this.isMostlyNegative.moneyOut ? into + out : into - out, isDirected: true };
  }

  /** Whether most of the column is negative. The user is told what becomes of its minus signs. */
  private surveySigns(rows: readonly GridRow[], column: "moneyIn" | "moneyOut"): boolean {
    const { columns, notes } = this.context;
    const amounts = this.figuresUnder(rows, columns[column]);
    const isNegative = most(amounts, (amount) => amount < 0n);
    if (amounts.some((amount) => (isNegative ? amount > 0n : amount < 0n))) {
      const message = `The column “${columns[column]}” has amounts of both signs. The ${isNegative ? "positive" : "negative"} ones are read as reversals. Check that this is right.`;
      notes.report("warning", message);
    } else if (isNegative && column === "moneyOut") {
      notes.report(
        "notice",
        `Every amount under “${columns[column]}” is negative, and is read as money out.`,
      );
    }
    return isNegative;
  }

  private figuresUnder(rows: readonly GridRow[], heading: string | undefined): Money[] {
    const { cells } = this.context;
    return filledValues(rows, heading).flatMap(
      (value) => cells.figure(withoutSide(value), MOST_DIGITS) || [],
    );
  }

  private money(row: GridRow, heading: string | undefined, digits: number): Money | undefined {
    return this.context.cells.money(withoutSide(row.value(heading)), digits, row.place);
  }
}
