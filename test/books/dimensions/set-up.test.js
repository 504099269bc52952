import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { activeValuesOf, currentTags, requiredOf, tagsInWords } from "../../../src/books/dimensions/lookup";
import { account, booksAfter, faultsOf, messageOf, sentenceOf, STAMP } from "../../support/books";
import { changingNorth, lastTagged, NORTH, requiring, RETAIL, SOUTH } from "../../support/tags";
import { netsOf, rent, started } from "./support";

const adding = (name, ...values) => ({ do: "addDimension", name, values });
const changing = (changes) => ({ do: "updateDimension", dimension: "location", ...changes });
const recordsOf = (books, command) => decide(books, command, STAMP).records;
const location = (books) => books.dimensions.first();

describe("addDimension", () => {
  test("adds a dimension, and then only the values that are new, whatever their letter case", () => {
    expect(sentenceOf(started, adding("Fund", "Roof", "General"))).toBe(
      "Added the dimension Fund: Roof, General",
    );
    expect(sentenceOf(started, { do: "addDimension", name: "Fund" })).toBe("Added the dimension Fund");
    const more = adding(" LOCATION ", "north", "East", "EAST");
    expect(sentenceOf(started, more)).toBe("Added to Location: East");
    const books = booksAfter([more], started);
    expect([...books.dimensions.keys()]).toEqual(["Location", "Class"]);
    expect(location(books).values).toEqual(["North", "South", "East"]);
    expect(recordsOf(books, more)).toEqual([]);
  });

  test.each(["project", "PARTY", "A=B", "A;B", "prototype", ...Object.getOwnPropertyNames(Object.prototype)])(
    "refuses the name %s",
    (name) => expect(faultsOf(started, adding(name, "A"))).toEqual(["bad-field at name"]),
  );

  test("says why a name won't do", () => {
    expect(messageOf(started, adding("project"))).toBe(
      "Every line has a project already, which filters and reports can use. Choose another name.",
    );
    expect(messageOf(started, adding("A=B"))).toMatch(/written with = and ;/);
    expect(messageOf(started, adding("valueOf"))).toMatch(/“valueOf” can't be the name/);
  });

  test("takes any value but the word for none", () => {
    expect(faultsOf(started, adding("Class", "A, B; C=D", "Retail:Web", "__proto__", "v1.2"))).toEqual([]);
    expect(faultsOf(started, adding("Class", "Web", "Untagged"))).toEqual(["bad-field at values.1"]);
    expect(messageOf(started, adding("Class", "untagged"))).toMatch(/for lines with no value/);
  });

  test("stops at 20 dimensions and at 10,000 values", () => {
    const many = (count) => Array.from({ length: count }, (_, index) => `N${index}`);
    const full = booksAfter(
      many(18).map((name) => adding(name)),
      started,
    );
    expect(faultsOf(full, adding("Fund"))).toEqual(["too-many-dimensions at name"]);
    expect(messageOf(full, adding("Fund"))).toMatch(/at most 20 dimensions\. Rename/);
    expect(faultsOf(full, adding("Class", ...many(9_998)))).toEqual([]);
    expect(faultsOf(full, adding("Class", ...many(9_999)))).toEqual(["too-many-dimensions at values"]);
    expect(messageOf(full, adding("Class", ...many(10_002)))).toMatch(
      /at most 10,000 values of a dimension\. Group/,
    );
  });
});

describe("a line's tags", () => {
  test("are posted in the books' own spelling, and blank ones are left out", () => {
    const books = booksAfter([rent("5", { " location": "NORTH ", Class: "" }, { key: "k" })], started);
    expect(books.entries.first().lines[0].dimensions).toEqual(NORTH);
    expect(recordsOf(books, rent("5", NORTH, { key: "k" }))).toEqual([]);
    expect(
      booksAfter([rent("5", { Class: null })], started).entries.first().lines[0].dimensions,
    ).toBeUndefined();
  });

  test.each([
    [{ Region: "North" }, "unknown-dimension", /no dimension “Region”/],
    [{ project: "Patio" }, "unknown-dimension", /only in filters and reports/],
    [{ Location: "East" }, "unknown-dimension", /Location has no value “East”/],
    [{ Location: "North", location: "South" }, "duplicate", /Location is given twice/],
    [JSON.parse('{"__proto__": "North"}'), "bad-field", /a name that no dimension can have/],
    [["North"], "bad-field", /must be a set of names and values/],
  ])("can't be %j", (tags, code, message) => {
    expect(faultsOf(started, rent("5", tags))).toEqual([`${code} at lines.0.dimensions`]);
    expect(messageOf(started, rent("5", tags))).toMatch(message);
  });

  test("are checked in the parts of a split too", () => {
    const command = rent("5");
    command.lines[0].split = [{ weight: "1", dimensions: { location: "north" } }, { weight: "4" }];
    expect(lastTagged(started, command)).toEqual(["6000 1 North", "6000 4", "1000 -5"]);
    command.lines[0].split[1].dimensions = { Location: "East" };
    expect(faultsOf(started, command)).toEqual(["unknown-dimension at lines.0.split"]);
  });

  test("read in the order of the dimensions", () => {
    expect(tagsInWords(started, { ...RETAIL, ...NORTH })).toEqual(["Location: North", "Class: Retail"]);
    expect(tagsInWords(started, RETAIL)).toEqual(["Class: Retail"]);
    expect(tagsInWords(started, undefined)).toEqual([]);
  });
});

describe("renaming", () => {
  const posted = booksAfter(
    [rent("5", NORTH), rent("7", SOUTH), { do: "close", through: "2026-01-31" }],
    started,
  );
  const renamed = booksAfter([changingNorth({ name: "Uptown" }), changing({ name: "Store" })], posted);

  test("reaches closed entries, and keeps the places", () => {
    expect(sentenceOf(posted, changingNorth({ name: "Uptown" }))).toBe(
      "Changed Location North: renamed Uptown",
    );
    expect(sentenceOf(posted, changing({ name: "Store" }))).toBe(
      "Changed the dimension Location: renamed Store",
    );
    expect([...renamed.dimensions.keys()]).toEqual(["Store", "Class"]);
    expect(location(renamed).values).toEqual(["Uptown", "South"]);
    expect(renamed.entries.first().lines[0].dimensions).toEqual({ Store: "Uptown" });
    expect(netsOf(renamed, "3999", "Store=Uptown", "Store=South", "Store=")).toEqual([5, 7, 0]);
  });

  test("leaves the former names meaning the same, and never free", () => {
    expect(netsOf(renamed, "3999", "Location=North")).toEqual([5]);
    expect(currentTags(renamed, NORTH)).toEqual({ Store: "Uptown" });
    expect(lastTagged(renamed, rent("1", NORTH, { date: "2026-02-01" }))[0]).toBe("6000 1 Uptown");
    expect(faultsOf(renamed, adding("Store", "North"))).toEqual(["duplicate at values.0"]);
    expect(faultsOf(renamed, adding("Location"))).toEqual(["duplicate at name"]);
    expect(messageOf(renamed, adding("Location"))).toMatch(/“Location” is a former name of Store/);
    expect(faultsOf(renamed, changingNorth({ name: "North" }))).toEqual([]);
    expect(faultsOf(renamed, changing({ name: "Location" }))).toEqual([]);
  });

  test.each([
    [changingNorth({ name: "south" }), "duplicate at name", /already a value of Location named “South”/],
    [changingNorth({ name: "untagged" }), "bad-field at name", /no value/],
    [changingNorth({ value: "East" }), "unknown-dimension at value", /no value “East”/],
    [changingNorth({ dimension: "Fund" }), "unknown-dimension at dimension", /no dimension “Fund”/],
    [changing({ name: "class" }), "duplicate at name", /already a dimension named “Class”/],
    [changing({ dimension: "Fund" }), "unknown-dimension at dimension", /no dimension “Fund”/],
  ])("refuses %j", (command, fault, message) => {
    expect(faultsOf(posted, command)).toEqual([fault]);
    expect(messageOf(posted, command)).toMatch(message);
  });

  test("records nothing when nothing changes", () => {
    expect(recordsOf(posted, changingNorth({ name: "North", active: true }))).toEqual([]);
    expect(recordsOf(posted, changing({ name: "Location", active: true }))).toEqual([]);
  });
});

describe("retiring", () => {
  const retired = booksAfter([rent("5", NORTH), changingNorth({ active: false })], started);

  test("a value keeps it off new lines, but not off a reversal or a close", () => {
    expect(sentenceOf(started, changingNorth({ name: "Old", active: false }))).toBe(
      "Changed Location North: renamed Old, retired",
    );
    expect(activeValuesOf(location(retired))).toEqual(["South"]);
    expect(faultsOf(retired, rent("6", NORTH))).toEqual(["retired-dimension at lines.0.dimensions"]);
    expect(messageOf(retired, rent("6", NORTH))).toMatch(
      /^Location North is retired\. Choose another value, or bring/,
    );
    expect(lastTagged(retired, { do: "reverse", entry: 1, date: "2026-02-01" })[0]).toBe("6000 -5 North");
    expect(lastTagged(retired, { do: "close", through: "2026-12-31" })).toEqual([
      "6000 -5 North",
      "3999 5 North",
    ]);
  });

  test("is undone by saying so, or by adding the value again", () => {
    expect(sentenceOf(retired, changingNorth({ active: true }))).toBe("Changed Location North: brought back");
    expect(sentenceOf(retired, adding("Location", "North", "South"))).toBe("Added to Location: North");
    expect(recordsOf(retired, adding("Location", "South"))).toEqual([]);
    for (const command of [changingNorth({ active: true }), adding("Location", "north")]) {
      expect(activeValuesOf(location(booksAfter([command], retired)))).toEqual(["North", "South"]);
    }
  });

  test("a dimension retires all its values, and lifts its requirements", () => {
    const books = booksAfter([requiring("6000"), changing({ active: false })], started);
    expect(messageOf(books, rent("6", SOUTH))).toMatch(/^Location is retired\. Leave it out/);
    expect(faultsOf(books, rent("6"))).toEqual([]);
    expect(sentenceOf(books, adding("Location"))).toBe("Added the dimension Location");
    expect(requiredOf(booksAfter([adding("Location")], books), "6000")).toEqual(["Location"]);
  });
});

describe("a requirement", () => {
  const lifting = (code) => ({ ...requiring(code), required: false });
  const books = booksAfter(
    [
      account("6010", "Yard", "expense", { parent: "6000" }),
      account("6500", "Fees", "expense"),
      rent("5"),
      requiring("6000"),
    ],
    started,
  );

  test("is of the account and its subaccounts", () => {
    expect(sentenceOf(started, requiring("6000", "location"))).toBe("6000 Rent now requires Location");
    expect(["6000", "6010", "1000", "none"].map((code) => requiredOf(books, code))).toEqual([
      ["Location"],
      ["Location"],
      [],
      [],
    ]);
    expect(faultsOf(books, rent("6", RETAIL))).toEqual(["missing-dimension at lines.0.dimensions"]);
    expect(messageOf(books, rent("6"))).toBe(
      "6000 Rent requires a value of Location on every line. Choose one.",
    );
    expect(faultsOf(books, rent("6", NORTH))).toEqual([]);
    expect(recordsOf(books, requiring("6000"))).toEqual([]);
  });

  test("is met by a split only if every part has a value", () => {
    const command = rent("6");
    command.lines[0].split = [{ weight: "1", dimensions: NORTH }, { weight: "1" }];
    expect(faultsOf(books, command)).toEqual(["missing-dimension at lines.0.dimensions"]);
    command.lines[0].split[1].dimensions = SOUTH;
    expect(faultsOf(books, command)).toEqual([]);
  });

  test("stops neither a reversal, a close nor a move out of the account of what was posted before it", () => {
    const move = { do: "reclassify", lines: [{ entry: 1, line: 1 }], to: "6500" };
    for (const command of [
      { do: "reverse", entry: 1, date: "2026-02-01" },
      { do: "close", through: "2026-12-31" },
      move,
    ]) {
      expect(faultsOf(books, command)).toEqual([]);
    }
    expect(messageOf(books, { ...move, to: "6010" })).toMatch(
      /^6010 Yard requires .* tag line 1 of entry 1 first, or lift/,
    );
  });

  test("is lifted where it was set", () => {
    expect(sentenceOf(books, lifting("6000"))).toBe("6000 Rent no longer requires Location");
    expect(faultsOf(booksAfter([lifting("6000")], books), rent("6"))).toEqual([]);
    expect(messageOf(books, lifting("6010"))).toMatch(/^6010 Yard requires Location because 6000 Rent does/);
    expect(faultsOf(books, lifting("6010"))).toEqual(["bad-field at account"]);
    expect(recordsOf(books, lifting("1000"))).toEqual([]);
    expect(faultsOf(books, requiring("9999"))).toEqual(["unknown-account at account"]);
    expect(faultsOf(books, requiring("6000", "Fund"))).toEqual(["unknown-dimension at dimension"]);
  });
});
