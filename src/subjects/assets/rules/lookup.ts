import { basisFigures, type BasisFigures } from "../../../kernel/tax-basis";
import type { Books } from "../../../books/books";
import { refusal, type Refusal } from "../../../books/refusal";
import type { Asset } from "./model";

/** In the order added, disposed ones included. */
export function assetsOf(books: Books): Asset[] {
  return [...books.assets.byId.values()].filter((asset) => !asset.isRemoved);
}

export function findAsset(books: Books, id: string): Asset | undefined {
  const asset = books.assets.byId.get(id);
  return asset?.isRemoved ? undefined : asset;
}

/** The register's cost and accumulated depreciation accounts, which are investing whatever their `flow`. */
export function investingAccounts(books: Books): ReadonlySet<string> {
  return new Set(assetsOf(books).flatMap((asset) => [asset.costAccount, asset.accumulatedAccount]));
}

export function accumulatedAccounts(books: Books): ReadonlySet<string> {
  return new Set(assetsOf(books).map((asset) => asset.accumulatedAccount));
}

export function assetsAcquiredBy(books: Books, entry: number): Asset[] {
  return assetsOf(books).filter((asset) => asset.acquiredBy === entry);
}

/** Undefined until the asset's basis has been entered. */
export function basisOf({ basis, cost }: Asset): BasisFigures | undefined {
  return basis && basisFigures(basis.rule, cost, basis.adjustedBasis ?? 0n, basis.fairValue ?? cost);
}

export function unknownAsset(id: string): Refusal {
  return refusal("unknown-asset", `There is no asset “${id}”. Choose one from the register.`, "asset");
}
