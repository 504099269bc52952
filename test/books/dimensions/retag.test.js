import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { retaggedBetween } from "../../../src/books/dimensions/retagging";
import { entriesFrom } from "../../../src/books/entries/lookup";
import { refusal } from "../../../src/books/refusal";
import { account, booksAfter, faultsOf, messageOf, sentenceOf, STAMP } from "../../support/books";
import {
  changingNorth,
  NORTH,
  requiring,
  RETAIL,
  retagging,
  SOUTH,
  splitting,
  taggedLines,
} from "../../support/tags";
import { netsOf, rent, started } from "./support";

const posted = booksAfter([rent("100", { ...NORTH, ...RETAIL }, { key: "rent" })], started);
const reversing = (entry, date = "2026-02-01") => ({ do: "reverse", entry, date });
const allLines = (books, ...commands) => booksAfter(commands, books).entries.map(taggedLines).toArray();
const rentLines = (books, ...commands) => allLines(books, ...commands)[0].slice(0, -1);

describe("retag", () => {
  test("sets what it names, clears what is blank, and keeps the rest", () => {
    expect(allLines(posted, retagging(1, 1, { location: "south" }))).toEqual([
      ["6000 100 South Retail", "1000 -100"],
    ]);
    expect(allLines(posted, retagging("rent", 2, SOUTH))).toEqual([
      ["6000 100 North Retail", "1000 -100 South"],
    ]);
    expect(rentLines(posted, retagging(1, 1, { Location: null }))).toEqual(["6000 100 Retail"]);
    expect(rentLines(posted, retagging(1, 1, { class: "" }))).toEqual(["6000 100 North"]);
    expect(rentLines(posted, retagging(1, 1, {}))).toEqual(["6000 100"]);
  });

  test("says what it did, and records nothing when that is nothing", () => {
    expect(sentenceOf(posted, retagging(1, 1, { class: null, ...SOUTH }))).toBe(
      "Tagged line 1 of entry 1: Location South, no Class",
    );
    expect(decide(posted, retagging(1, 1, NORTH), STAMP).records).toEqual([]);
  });

  test.each([
    [retagging(2, 1, SOUTH), "unknown-entry at entry", /no entry 2/],
    [retagging(1, 3, SOUTH), "unknown-entry at line", /Entry 1 has only 2 lines/],
    [retagging(1, 0, SOUTH), "bad-field at line", /1 or more/],
    [retagging(1, 1, undefined), "bad-field at dimensions", /is missing/],
    [retagging(1, 1, { Location: "East" }), "unknown-dimension at dimensions", /no value “East”/],
    [retagging(1, 1, { Fund: null }), "unknown-dimension at dimensions", /no dimension “Fund”/],
    [retagging(1, 1, { ...SOUTH, location: null }), "duplicate at dimensions", /given twice/],
  ])("refuses %j", (command, fault, message) => {
    expect(faultsOf(posted, command)).toEqual([fault]);
    expect(messageOf(posted, command)).toMatch(message);
  });

  test("refuses a retired value, and the loss of a required one", () => {
    const books = booksAfter([rent("5"), changingNorth({ active: false }), requiring("6000")], posted);
    expect(faultsOf(books, retagging(2, 1, NORTH))).toEqual(["retired-dimension at dimensions"]);
    expect(faultsOf(books, splitting(2, 1, "1", "1"))).toEqual(["retired-dimension at parts.0.dimensions"]);
    expect(faultsOf(books, retagging(1, 1, {}))).toEqual(["missing-dimension at dimensions"]);
    expect(messageOf(books, retagging(1, 1, {}))).toMatch(/Choose another in its place/);
    expect(faultsOf(books, retagging(2, 1, RETAIL))).toEqual([]);
  });

  test("is refused in a locked or closed period", () => {
    const [locked, closed] = ["lock", "close"].map((name) =>
      booksAfter([{ do: name, through: "2026-01-08" }], posted),
    );
    expect(faultsOf(locked, retagging(1, 1, SOUTH))).toEqual(["period-locked at entry"]);
    expect(messageOf(locked, splitting(1, 1, "1", "1"))).toMatch(
      /^Entry 1 is dated January 8, 2026, in a locked period\. Unlock/,
    );
    expect(faultsOf(closed, retagging(2, 1, SOUTH))).toEqual(["period-closed at entry"]);
    expect(messageOf(closed, retagging(1, 1, SOUTH))).toMatch(/in a closed period, and a close is final/);
  });

  test("changes an entry and its reversals together, from either end, or none of them", () => {
    const chain = booksAfter([retagging(1, 1, { Class: null }), reversing(1), reversing(2)], posted);
    const south = [
      ["6000 100 South", "1000 -100"],
      ["6000 -100 South", "1000 100"],
      ["6000 100 South", "1000 -100"],
    ];
    expect(allLines(chain, retagging(1, 1, SOUTH))).toEqual(south);
    expect(allLines(chain, retagging(3, 1, SOUTH))).toEqual(south);
    expect(
      messageOf(booksAfter([{ do: "lock", through: "2026-01-31" }], chain), retagging(3, 1, SOUTH)),
    ).toMatch(/^Entry 1, whose tags change with those of entry 3, is dated January 8/);
  });

  test("follows a line to the account that it was moved to, and back", () => {
    const move = { do: "reclassify", lines: [{ entry: 1, line: 1 }], to: "6500" };
    const moved = booksAfter([account("6500", "Fees", "expense"), move], posted);
    for (const command of [retagging(1, 1, SOUTH), retagging(2, 1, SOUTH), retagging(2, 2, SOUTH)]) {
      const books = booksAfter([command], moved);
      expect(netsOf(books, "6000", "Location=North", "Location=South")).toEqual([0, 0]);
      expect(netsOf(books, "6500", "Location=North", "Location=South")).toEqual([0, 100]);
      expect(entriesFrom(books, "reclassification:1.1")).toEqual([books.entries.get(1)]);
    }
  });

  test("asks each subject", () => {
    const guard = (_books, { line }, retagged) => [
      refusal(`${line.dimensions.Location} to ${retagged.dimensions.Location}`, ""),
    ];
    const guarded = { ...posted, rulebook: { ...posted.rulebook, taggings: [{ guard }] } };
    expect(faultsOf(guarded, retagging(1, 1, SOUTH))).toEqual(["North to South"]);
  });

  test("takes a key only if it posted one entry", () => {
    const keys = posted.keys.update("rent", (use) => ({ ...use, count: 2 }));
    const books = { ...booksAfter([rent("5")], posted), keys };
    expect(faultsOf(books, retagging("rent", 1, SOUTH))).toEqual(["unknown-entry at entry"]);
    expect(messageOf(books, retagging("rent", 1, SOUTH))).toMatch(/posted entries 1 to 2\./);
  });

  test("leaves a trail between any two versions", () => {
    const common = booksAfter([rent("5"), rent("6"), retagging(3, 1, SOUTH)], posted);
    const one = booksAfter([retagging(1, 1, SOUTH), retagging(1, 2, SOUTH)], common);
    const other = booksAfter([retagging(2, 1, SOUTH)], common);
    expect(retaggedBetween(one, other).sort()).toEqual([1, 2]);
    expect(retaggedBetween(common, other)).toEqual([2]);
    expect(retaggedBetween(other, posted).sort()).toEqual([2, 3]);
    expect(retaggedBetween(one, one)).toEqual([]);
  });
});

