import type { ReactElement } from "react";
import { CURRENCY_DIGITS } from "../../src/api";
import type { FieldProps } from "./fields";
import { SearchField } from "./search-field";

const names = new Intl.DisplayNames("en", { type: "currency" });
const CURRENCIES = [...CURRENCY_DIGITS.keys()]
  .sort()
  .map((code) => ({ value: code, label: `${code} ${names.of(code)}`, name: names.of(code) }));

/** Its value is an ISO 4217 code. */
export function CurrencyField(field: FieldProps): ReactElement {
  return <SearchField {...field} candidates={CURRENCIES} />;
}
