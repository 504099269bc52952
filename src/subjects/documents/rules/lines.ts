import * as v from "valibot";
import { lineAmount } from "../../../kernel/documents";
import { largestAmount } from "../../../kernel/entry";
import { productOf, toFraction, type Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { dimensionsField } from "../../../books/dimensions/field";
import { currentTags } from "../../../books/dimensions/lookup";
import { tooLarge, type AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal } from "../../../books/refusal";
import type { DocumentLine } from "./model";

const givenLine = v.strictObject({
  account: field.name,
  amount: v.optional(field.decimal),
  quantity: v.optional(field.decimal),
  price: v.optional(field.decimal),
  memo: field.optionalMemo,
  project: field.optionalName,
  dimensions: dimensionsField,
});

type GivenLine = v.InferOutput<typeof givenLine>;

export const givenLines = v.pipe(v.array(givenLine), v.nonEmpty("are missing. Add at least one."));

/** Zero when the product isn't a whole amount of the currency. */
export function extension(books: Books, quantity: string, price: string): Money {
  const [count, each] = [toFraction(quantity), toFraction(price)];
  const unit = 10n ** BigInt(books.company.digits);
  return lineAmount(count.numerator, each.numerator * unit, count.denominator * each.denominator);
}

function readProduct(books: Books, line: GivenLine, at: string, amounts: AmountReader): Money {
  const { quantity, price } = line;
  if (quantity === undefined || price === undefined) {
    const message = "A quantity and a price go together. Give both, or the amount.";
    return amounts.refuse(refusal("bad-field", message, `${at}.${price ? "quantity" : "price"}`));
  }
  const product = extension(books, quantity, price);
  if (product > largestAmount()) return amounts.refuse(tooLarge(books, `${at}.price`));
  if (product > 0n) return product;
  const message = `${quantity} × ${price} is ${productOf(quantity, price)}, which is finer than ${moneyOf(books, 1n)}. Change one of them, or give only the rounded amount.`;
  return amounts.refuse(refusal("amount-too-fine", message, `${at}.price`));
}

function readAmount(books: Books, line: GivenLine, at: string, amounts: AmountReader): Money {
  const { amount, quantity, price } = line;
  for (const [name, decimal] of Object.entries({ quantity, price })) {
    if (decimal === undefined || toFraction(decimal).numerator > 0n) continue;
    const message = `Enter a ${name} above zero, not ${decimal}.`;
    return amounts.refuse(refusal("amount-not-positive", message, `${at}.${name}`));
  }
  if (amount !== undefined && (quantity === undefined || price === undefined)) {
    return amounts.positive(amount, `${at}.amount`);
  }
  if (quantity === undefined && price === undefined) {
    const message = "A line has no amount. Enter one, or a quantity and a price.";
    return amounts.refuse(refusal("amount-not-positive", message, `${at}.amount`));
  }
  const product = readProduct(books, line, at, amounts);
  const stated = amount === undefined ? product : amounts.positive(amount, `${at}.amount`);
  if (stated === product || stated === 0n || product === 0n) return product;
  const message = `${quantity} × ${price} is ${moneyOf(books, product)}, not ${moneyOf(books, stated)}. Correct the amount, the quantity or the price.`;
  return amounts.refuse(refusal("line-mismatch", message, `${at}.amount`));
}

export function readLines(books: Books, lines: readonly GivenLine[], amounts: AmountReader): DocumentLine[] {
  return lines.map((line, index) => ({
    ...line,
    dimensions: currentTags(books, line.dimensions),
    amount: readAmount(books, line, `lines.${index}`, amounts),
  }));
}
