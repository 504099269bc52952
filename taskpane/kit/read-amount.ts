import { CURRENCY_DIGITS, readAmount, toMoney, type TypedAmount } from "../../src/api";

function isSignOf(currency: string, sign: string): boolean {
  const format = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
  });
  return sign === currency || format.format(0).startsWith(sign);
}

type Reading = Exclude<TypedAmount, { kind: "ambiguous" }>;

/** The pane writes 1,200.00, so "1,200" is twelve hundred. But "1.200" is seldom meant as 1.20. */
function readFigures(text: string, digits: number): Reading {
  const read = readAmount(text, { digits });
  if (read.kind !== "ambiguous") return read;
  const withPoint = readAmount(text, { digits, mark: "." });
  const isDoubtful = digits < 3 && text.includes(".") && toMoney(read.readings["."], digits) !== undefined;
  if (withPoint.kind === "amount" && !isDoubtful) return withPoint;
  const message = `“${text.trim()}” could be ${read.readings["."]} or ${read.readings[","]}. Type the one that you mean.`;
  return { kind: "unreadable", message };
}

export function readTypedAmount(text: string, currency: string): Reading {
  const digits = CURRENCY_DIGITS.get(currency);
  const amount = readFigures(text, digits ?? 2);
  if (amount.kind !== "amount" || !amount.currency || digits === undefined) return amount;
  if (isSignOf(currency, amount.currency)) return amount;
  return { kind: "unreadable", message: `This amount is in ${currency}. Leave out “${amount.currency}”.` };
}
