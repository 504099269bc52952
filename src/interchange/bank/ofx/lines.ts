import { magnitude } from "../../../kernel/amounts";
import { scale } from "../../../kernel/rounding";
import { isDay, type Day } from "../../../values/day";
import { isDecimal, toDecimal, toFraction, toMoney, type Money } from "../../../values/money";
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

/** OFX allows a point or a comma before the fraction. Some banks group the thousands, and one writes nothing as ".". */
function decimalOfOfx(text: string, digits: number): string | undefined {
  const plain = text.replace(/^\.$/, "0").replace(",", ".");
  if (isDecimal(plain) && !/,\d{3}$/.test(text)) return plain;
  const typed = readAmount(text, { digits });
  return typed.kind === "amount" && !typed.currency ? typed.decimal : undefined;
}

export function moneyOfOfx(text: string, digits: number): Money | undefined {
  const decimal = decimalOfOfx(text, digits);
  return decimal === undefined ? undefined : toMoney(decimal, digits);
}

/** A brokerage may keep fractions of a cent. Three places are more likely a thousand's, and aren't rounded. */
function roundedOfOfx(text: string, digits: number): Money | undefined {
  const decimal = decimalOfOfx(text, digits);
  if (decimal === undefined || !/[.,]\d{4}/.test(text)) return undefined;
  const { numerator, denominator } = toFraction(decimal);
  return scale(numerator, 10n ** BigInt(digits), denominator);
}

export function currencyIn(transaction: Block): string {
  return valueIn(blocksIn(transaction, "CURRENCY")[0], "CURSYM").toUpperCase();
}

/** NAME is cut at 32 characters, and MEMO often says the same in full. */
function descriptionOf(block: Block): string {
  return joinTexts(valueIn(block, "NAME"), valueIn(block, "MEMO"));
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
    const description = descriptionOf(block);
    const place = this.placeOf(block);
    if (block.tag === "STMTTRNP") {
      this.notes.leaveOut({ description, place }, "it is pending");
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
      this.notes.leaveOut({ description, place }, "it isn't paid from or into the account's cash");
      return [];
    }
    return this.dated(block, "DTTRADE", "TOTAL").flatMap((line) => {
      const amount = sign === undefined ? line.amount : sign * magnitude(line.amount);
      if (amount === line.amount || !/^(BUY|SELL)/.test(block.tag))
        return { ...line, amount, description, isDebit: false };
      const message = `${quoted(description)} is left out: its total has the wrong sign for such a trade, so it may be a cancellation. Post it from the statement.`;
      this.notes.report("warning", message, place);
      return [];
    });
  }

  /** The bank replaces or deletes a line by sending its id again. The corrected line may be in an earlier file. */
  withoutCorrected(blocks: readonly Block[]): Block[] {
    const gone = new Set<Block>();
    const byId = new Map(blocks.toReversed().map((block) => [valueIn(block, "FITID"), block]));
    for (const block of blocks.filter((each) => valueIn(each, "CORRECTFITID") !== "")) {
      const earlier = byId.get(valueIn(block, "CORRECTFITID"));
      const isDeletion = valueIn(block, "CORRECTACTION").toUpperCase() === "DELETE";
      if (earlier && earlier !== block) gone.add(earlier);
      if (isDeletion) gone.add(block);
      const message = `${quoted(descriptionOf(block))} ${isDeletion ? "deletes" : "replaces"} an earlier line of the bank's, which is not read. If that one was imported before, reverse its entry.`;
      this.notes.report("warning", message, this.placeOf(block));
    }
    return blocks.filter((block) => !gone.has(block));
  }

  private dated(block: Block, dateTag: string, amountTag: string): Omit<PartLine, "description">[] {
    const { digits, currency } = this.context;
    const [posted, written, own] = [valueIn(block, dateTag), valueIn(block, amountTag), currencyIn(block)];
    const [date, exact, place] = [dayOfOfx(posted), moneyOfOfx(written, digits), this.placeOf(block)];
    const amount = exact ?? roundedOfOfx(written, digits);
    if (amount !== undefined && exact === undefined) {
      const message = `The amount ${shorten(written, 30)} is rounded to ${toDecimal(amount, digits)}. Check it against the statement.`;
      this.notes.report("warning", message, place);
    }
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
