import { expect, test } from "vitest";
import { account, booksAfter, entry } from "../../support/books";
import { lastTagged, NORTH, RETAIL, SOUTH, splitting } from "../../support/tags";
import { netsOf, rent, started, tagged } from "../dimensions/support";

const CLOSE = { do: "close", through: "2026-12-31" };
const sale = (amount, tags) => tagged("2026-01-05", "1000", "4000", amount, undefined, tags);

test("a close takes each combination of tags into equity on its own", () => {
  const books = booksAfter(
    [sale("900", { ...NORTH, ...RETAIL }), sale("50"), rent("300"), splitting(3, 1, "1", "2")],
    started,
  );
  expect(lastTagged(books, CLOSE)).toEqual([
    "4000 50",
    "3999 -50",
    "6000 -100 North",
    "3999 100 North",
    "4000 900 North Retail",
    "3999 -900 North Retail",
    "6000 -200 South",
    "3999 200 South",
  ]);
});

test("tags that cancel in an account are closed too, and the account for earnings is added for them", () => {
  const books = booksAfter([tagged("2026-01-05", "6000", "6000", "30", NORTH, SOUTH), CLOSE], started);
  expect(netsOf(books, "6000", "Location=North", "Location=South")).toEqual([0, 0]);
  expect(netsOf(books, "3999", "Location=North", "Location=South")).toEqual([30, -30]);
});

test("a close of untagged lines is as it would be without dimensions, and a later one sweeps only what is new", () => {
  const books = booksAfter([entry("2025-03-01", "1000", "4000", "70")], started);
  const firstClose = { do: "close", through: "2025-12-31" };
  expect(lastTagged(books, firstClose)).toEqual(["4000 70", "3999 -70"]);
  expect(lastTagged(books, firstClose, sale("5", NORTH), CLOSE)).toEqual(["4000 5 North", "3999 -5 North"]);
  expect(booksAfter([CLOSE], started).entries.size).toBe(0);
});

test("distributions are swept under their own tags", () => {
  const dividends = account("3500", "Dividends", "equity", { section: "distributions" });
  const books = booksAfter(
    [dividends, sale("90", NORTH), tagged("2026-06-01", "3500", "1000", "40", NORTH), CLOSE],
    started,
  );
  expect(netsOf(books, "3500", "Location=North", "Location=")).toEqual([0, 0]);
  expect(netsOf(books, "3999", "Location=North", "Location=")).toEqual([-50, 0]);
  expect(books.entries.last().lines.map(({ memo }) => memo !== undefined)).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("members get to the cent what they would without tags, and each value keeps its earnings", () => {
  const members = ["Ann", "Bob"].map((name, index) => ({ name, share: "50", capital: `310${index}` }));
  const books = booksAfter(
    [
      ...members.map(({ name, capital }) => account(capital, name, "equity")),
      { do: "setMembers", members },
      sale("10.01", NORTH),
      sale("20.01", SOUTH),
      { ...CLOSE, into: "members" },
    ],
    started,
  );
  const filters = ["", "Location=North", "Location=South", "Location="];
  expect(netsOf(books, "3100", ...filters)).toEqual([-15.01, -5, -10.01, 0]);
  expect(netsOf(books, "3101", ...filters)).toEqual([-15.01, -5.01, -10, 0]);
});
