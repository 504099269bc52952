import { expect, test } from "vitest";
import { balancesByTags, tagsUsedOn } from "../../../src/books/ledger/by-tags";
import { booksAfter } from "../../support/books";
import { NORTH, SOUTH } from "../../support/tags";
import { rent, started } from "../dimensions/support";

const books = booksAfter([rent("5", SOUTH), rent("7", NORTH), rent("2"), rent("1", SOUTH)], started);

test("each combination of tags on the accounts is listed once, the untagged first", () => {
  expect(tagsUsedOn(books, ["6000", "1000", "4000"])).toEqual([undefined, NORTH, SOUTH]);
  expect(tagsUsedOn(books, ["4000"])).toEqual([]);
});

test("a preview that nobody kept leaves no combination behind", () => {
  const preview = booksAfter([rent("3", { Class: "Retail" })], books);
  expect(tagsUsedOn(preview, ["6000"])).toContainEqual({ Class: "Retail" });
  expect(tagsUsedOn(books, ["6000"])).toEqual([undefined, NORTH, SOUTH]);
});

test("a close leaves no balance under any tag", () => {
  const balances = (version) => balancesByTags(version, "6000", "2026-12-31").map(({ netDebit }) => netDebit);
  expect(balances(books)).toEqual([200n, 700n, 600n]);
  expect(balances(booksAfter([{ do: "close", through: "2026-12-31" }], books))).toEqual([]);
});
