import { digitsOf } from "../../../values/currency";
import { formatMoney, type Money } from "../../../values/money";
import { joinTexts } from "../fields";
import { quoted } from "../notes";
import { checkNumberOf, type BankLine } from "../statement";
import type { AmountReader, RowAmount } from "./amounts";
import { statedFigure, type RowContext } from "./context";
import { doubter, NOT_YET_POSTED, type Doubt } from "./doubts";
import { bareDate, looksLikeMoney, type GridRow } from "./grid";
import { headingsMeaning } from "./headings";
import { flowOfKind, type Flow } from "./flows";
import type { Titled } from "./sorting";

/** A line as its row gives it, before the signs and fees of the whole table are settled. */
export interface RowLine extends BankLine, RowAmount {
  readonly account: string;
  readonly currency: string;
  /** What its Debit or Credit column holds. */
  readonly side: string;
  /** What its kind suggests. */
  readonly likelySide?: Flow;
  readonly fee: Money;
  /** Whether the row itself shows that `amount` is net of the fee. */
  readonly holdsFee: boolean;
  readonly balance?: Money;
  readonly doubt?: Doubt;
}

const DAY_OF_POSTING = /post|complet|clear|book|buch/i;

/** Reads the rows under a bank's headings, and reports whatever it leaves out or can't read. */
export class RowReader {
  private readonly dates: readonly string[];
  private readonly kinds: readonly string[];
  /** Where to find words for a row whose description is blank. */
  private readonly otherWords: readonly string[];
  private readonly doubtOf: (row: GridRow) => Doubt | undefined;

  constructor(
    private readonly context: RowContext,
    private readonly amounts: AmountReader,
  ) {
    const { grid, columns } = context;
    this.dates = headingsMeaning("date", grid.headings);
    this.kinds = headingsMeaning("type", grid.headings).filter((heading) => heading !== columns.description);
    this.otherWords = (["payee", "remark", "type"] as const)
      .flatMap((meaning) => headingsMeaning(meaning, grid.headings))
      .filter((heading) => !/reference/i.test(heading));
    this.doubtOf = doubter(grid, columns);
  }

  linesOf(titled: Titled): RowLine[] {
    const { context, amounts } = this;
    const { columns, cells, processor, isCard } = context;
    const { row, account } = titled;
    const currency = amounts.currencyOf(row);
    const digits = digitsOf(currency, context.digits);
    const written = statedFigure(context, row.value(columns.amount), digits) ?? 0n;
    const described = {
      description: this.descriptionOf(row, written),
      place: row.place,
      balance: statedFigure(context, row.value(columns.balance), digits),
      doubt: this.doubtOf(row),
    };
    const reason = this.reasonToLeaveOut(titled, described) ?? processor.elsewhere?.(row, written);
    if (reason) context.notes.leaveOut(described, reason);
    if (reason || !this.checkFilled(row, described.description)) return [];

    const date = cells.day(bareDate(row.value(columns.date)), row.place);
    const moved = amounts.amountOf(row, digits);
    const fee = moved && amounts.feeOf(row, moved.amount, described.description, digits);
    if (!date || !moved || fee === undefined) return [];
    const line: RowLine = {
      ...described,
      ...moved,
      date,
      check: checkNumberOf(row.text(columns.check), described.description),
      account,
      currency,
      side: row.text(columns.side),
      likelySide: this.kinds.map((heading) => flowOfKind(row.text(heading), isCard)).find(Boolean),
      fee,
      holdsFee: amounts.isNet || (processor.holdsFee?.(moved.amount) ?? false),
    };
    return [line, ...this.refundOf(row, line, digits)];
  }

  /** A doubtful row that has a balance stays in for now, since that may show it to count. */
  private reasonToLeaveOut(
    { row, isUnderPending }: Titled,
    { doubt, balance }: Pick<RowLine, "doubt" | "balance">,
  ): string | undefined {
    const { date = "" } = this.context.columns;
    const mayCount = balance !== undefined && this.amounts.hasAmount(row);
    if (doubt && !doubt.isLikelyReal && !mayCount) return doubt.reason;
    if (isUnderPending || NOT_YET_POSTED.test(row.text(date))) return "it is pending";
    // A card's line has only the day of the purchase until the bank posts it.
    const hasOtherDate = this.dates.some((heading) => row.value(heading) !== "");
    return row.value(date) === "" && DAY_OF_POSTING.test(date) && hasOtherDate
      ? `it has no “${date}” yet`
      : undefined;
  }

  private checkFilled(row: GridRow, description: string): boolean {
    const { grid, columns, notes } = this.context;
    if (this.amounts.hasAmount(row)) {
      if (row.value(columns.date) !== "") return true;
      notes.report("problem", "This line has no date. Give it one, or delete the row.", row.place);
      return false;
    }
    // A month of nothing but payments doesn't show that a table without headings has a column for receipts.
    const unread = grid.headerRow < 0 ? grid.headings.filter((heading) => heading !== columns.balance) : [];
    const elsewhere = unread.find((heading) => looksLikeMoney(row.value(heading)));
    if (elsewhere) {
      const message = `${quoted(description)} has its figure under “${elsewhere}”, which isn't read. Choose the columns.`;
      notes.report("problem", message, row.place, "columns");
    } else notes.report("warning", `${quoted(description)} has no amount, and is left out.`, row.place);
    return false;
  }

  private descriptionOf(row: GridRow, amount: Money): string {
    const { columns, processor } = this.context;
    const payee = processor.payee?.(row, amount) ?? row.text(columns.payee);
    const description = row.text(columns.description);
    const namesPayee = description.toLowerCase().includes(payee.toLowerCase());
    const own = namesPayee ? description : joinTexts(payee, description);
    return own || (this.otherWords.map((heading) => row.text(heading)).find(Boolean) ?? "");
  }

  private refundOf(row: GridRow, payment: RowLine, digits: number): RowLine[] {
    const { processor, cells, notes } = this.context;
    const amount = cells.money(row.value(processor.refunds?.amount), digits, row.place);
    if (!amount) return [];
    const written = row.value(processor.refunds?.date);
    if (written === "") {
      const message = `The refund of ${formatMoney(amount, digits)} on ${quoted(payment.description)} has no date, and is left out. Download the balance report instead.`;
      notes.report("warning", message, row.place);
      return [];
    }
    const date = cells.day(written, row.place);
    const description = `Refund ${payment.description}`.trim();
    return date ? [{ ...payment, date, amount: -amount, description, fee: 0n }] : [];
  }
}
