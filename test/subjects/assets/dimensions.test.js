import { expect, test } from "vitest";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { changingNorth, DIMENSIONS, NORTH, requiring, SOUTH, tagsPostedBy } from "../../support/tags";
import { ADDED, amend, CHART, PRESS, remove, run, sale } from "./example";

const BOOKS = booksAfter(DIMENSIONS, CHART);
const JANUARY = booksAfter([{ ...PRESS, dimensions: NORTH }, run(1)], BOOKS);
const setting = (dimensions) => ({ do: "setAssetDimensions", asset: "press", dimensions });

test("every line that the register posts has the asset's tags", () => {
  expect(tagsPostedBy(JANUARY, run(2))).toEqual([["6200 100 North", "1510 -100 North"]]);
  expect(tagsPostedBy(JANUARY, sale("2026-02-28", "900"))).toEqual([
    ["6200 100 North", "1510 -100 North"],
    ["1000 900 North", "1510 200 North", "1500 -1200 North", "7100 100 North"],
  ]);
  expect(tagsPostedBy(JANUARY, amend({ cost: "2400", offsetAccount: "1000", date: "2026-01-31" }))).toEqual([
    ["1500 1200 North", "1000 -1200 North"],
    ["6200 100 North", "1510 -100 North"],
  ]);
  expect(tagsPostedBy(JANUARY, remove("2026-01-31"))).toEqual([["1510 100 North", "6200 -100 North"]]);
});

test("it goes on depreciating under a value that is renamed and retired", () => {
  const changed = changingNorth({ name: "Uptown", active: false });
  expect(tagsPostedBy(JANUARY, changed, run(2))).toEqual([["6200 100 Uptown", "1510 -100 Uptown"]]);
});

test("new tags are for later entries, and the same ones record nothing", () => {
  expect(
    tagsPostedBy(JANUARY, setting(SOUTH), run(2), setting({}), run(3)).map(([expense]) => expense),
  ).toEqual(["6200 100 South", "6200 100"]);
  expect(sentenceOf(JANUARY, setting({ location: "south" }))).toBe(
    "Set the dimensions of the asset Press: Location South",
  );
  expect(sentenceOf(JANUARY, setting({ location: "north" }))).toBeUndefined();
  expect(faultsOf(BOOKS, setting(SOUTH))).toEqual(["unknown-asset at asset"]);
});

test.each(["6200", "1510"])("a requirement on %s is met when the asset is added or changed", (code) => {
  expect(faultsOf(booksAfter([requiring(code)], BOOKS), PRESS)).toEqual(["missing-dimension at dimensions"]);
  expect(faultsOf(booksAfter([requiring(code)], JANUARY), setting({}))).toEqual([
    "missing-dimension at dimensions",
  ]);
});

test("a run says which asset lacks a value that has since been required", () => {
  const books = booksAfter([...DIMENSIONS, requiring("6200")], ADDED);
  expect(messageOf(books, run(1))).toContain("Open Press under Fixed assets and set its dimensions");
  expect(tagsPostedBy(books, setting(SOUTH), run(1))).toEqual([["6200 100 South", "1510 -100 South"]]);
});
