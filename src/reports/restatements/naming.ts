import type { Books } from "../../books/books";
import { labelOf } from "../../books/chart/model";
import type { LockedFigures } from "../report";

type PartNamer = NonNullable<LockedFigures["parts"]>;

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
