import { largestAmount } from "../../kernel/entry";
import { isDecimal, toMoney, type Money } from "../../values/money";
import { moneyOf, type Books } from "../books";
import { notADecimal } from "../fields";
import { refusal, type Refusal } from "../refusal";

export function tooLarge(books: Pick<Books, "company">, field: string): Refusal {
  const message = `An amount can be at most ${moneyOf(books, largestAmount())}, the most that a cell holds exactly. Check it, or split it over several lines.`;
  return refusal("amount-out-of-range", message, field);
}

/**
 * Reads a command's amounts into money, and keeps the reasons against any that won't do. Such an amount
 * reads as zero, so look at `refusals` before using what was read.
 */
export class AmountReader {
  readonly refusals: Refusal[] = [];

  constructor(private readonly books: Pick<Books, "company">) {}

  signed(text: string, field: string): Money {
    if (!isDecimal(text)) return this.refuse(refusal("bad-field", `The amount ${notADecimal(text)}`, field));
    const { currency, digits } = this.books.company;
    const amount = toMoney(text, digits);
    if (amount === undefined) {
      const message = `${text} is finer than ${moneyOf(this.books, 1n)}, the smallest amount in ${currency}. Round it.`;
      return this.refuse(refusal("amount-too-fine", message, field));
    }
    const isTooLarge = amount > largestAmount() || amount < -largestAmount();
    return isTooLarge ? this.refuse(tooLarge(this.books, field)) : amount;
  }

  zeroOrMore(text: string, field: string): Money {
    const amount = this.signed(text, field);
    if (amount >= 0n) return amount;
    return this.refuse(refusal("amount-not-positive", `${text} is negative. Enter zero or more.`, field));
  }

  positive(text: string, field: string): Money {
    const earlier = this.refusals.length;
    const amount = this.signed(text, field);
    if (amount > 0n || this.refusals.length > earlier) return amount;
    return this.refuse(refusal("amount-not-positive", `Enter an amount above zero, not ${text}.`, field));
  }

  refuse(reason: Refusal): Money {
    this.refusals.push(reason);
    return 0n;
  }
}
