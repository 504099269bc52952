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

export function accumulatedAccounts(books: Books): ReadonlySet<string> {
  return new Set(assetsOf(books).map((asset) => asset.accumulatedAccount));
}

export function unknownAsset(id: string): Refusal {
  return refusal("unknown-asset", `There is no asset “${id}”. Choose one from the register.`, "asset");
}
