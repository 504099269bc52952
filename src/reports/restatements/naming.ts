import type { Books } from "../../books/books";
import { labelOf } from "../../books/chart/model";
import type { LockedFigures } from "../report";

type PartNamer = NonNullable<LockedFigures["parts"]>;

/** A lock vouches for these only in books that have sections. In others they merely repeat the totals. */
export const INCOME_SECTION_TOTALS = {
  grossProfit: "Gross profit",
  operatingIncome: "Operating income",
  sales: "Total sales",
  costOfSales: "Total cost of sales",
  operatingExpenses: "Total operating expenses",
  otherIncome: "Total other income",
  otherExpenses: "Total other expenses",
  incomeTax: "Total income tax",
};

/** The same, of the balance sheet. */
export const POSITION_SECTION_TOTALS = {
  workingCapital: "Working capital",
  currentAssets: "Total current assets",
  fixedAssets: "Total fixed assets",
  otherAssets: "Total other assets",
  currentLiabilities: "Total current liabilities",
  longTermLiabilities: "Total long-term liabilities",
};

/** Names `account.<code>` and `total.<code>`. */
export const accountParts: PartNamer = ({ chart }, key) => {
  const [, kind, code = ""] = /^(account|total)\.(.*)$/s.exec(key) ?? [];
  const account = chart.get(code);
  return account && (kind === "total" ? `${labelOf(account)} with its subaccounts` : labelOf(account));
};

/** Names `<whose>.<figure>`, such as `van.cost`, for each figure that has words here. */
export function partsOfEach(
  nameOf: (books: Books, whose: string) => string | undefined,
  words: Readonly<Record<string, string>>,
): PartNamer {
  return (books, key) => {
    const figure = Object.keys(words).find((ending) => key.endsWith(`.${ending}`));
    const name = figure && nameOf(books, key.slice(0, -figure.length - 1));
    return name && `${name} (${words[figure]})`;
  };
}

/** Two assets or projects may share a name, but never an id. */
export function nameWithId(
  named: { readonly id: string; readonly name: string } | undefined,
): string | undefined {
  return named && (named.id === named.name ? named.name : `${named.name}, ${named.id}`);
}
