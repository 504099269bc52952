import type { ReactElement } from "react";
import {
  CURRENCY_DIGITS,
  formatMoney,
  isDecimal,
  readAmount,
  toMoney,
  type TypedAmount,
} from "../../src/api";
import { TypedField, type FieldProps } from "./fields";
import { useBooks } from "./session";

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

function valueOf(typed: string, currency: string): string {
  const amount = readTypedAmount(typed, currency);
  if (amount.kind === "amount") return amount.decimal;
  // The space keeps a doubtful "1.200" from passing for a decimal.
  return amount.kind === "blank" ? "" : `${typed.trim()} `;
}

/** "1,200.00" for a decimal that the currency can hold. Anything else stays as it is. */
export function showAmount(value: string, currency: string): string {
  const digits = CURRENCY_DIGITS.get(currency) ?? 2;
  const amount = isDecimal(value) ? toMoney(value, digits) : undefined;
  return amount === undefined ? value : formatMoney(amount, digits);
}

interface AmountFieldProps extends FieldProps {
  /** When it isn't the books' own. */
  readonly currency?: string;
}

/** Its value is a plain decimal, as commands take it, or "" when it is empty. */
export function AmountField({ currency, ...field }: AmountFieldProps): ReactElement {
  const { company } = useBooks();
  const code = currency ?? company.currency;
  const reading = isDecimal(field.value) ? undefined : readTypedAmount(field.value, code);
  return (
    <TypedField
      {...field}
      className="figure"
      inputMode="decimal"
      complaint={reading?.kind === "unreadable" ? reading.message : undefined}
      read={(typed) => valueOf(typed, code)}
      show={(value) => showAmount(value, code)}
    />
  );
}
