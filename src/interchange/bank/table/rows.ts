import { magnitude } from "../../../kernel/amounts";
import type { BankColumn, BankColumns } from "../../../subjects/bank/rules/model";

import { formatMoney, type Money } from "../../../values/money";
import type { CellReader } from "../cells";
import { digitsOf, joinTexts } from "../fields";
import { quoted, type Notes } from "../notes";
import { checkNumberOf, type BankLine } from "../statement";
import { doubter, NOT_YET_POSTED, type Doubt } from "./doubts";
import { bareDate, filledValues, mostly, splitSide, type Grid, type GridRow } from "./grid";
import { currencyInHeading, headingsMeaning, type Meaning } from "./headings";
import type { Processor } from "./processors";
import { sideOfKind, sideOfWord, type Side } from "./sides";
import type { Titled } from "./sorting";

/** A line as its row gives it, before the signs and fees of the whole table are settled. */
export interface RowLine extends Omit<BankLine, "fee"> {
  readonly account: string;
  readonly currency: string;
  /** Whether the row itself says which way the money went. If not, `amount` has the sign that the bank gave it. */
  readonly isDirected: boolean;
  /** What its Debit or Credit column holds, and what its kind suggests. */
  readonly side: string;
  readonly likelySide?: Side;
  readonly fee: Money;
  /** Whether the row itself shows that `amount` is net of the fee. */
  readonly holdsFee: boolean;
  readonly balance?: Money;
  readonly doubt?: Doubt;
}

export interface RowContext {
  readonly grid: Grid;
  readonly columns: BankColumns;
  readonly processor: Processor;
  readonly cells: CellReader;
  readonly digits: number;
  readonly isCard: boolean;
  readonly notes: Notes;
}

const CURRENCY_OF_SIGN = new Map(Object.entries({ "€": "EUR", "£": "GBP", "₹": "INR", US$: "USD" }));

/** Reads the rows under a bank's headings, and reports whatever it leaves out or can't read. */
export class RowReader {
  /** The column of the amount before the fee, when the amount column is the net. */
  readonly gross: string | undefined;
  private readonly isNet: boolean;
  private readonly kinds: readonly string[];
  private readonly otherWords: readonly string[];
  private readonly doubtOf: (row: GridRow) => Doubt | undefined;
  private readonly signs: ReadonlyMap<BankColumn, bigint>;

  constructor(
    private readonly context: RowContext,
    private readonly rows: readonly Titled[],
  ) {
    const { grid, columns } = context;
    const named = (...meanings: Meaning[]): string[] =>
      meanings.flatMap((meaning) => headingsMeaning(meaning, grid.headings));
    this.isNet = named("net").includes(columns.amount ?? "");
    this.gross = this.isNet && columns.fee ? named("gross", "amount")[0] : undefined;
    this.kinds = named("type").filter((heading) => heading !== columns.description);
    this.otherWords = named("payee", "remark", "type").filter((heading) => !/reference/i.test(heading));
    this.doubtOf = doubter(grid, columns);
    this.signs = new Map(
      (["moneyIn", "moneyOut", "fee"] as const).map((column) => [column, this.signOf(column)]),
    );
  }

  lines(): RowLine[] {
    return this.rows.flatMap((titled) => this.linesOf(titled));
  }

  /** Its code, or else its sign, or "" when the row doesn't say. */
  currencyOf(row: GridRow): string {
    const { columns, cells } = this.context;
    const headings = [columns.amount, columns.moneyIn, columns.moneyOut];
    const named = [
      row.text(columns.currency),
      ...headings.map((heading) => cells.currencyOf(splitSide(row.value(heading))[0])),
      ...headings.map((heading) => currencyInHeading(heading ?? "")),
    ].find(Boolean);
    return CURRENCY_OF_SIGN.get(named ?? "") ?? named?.toUpperCase() ?? "";
  }

  /** In a column that is mostly negative, a minus only repeats what the heading says. */
  private signOf(column: "moneyIn" | "moneyOut" | "fee"): bigint {
    const { columns, cells, notes } = this.context;
    const heading = columns[column];
    const amounts = filledValues(
      this.rows.map(({ row }) => row),
      heading,
    )
      .map((value) => cells.figure(splitSide(value)[0], 4) ?? 0n)
      .filter((amount) => amount !== 0n);
    const isNegative = mostly(amounts, (amount) => amount < 0n);
    const odd = amounts.filter((amount) => amount < 0n !== isNegative).length;
    if (column !== "fee" && odd > 0) {
      const way = column === "moneyIn" ? "out" : "in";
      const message = `The column “${heading}” has amounts of both signs. The ${isNegative ? "positive" : "negative"} ones are read as money ${way}. Check that this is right.`;
      notes.report("warning", message);
    } else if (column !== "fee" && isNegative) {
      notes.report("notice", `Every amount under “${heading}” is negative, so the minus signs are ignored.`);
    }
    return isNegative ? -1n : 1n;
  }

