import { describe, expect, test } from "vitest";
import {
  apartFromParty,
  filterInWords,
  filterText,
  matchesFilter,
  narrowedTo,
  readFilter,
  unfiltered,
} from "../../../src/books/dimensions/filter";
import { narrowedEntry, sharePassing } from "../../../src/books/dimensions/passing";
import { recordPasses } from "../../../src/books/dimensions/records";
import { booksAfter } from "../../support/books";
import { changingNorth, NORTH, RETAIL, SOUTH, splitting, taggedLines } from "../../support/tags";
import { rent, started } from "./support";

const AWKWARD = ["Smith, Jones & Co", "A; B=C", '"Quoted"', 'The 5" pipe', "Retail:Web.EU"];
const books = booksAfter(
  [
    { do: "addDimension", name: "Class", values: AWKWARD },
    ...[
      ["p1", "Patio"],
      ["P1", "Pond"],
      ["p2", "Pond"],
    ].map(([id, name]) => ({ do: "addProject", id, name })),
    { do: "addParty", name: "Acme, Inc.", roles: ["vendor"] },
    rent("90", RETAIL, { party: "Acme, Inc." }),
    splitting(1, 1, "1", "2"),
  ],
  started,
);
const under = (text) => narrowedTo(books, readFilter(books, text));

describe("a filter's text", () => {
  test.each([
    ["", ""],
    [" ; ", ""],
    ["location = north ", "Location=North"],
    ["Location=North, south,NORTH;;class=;", "Location=North,South; Class="],
    ["Location=North,", "Location=North,"],
    ["Location=Untagged", "Location="],
    ['Location= "North" , "South"', "Location=North,South"],
    ["Class=Smith, Jones & Co; Location=North", 'Class="Smith, Jones & Co"; Location=North'],
    ["project=P2", "Project=p2"],
    ["Project=P1,patio", "Project=P1,p1"],
    ["party=acme, inc.", 'Party="Acme, Inc."'],
  ])("“%s” reads as “%s”", (text, read) => expect(filterText(readFilter(books, text))).toBe(read));

  test("can name any value", () => {
    const filter = [{ name: "Class", values: [...AWKWARD, ""] }];
    expect(readFilter(books, filterText(filter))).toEqual(filter);
  });

  test.each([
    ["North", "bad-field", /^“North” isn't a filter\. Write it like Location=North/],
    ["Class=Retail; Trade ", "bad-field", /^“Trade” isn't a filter/],
    ["=North", "unknown-dimension", /no dimension “”/],
    ["Region=North", "unknown-dimension", /no dimension “Region”/],
    ["Location=North,East", "unknown-dimension", /Location has no value “East”/],
    ['Location="North', "unknown-dimension", /no value “"North”/],
    ["Project=Pond", "unknown-dimension", /no project “Pond”/],
    ["Party=Acme", "unknown-dimension", /no “Acme” under Customers and vendors/],
  ])("“%s” is refused", (text, code, message) => {
    expect(() => readFilter(books, text)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });

  test("reads in a title as words", () => {
    expect(filterInWords(readFilter(books, "Location=North,South;Class="))).toBe(
      "Location: North or South; Class: untagged",
    );
  });
});

describe("what passes", () => {
  const [entry] = books.entries;

  test("is what meets every condition with any of its values", () => {
    const passes = (text, tags) => matchesFilter(readFilter(books, text), tags);
    expect(passes("Location=North,South; Class=", { dimensions: SOUTH })).toBe(true);
    expect(passes("Location=North,South; Class=", { dimensions: { ...SOUTH, ...RETAIL } })).toBe(false);
    expect(passes("Project=p1; Party=", { project: "p1" })).toBe(true);
    expect(passes("Project=; Party=Acme, Inc.", { party: "Acme, Inc." })).toBe(true);
    expect(passes("Project=p1", {})).toBe(false);
    expect(matchesFilter(undefined, {})).toBe(true);
  });

  test("of an entry is the parts of its lines that do", () => {
    expect(taggedLines(narrowedEntry(under("Location=South"), entry))).toEqual(["6000 60 South Retail"]);
    expect(taggedLines(narrowedEntry(under("Location=North,"), entry))).toEqual([
      "6000 30 North Retail",
      "1000 -90",
    ]);
    expect(narrowedEntry(unfiltered(under("Location=South")), entry)).toBe(entry);
  });

  test("of an amount goes by the lines that it is spread over", () => {
    const shares = ["Location=North", "Location=South", "Location=", ""].map((text) =>
      sharePassing(under(text), entry, entry.lines, -601n),
    );
    expect(shares).toEqual([-100n, -201n, -300n, -601n]);
  });

  test("of a record goes by its tags as they are named today", () => {
    const renamed = booksAfter([changingNorth({ name: "Uptown" })], books);
    const narrowed = narrowedTo(renamed, readFilter(renamed, "Location=Uptown; Project=p1"));
    expect(recordPasses(narrowed, { project: "p1", dimensions: NORTH })).toBe(true);
    expect(recordPasses(narrowed, { project: "p1", dimensions: SOUTH })).toBe(false);
  });

  test("can be asked apart for the party", () => {
    const { others, passes } = apartFromParty(
      narrowedTo(under("Party=Acme, Inc."), readFilter(books, "Class=")),
    );
    expect(filterText(others.filter)).toBe("Class=");
    expect([passes("Acme, Inc."), passes(undefined)]).toEqual([true, false]);
    expect(apartFromParty(under("Party=")).others.filter).toBeUndefined();
  });
});
