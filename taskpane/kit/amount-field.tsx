import type { ReactElement } from "react";
import { CURRENCY_DIGITS, formatMoney, isDecimal, toMoney } from "../../src/api";
import { TypedField, type FieldProps } from "./fields";
import { readTypedAmount } from "./read-amount";
import { useBooks } from "./session";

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
