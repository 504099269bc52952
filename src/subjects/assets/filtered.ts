import type { Books } from "../../books/books";
import { PARTY } from "../../books/dimensions/model";
import { recordPasses } from "../../books/dimensions/records";
import { refuseFilterBy } from "../../reports/filtered";

/** The books with only the assets that pass their filter on the register. Throws Refused. */
export function withAssetsPassing(books: Books): Books {
  if (!books.filter) return books;
  refuseFilterBy(books, [PARTY], "An asset has no party.");
  const byId = books.assets.byId.filter((asset) => recordPasses(books, asset));
  return { ...books, assets: { ...books.assets, byId } };
}
