import { basisFigures, type BasisFigures } from "../../kernel/tax-basis";
import type { Books } from "../../books/books";
import type { Asset } from "./rules/model";
import { assetsOf } from "./rules/lookup";

/** The register's cost and accumulated depreciation accounts, which are investing whatever their `flow`. */
export function investingAccounts(books: Books): ReadonlySet<string> {
  return new Set(assetsOf(books).flatMap((asset) => [asset.costAccount, asset.accumulatedAccount]));
}

export function assetsAcquiredBy(books: Books, entry: number): Asset[] {
  return assetsOf(books).filter((asset) => asset.acquiredBy === entry);
}

/** Undefined until the asset's basis has been entered. */
export function basisOf({ basis, cost }: Asset): BasisFigures | undefined {
  return basis && basisFigures(basis.rule, cost, basis.adjustedBasis ?? 0n, basis.fairValue ?? cost);
}