describe("splitLine", () => {
  const split = booksAfter([splitting(1, 1, "1", "2")], posted);
  const byClass = [
    { weight: "1", dimensions: RETAIL },
    { weight: "1", dimensions: { Class: "Trade" } },
  ];

  test("divides a line to the cent, keeps its other tags, and posts nothing", () => {
    expect(sentenceOf(posted, splitting(1, 1, "1", "2.5"))).toBe(
      "Split line 1 of entry 1 by weight: 1 to Location North; 2.5 to Location South",
    );
    expect(allLines(split)).toEqual([["6000 33.33 North Retail", "6000 66.67 South Retail", "1000 -100"]]);
    expect(
      netsOf(split, "6000", "Location=North", "Location=South", "Location=", "Class=Retail", ""),
    ).toEqual([33.33, 66.67, 0, 100, 100]);
  });

  test("leaves out a part that comes to nothing, and takes a part with no value", () => {
    const parts = [
      { weight: "0.001", dimensions: NORTH },
      { weight: "75", dimensions: { location: "south" } },
      { weight: "25" },
    ];
    expect(rentLines(posted, { do: "splitLine", entry: 1, line: 1, parts })).toEqual([
      "6000 75 South Retail",
      "6000 25 Retail",
    ]);
  });

  test("is undone exactly by a reversal, made before it or after", () => {
    for (const books of [
      booksAfter([reversing(1)], split),
      booksAfter([reversing(1), splitting(1, 1, "1", "2")], posted),
    ]) {
      expect(allLines(books)[1]).toEqual([
        "6000 -33.33 North Retail",
        "6000 -66.67 South Retail",
        "1000 100",
      ]);
    }
  });

  test("is replaced by another, undone by a retag of its dimension, and kept by any other", () => {
    expect(rentLines(split, splitting(1, 1, "3", "1"))).toEqual([
      "6000 75 North Retail",
      "6000 25 South Retail",
    ]);
    expect(rentLines(split, retagging(1, 1, SOUTH))).toEqual(["6000 100 South Retail"]);
    expect(rentLines(split, retagging(1, 1, { Class: "Trade" }))).toEqual([
      "6000 33.33 North Trade",
      "6000 66.67 South Trade",
    ]);
    expect(rentLines(split, changingNorth({ name: "Uptown" }))[0]).toBe("6000 33.33 Uptown Retail");
  });

  test.each([
    [byClass, "already-split at parts", /already split by Location/],
    [byClass.slice(1), "bad-field at parts", /at least two/],
    [Array(101).fill(byClass[0]), "bad-field at parts", /at most 100/],
    [[{ weight: "1" }, { weight: "1" }], "bad-field at parts", /No part has a value/],
    [[byClass[0], { weight: "0" }], "bad-field at parts.1.weight", /above zero/],
    [
      [byClass[0], { weight: "1", dimensions: { Class: "Web" } }],
      "unknown-dimension at parts.1.dimensions",
      /“Web”/,
    ],
  ])("refuses parts that won't do (%#)", (parts, fault, message) => {
    const command = { do: "splitLine", entry: 1, line: 1, parts };
    expect(faultsOf(split, command)).toEqual([fault]);
    expect(messageOf(split, command)).toMatch(message);
    expect(faultsOf(split, splitting(9, 1, "1", "1"))).toEqual(["unknown-entry at entry"]);
  });
});
