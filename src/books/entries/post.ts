import * as v from "valibot";
import { scale } from "../../kernel/rounding";
import { CURRENCY_DIGITS } from "../../values/currency";
import { isDecimal, plainDecimal, toFraction, type Money } from "../../values/money";
import type { Books } from "../books";
import { dimensionsField, splitField } from "../dimensions/field";
import { withCurrentTags } from "../dimensions/parts";
import * as field from "../fields";
import { refusal, type Refusal } from "../refusal";
import { defineRule } from "../rule";
import { asGiven } from "../wording";
import { dealingFields } from "./dealing";
import { AmountReader } from "./amounts";
import { bothSides, checkDayAndAccounts, MOST_LINES, tooManyLines } from "./checks";
import { entryNumbered, stands, unknownEntry } from "./lookup";
import type { Foreign, Line } from "./model";

// The date, accounts and amounts are judged after the schema, so that one bad field hides no other reason.
const amount = v.pipe(
  v.string(),
  v.transform((text) => (isDecimal(text) ? plainDecimal(text) : text)),
);

const givenLine = v.strictObject({
  account: v.pipe(field.memo, v.trim()),
  debit: v.optional(amount),
  credit: v.optional(amount),
  side: v.optional(v.picklist(["debit", "credit"])),
  foreign: v.optional(
    v.strictObject({
      amount: field.decimal,
      currency: v.pipe(field.name, v.toUpperCase()),
      rate: field.decimal,
    }),
  ),
  memo: field.optionalMemo,
  project: field.optionalName,
  dimensions: dimensionsField,
  split: splitField,
});

/** A line as a command gives it. Other commands that take lines read them with `readLines`. */
export type GivenLine = v.InferOutput<typeof givenLine>;
export const givenLines = v.array(givenLine);

function checkForeign(books: Books, foreign: Foreign, at: string): Refusal | undefined {
  const digits = CURRENCY_DIGITS.get(foreign.currency);
  if (digits === undefined || foreign.currency === books.company.currency) {
    const message = `“${foreign.currency}” isn't a foreign currency. Use an ISO 4217 code other than ${books.company.currency}.`;
    return refusal("unknown-currency", message, `${at}.currency`);
  }
  const { numerator, denominator } = toFraction(foreign.amount);
  if (denominator > 10n ** BigInt(digits)) {
    const message = `${foreign.amount} is finer than the smallest amount in ${foreign.currency}. Round it.`;
    return refusal("amount-too-fine", message, `${at}.amount`);
  }
  if (numerator <= 0n) {
    return refusal("amount-not-positive", "Enter a foreign amount above zero.", `${at}.amount`);
  }
  if (toFraction(foreign.rate).numerator <= 0n) {
    return refusal("amount-not-positive", "Enter an exchange rate above zero.", `${at}.rate`);
  }
  return undefined;
}

/** What a foreign amount comes to in the books' currency. */
export function convert(foreign: Foreign, digits: number): Money {
  const [given, rate] = [toFraction(foreign.amount), toFraction(foreign.rate)];
  const unit = 10n ** BigInt(digits);
  return scale(given.numerator * unit, rate.numerator, given.denominator * rate.denominator);
}

function readSides(books: Books, line: GivenLine, at: string, amounts: AmountReader): [Money, Money] {
  const { debit, credit, side, foreign } = line;
  if (!side && !foreign) {
    if (debit !== undefined && credit !== undefined) return [amounts.refuse(bothSides(`${at}.credit`)), 0n];
    const read = (text: string | undefined, name: string): Money =>
      text === undefined ? 0n : amounts.signed(text, `${at}.${name}`);
    return [read(debit, "debit"), read(credit, "credit")];
  }
  if (!side || !foreign || debit !== undefined || credit !== undefined) {
    const message =
      "A foreign line has a side and a foreign amount, in place of a debit or credit. Give both.";
    return [amounts.refuse(refusal("bad-field", message, `${at}.foreign`)), 0n];
  }
  const reason = checkForeign(books, foreign, `${at}.foreign`);
  const booked = reason ? amounts.refuse(reason) : convert(foreign, books.company.digits);
  return side === "debit" ? [booked, 0n] : [0n, booked];
}

function withoutSide({ side, ...kept }: GivenLine): Omit<GivenLine, "side"> {
  return kept;
}

export function readLines(books: Books, lines: readonly GivenLine[], amounts: AmountReader): Line[] {
  return lines.map((line, index) => {
    const [debit, credit] = readSides(books, line, `lines.${index}`, amounts);
    // Every line of every replay comes through here, and V8 is several times slower at a spread or a rest.
    return Object.assign({}, "side" in line ? withoutSide(line) : line, { debit, credit });
  });
}

function checkCorrects(books: Books, number: number | undefined): Refusal[] {
  if (number === undefined) return [];
  const original = entryNumbered(books, number);
  if (!original) return [unknownEntry(number, "corrects")];
  if (!stands(books, original)) return [];
  const message = `Entry ${number} still stands, so a correction would count it twice. Reverse it first.`;
  return [refusal("not-reversed", message, "corrects")];
}

export const post = defineRule(
  "post",
  {
    date: v.string(),
    memo: v.optional(field.memo, ""),
    lines: givenLines,
    ref: field.optionalName,
    adjusting: field.flag,
    opening: field.flag,
    ...dealingFields,
    corrects: v.optional(field.entryNumber),
    hold: v.optional(field.since(2, field.name)),
  },
  (books, command) => {
    if (command.lines.length > MOST_LINES) return [tooManyLines()];
    const amounts = new AmountReader(books);
    const entry = {
      ...command,
      memo: asGiven(command.memo),
      lines: readLines(books, command.lines, amounts),
    };
    const refusals = [...amounts.refusals, ...checkCorrects(books, command.corrects)];
    if (refusals.length > 0) return [...checkDayAndAccounts(books, entry), ...refusals];
    return { effects: [{ entry }] };
  },
  {
    isEntry: true,
    respell(books, command) {
      const lines = withCurrentTags(books, command.lines);
      return lines === command.lines ? command : { ...command, lines };
    },
  },
);
