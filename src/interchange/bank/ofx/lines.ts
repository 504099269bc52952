import { magnitude } from "../../../kernel/amounts";
import { isDay, type Day } from "../../../values/day";
import { isDecimal, toMoney, type Money } from "../../../values/money";
import { shorten } from "../../../values/text";
import { readAmount } from "../../../values/typed-amount";
import type { Place } from "../../source";
import { joinTexts } from "../fields";
import { quoted, type Notes } from "../notes";
import type { PartLine } from "../parts";
import { checkNumberOf } from "../statement";
import { blocksIn, valueIn, type Block } from "./blocks";

export interface OfxLine extends PartLine {
  /** Whether the bank's word for its kind is one for money out. */
  readonly isDebit: boolean;
}

const DEBITS = /^(DEBIT|DIRECTDEBIT|CHECK|FEE|SRVCHG|POS|ATM)$/i;

/** The investment transactions that move cash, with the sign that each must have, if only one will do. */
const MOVING_CASH: readonly (readonly [tag: RegExp, name: string, sign?: bigint])[] = [
  [/^BUY/, "Bought", -1n],
  [/^SELL/, "Sold", 1n],
  [/^INCOME$/, "Income"],
  [/^RETOFCAP$/, "Return of capital"],
  [/^INVEXPENSE$/, "Expense", -1n],
  [/^MARGININTEREST$/, "Margin interest", -1n],
];

/** The bank's own day, as it is written. Applying the time and the zone would move midnight to the day before. */
export function dayOfOfx(text: string): Day | undefined {
  const day = text.replace(/^(\d{4})-?(\d\d)-?(\d\d).*/, "$1-$2-$3");
  return isDay(day) ? day : undefined;
}

/** OFX allows a point or a comma before the fraction. Some banks group the thousands as well. */
export function moneyOfOfx(text: string, digits: number): Money | undefined {
  const plain = text.replace(",", ".");
  if (isDecimal(plain) && !/,\d{3}$/.test(text)) return toMoney(plain, digits);
  const typed = readAmount(text, { digits });
  return typed.kind === "amount" && !typed.currency ? toMoney(typed.decimal, digits) : undefined;
}

export function currencyIn(transaction: Block): string {
  return valueIn(blocksIn(transaction, "CURRENCY")[0], "CURSYM").toUpperCase();
}

interface Context {
  readonly name: string;
  readonly digits: number;
  readonly currency: string;
  /** Each security's name, by its id. */
  readonly securities: ReadonlyMap<string, string>;
}

/** Reads the transactions of one statement. Each gives a line, or a note of why it doesn't. */
export class LineReader {
  constructor(
    private readonly context: Context,
    private readonly notes: Notes,
  ) {}

  bankLine(block: Block): OfxLine[] {
    // NAME is cut at 32 characters, and MEMO often says the same in full.
    const description = joinTexts(valueIn(block, "NAME"), valueIn(block, "MEMO"));
    const place = this.placeOf(block);
    if (block.tag === "STMTTRNP") {
      this.notes.leaveOut({ description, place }, "it is pending");
      return [];
    }
    if (valueIn(block, "CORRECTFITID") !== "") {
      const message = `${quoted(description)} is the bank's correction of an earlier line, and is left out. Correct that entry in the Journal.`;
      this.notes.report("warning", message, place);
      return [];
    }
    const check = checkNumberOf(valueIn(block, "CHECKNUM"), description);
    const isDebit = DEBITS.test(valueIn(block, "TRNTYPE"));
    return this.dated(block, "DTPOSTED", "TRNAMT").map((line) => ({ ...line, description, check, isDebit }));
  }

  investment(block: Block): OfxLine[] {
    const [, kind = "", sign] = MOVING_CASH.find(([tag]) => tag.test(block.tag)) ?? [];
    const security = this.context.securities.get(valueIn(block, "UNIQUEID")) ?? "";
    const description = joinTexts(`${kind} ${security}`.trim(), valueIn(block, "MEMO")) || block.tag;
    const place = this.placeOf(block);
    // A retirement plan buys with money that never was the account's cash.
    if (kind === "" || valueIn(block, "SUBACCTFUND").toUpperCase() === "OTHER") {
      this.notes.leaveOut({ description, place }, "it moves none of the account's cash");
      return [];
    }
    const [written, own] = [valueIn(block, "TOTAL"), currencyIn(block)];
    const total = moneyOfOfx(written, this.context.digits);
    const isTrade = /^(BUY|SELL)/.test(block.tag);
    const isAmiss = total === undefined || (isTrade && total * (sign ?? 1n) < 0n);
    if (isAmiss || (own !== "" && own !== this.context.currency)) {
      const message = `${quoted(description)} is left out: its total, ${shorten(`${written} ${own}`.trim(), 30)}, doesn't say what cash moved. Post it from the statement.`;
      this.notes.report("warning", message, place);
      return [];
    }
    const amount = sign === undefined ? total : sign * magnitude(total);
    return this.dated(block, "DTTRADE", "TOTAL").map((line) => ({
      ...line,
      amount,
      description,
      isDebit: false,
    }));
  }

  private dated(block: Block, dateTag: string, amountTag: string): Omit<PartLine, "description">[] {
    const { digits, currency } = this.context;
    const [posted, written, own] = [valueIn(block, dateTag), valueIn(block, amountTag), currencyIn(block)];
    const [date, amount, place] = [dayOfOfx(posted), moneyOfOfx(written, digits), this.placeOf(block)];
    const unread = (what: string, text: string): void =>
      this.notes.report(
        "problem",
        `The ${what} “${shorten(text, 30)}” can't be read. Download the file again.`,
        place,
      );
    if (!date) unread("date", posted);
    if (amount === undefined) unread("amount", written);
    // A line's CURRENCY says that its amount is in that currency, where ORIGCURRENCY has been converted.
    if (own !== "" && own !== currency) {
      const message = `This amount is in ${own}, and the account is in ${currency}. Download a CSV file instead.`;
      this.notes.report("problem", message, place);
    }
    return date && amount !== undefined ? [{ date, amount, place, id: valueIn(block, "FITID") }] : [];
  }

  private placeOf({ row }: Block): Place {
    return { sheet: this.context.name, row };
  }
}
