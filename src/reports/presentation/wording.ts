import { formatMoney, type Money } from "../../values/money";

interface Rounding {
  readonly isWhole?: boolean;
}

const UNITS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(["USD", "CAD", "AUD", "NZD", "SGD", "HKD"].map((currency) => [currency, "dollars"])),
  EUR: "euros",
  GBP: "pounds",
};

/** Such as "whole dollars". */
export const wholeUnitsOf = (currency: string): string => `whole ${UNITS[currency] ?? "units"}`;

export const CURRENCY_LINE = "Amounts in ";

/** The line of a heading that says what the amounts are in. */
export function currencyLine({ isWhole }: Rounding, currency: string): string {
  return CURRENCY_LINE + currency + (isWhole ? `, rounded to ${wholeUnitsOf(currency)}` : "");
}

/** How the report's amounts read. `digits` are the currency's. */
export function shownMoney({ isWhole }: Rounding, digits: number): (amount: Money) => string {
  const unit = 10n ** BigInt(digits);
  return (amount) => (isWhole ? formatMoney(amount / unit, 0) : formatMoney(amount, digits));
}
