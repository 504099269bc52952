import type { ReactElement } from "react";
import { moneyOf, type Money } from "../../src/api";
import { useBooks } from "./session";

/** An amount of the books' currency, with a negative in parentheses. */
export function MoneyText({ amount }: { readonly amount: Money }): ReactElement {
  return <span className={amount < 0n ? "money negative" : "money"}>{moneyOf(useBooks(), amount)}</span>;
}