  private linesOf({ row, account, isUnderPending }: Titled): RowLine[] {
    const { columns, cells, notes, processor } = this.context;
    const { place } = row;
    const currency = this.currencyOf(row);
    const digits = digitsOf(currency, this.context.digits);
    const written = cells.figure(splitSide(row.value(columns.amount))[0], digits) ?? 0n;
    const description = this.descriptionOf(row, written);
    const doubt = this.doubtOf(row);
    const balance = this.balanceOf(row, digits);
    const isHopeless = doubt && !doubt.isLikelyReal && balance === undefined;
    const reason =
      (isHopeless && doubt.reason) ||
      this.reasonToSkip(row, isUnderPending) ||
      processor.elsewhere?.(row, written);
    if (reason) {
      notes.leaveOut({ description, place }, reason);
      return [];
    }
    if ([columns.amount, columns.moneyIn, columns.moneyOut].every((heading) => row.value(heading) === "")) {
      if (doubt?.isLikelyReal === false) notes.leaveOut({ description, place }, doubt.reason);
      else notes.report("warning", `${quoted(description)} has no amount, and is left out.`, place);
      return [];
    }
    if (row.value(columns.date) === "") {
      notes.report("problem", "This line has no date. Give it one, or delete the row.", place);
      return [];
    }
    const [date, moved] = [cells.day(bareDate(row.value(columns.date)), place), this.amountOf(row, digits)];
    const fee = moved && this.feeOf(row, { amount: moved.amount, description }, digits);
    if (!date || !moved || fee === undefined) return [];
    const line: RowLine = {
      date,
      ...moved,
      description,
      check: checkNumberOf(row.text(columns.check), description),
      place,
      account,
      currency,
      side: row.text(columns.side),
      likelySide: this.kinds
        .map((heading) => sideOfKind(row.text(heading), this.context.isCard))
        .find(Boolean),
      fee,
      holdsFee: this.isNet || (processor.holdsFee?.(moved.amount) ?? false),
      balance,
      doubt,
    };
    return [line, ...this.refundOf(row, line, digits)];
  }

  /** A card's line has only the day of the purchase until the bank posts it. */
  private reasonToSkip(row: GridRow, isUnderPending: boolean): string | undefined {
    const { grid, columns } = this.context;
    const date = row.text(columns.date);
    if (isUnderPending || NOT_YET_POSTED.test(date)) return "it is pending";
    const isUnposted =
      date === "" &&
      /post|complet|clear|book|buch/i.test(columns.date ?? "") &&
      headingsMeaning("date", grid.headings).some((heading) => row.value(heading) !== "");
    return isUnposted ? `it has no “${columns.date}” yet` : undefined;
  }

  private descriptionOf(row: GridRow, amount: Money): string {
    const { columns, processor } = this.context;
    const payee = processor.payee?.(row, amount) ?? row.text(columns.payee);
    const description = row.text(columns.description);
    const own = description.toLowerCase().includes(payee.toLowerCase())
      ? description
      : joinTexts(payee, description);
    return own || (this.otherWords.map((heading) => row.text(heading)).find(Boolean) ?? "");
  }

  private balanceOf(row: GridRow, digits: number): Money | undefined {
    const [value, side = ""] = splitSide(row.value(this.context.columns.balance));
    const balance = this.context.cells.figure(value, digits);
    return balance === undefined ? undefined : balance * (sideOfWord(side) ?? 1n);
  }

  private money(row: GridRow, column: BankColumn, digits: number): Money | undefined {
    const { columns, cells } = this.context;
    const amount = cells.money(splitSide(row.value(columns[column]))[0], digits, row.place);
    return amount === undefined ? undefined : amount * (this.signs.get(column) ?? 1n);
  }

  private amountOf(row: GridRow, digits: number): Pick<RowLine, "amount" | "isDirected"> | undefined {
    const { columns } = this.context;
    if (!columns.amount) {
      const [into, out] = [this.money(row, "moneyIn", digits), this.money(row, "moneyOut", digits)];
      if (into === undefined || out === undefined) return undefined;
      if (into !== 0n && out !== 0n) {
        const message =
          "This row has both money in and money out. Their difference is read: check that this is right.";
        this.context.notes.report("warning", message, row.place);
      }
      return { amount: into - out, isDirected: true };
    }
    const amount = this.money(row, "amount", digits);
    const side = sideOfWord(splitSide(row.value(columns.amount))[1] ?? "");
    if (amount === undefined) return undefined;
    return side
      ? { amount: side * magnitude(amount), isDirected: true }
      : { amount, isDirected: this.gross !== undefined };
  }

  /** PayPal writes a fee as a negative and Stripe as a positive, so it is taken from the gross and the net where it can be. */
  private feeOf(
    row: GridRow,
    net: Pick<RowLine, "amount" | "description">,
    digits: number,
  ): Money | undefined {
    const { cells, notes } = this.context;
    const fee = this.money(row, "fee", digits);
    const gross = cells.figure(row.value(this.gross), digits);
    if (fee === undefined || gross === undefined) return fee;
    const kept = gross - net.amount;
    if (magnitude(kept) === magnitude(fee)) return kept;
    const [before, stated, after] = [gross, magnitude(fee), net.amount].map((amount) =>
      formatMoney(amount, digits),
    );
    const message = `${quoted(net.description)} has a gross of ${before} and a fee of ${stated}, which don't give its net of ${after}. The net is read: check it against the statement.`;
    notes.report("warning", message, row.place);
    return fee;
  }

  private refundOf(row: GridRow, payment: RowLine, digits: number): RowLine[] {
    const { processor, cells, notes } = this.context;
    const amount = cells.money(row.value(processor.refunds?.amount), digits, row.place);
    if (!amount) return [];
    const written = row.value(processor.refunds?.date);
    if (written === "") {
      const message = `The refund of ${formatMoney(amount, digits)} on ${quoted(payment.description)} has no date, and is left out. Download the balance report instead.`;
      notes.report("warning", message, row.place);
    }
    const date = written === "" ? undefined : cells.day(written, row.place);
    const description = `Refund ${payment.description}`.trim();
    return date ? [{ ...payment, date, amount: -amount, description, fee: 0n }] : [];
  }
}
