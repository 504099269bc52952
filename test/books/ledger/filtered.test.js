import { describe, expect, test } from "vitest";
import { narrowedTo, readFilter } from "../../../src/books/dimensions/filter";
import { balancesByTags } from "../../../src/books/ledger/by-tags";
import { entriesIn, postingsOf, turnoverOf, wholeEntriesIn } from "../../../src/books/ledger/queries";
import { account, booksAfter } from "../../support/books";
import { changingNorth, NORTH, RETAIL, retagging, SOUTH, splitting, taggedLines } from "../../support/tags";
import { netsOf, rent, started, tagged } from "../dimensions/support";

const BY_LOCATION = ["Location=North", "Location=South", "Location="];
const party = (name, more) => ({ do: "addParty", name, roles: ["vendor"], ...more });

describe("the index, under a filter", () => {
  const books = booksAfter(
    [
      { do: "addProject", id: "p", name: "Patio" },
      rent("1", NORTH),
      rent("20", { ...SOUTH, ...RETAIL }),
      rent("300"),
      { ...rent("4000", { ...NORTH, ...RETAIL }), date: "2026-02-01" },
    ],
    started,
  );
  const rentOf = (some) => netsOf(some, "6000", ...BY_LOCATION);

  test("adds up the values of a condition, and meets all conditions", () => {
    const filters = [
      "Location=North,South",
      "Location=North,; Class=",
      "Class=Retail; Location=South",
      "Location=North; Location=South",
    ];
    expect(netsOf(books, "6000", ...filters)).toEqual([4021, 301, 20, 0]);
    expect(netsOf(books, "4000", "Location=North")).toEqual([0]);
  });

  test("joins the books' filter, the question's and its project, within its days", () => {
    const north = narrowedTo(books, readFilter(books, "Location=North"));
    const debits = (scope) => turnoverOf(north, "6000", scope).debits;
    expect(debits({ to: "2026-01-31" })).toBe(100n);
    expect(debits({ from: "2026-02-01" })).toBe(400000n);
    expect(debits({ filter: readFilter(books, "Class=") })).toBe(100n);
    expect(debits({ project: "p" })).toBe(0n);
  });

  test("follows postings, retags, splits and renames, and goes back when they are discarded", () => {
    const versions = [
      [[rent("50000", SOUTH)], [4001, 50020, 300]],
      [[retagging(1, 1, SOUTH)], [4000, 21, 300]],
      [
        [retagging(4, 1, SOUTH), retagging(2, 1, {})],
        [1, 4000, 320],
      ],
      [
        [splitting(3, 1, "1", "2"), rent("50000"), retagging(5, 1, NORTH)],
        [54101, 220, 0],
      ],
      [
        [changingNorth({ name: "Uptown" }), retagging(3, 1, NORTH)],
        [4301, 20, 0],
      ],
      [[], [4001, 20, 300]],
    ].map(([commands, expected]) => [booksAfter(commands, books), expected]);
    for (const [one] of versions) {
      for (const [other, expected] of versions) {
        rentOf(one);
        expect(rentOf(other)).toEqual(expected);
        expect(postingsOf(other, ["6000"]).every(({ entry }) => other.entries.includes(entry))).toBe(true);
      }
    }
  });

  test("lists only what passes of lines and entries", () => {
    const split = booksAfter([splitting(3, 1, "1", "2")], books);
    const scope = { filter: readFilter(split, "Location=South") };
    const listed = postingsOf(split, ["1000", "6000"], scope).map(({ entry, index, line }) => [
      entry.number,
      index,
      line.debit,
    ]);
    expect(listed).toEqual([
      [2, 0, 2000n],
      [3, 0, 20000n],
    ]);
    expect(entriesIn(split, scope).map(taggedLines)).toEqual([["6000 20 South Retail"], ["6000 200 South"]]);
    expect(wholeEntriesIn(split, scope)).toEqual(split.entries.slice(1, 3).toArray());
  });

  test("gives an account's balances by project and tags, in one order, without those of zero", () => {
    const onProject = rent("7", SOUTH);
    onProject.lines[0].project = "p";
    const more = booksAfter([onProject, { do: "reverse", entry: 1, date: "2026-01-09" }], books);
    expect(balancesByTags(more, "6000", "2026-02-01")).toEqual([
      { netDebit: 30000n },
      { dimensions: { ...NORTH, ...RETAIL }, netDebit: 400000n },
      { dimensions: { ...SOUTH, ...RETAIL }, netDebit: 2000n },
      { project: "p", dimensions: SOUTH, netDebit: 700n },
    ]);
    expect(balancesByTags(more, "6000", "2026-01-07")).toEqual([]);
  });
});

describe("the index, by party", () => {
  const BY_PARTY = ["Party=Ash", "Party=Birch", "Party=", "Party=Ash,Birch"];
  const shares = [{ party: "Ash", percent: "25" }, { party: "Birch" }];
  const books = booksAfter(
    [
      party("Ash", { creditorOf: ["2500"] }),
      party("Birch"),
      rent("1", NORTH, { party: "ash" }),
      rent("40", NORTH, { parties: shares }),
      rent("500"),
    ],
    started,
  );

  test("counts a shared entry once, by the parties' shares", () => {
    expect(netsOf(books, "6000", ...BY_PARTY)).toEqual([11, 30, 500, 41]);
    expect(
      netsOf(booksAfter([splitting(2, 1, "1", "1")], books), "6000", "Party=Birch; Location=South"),
    ).toEqual([15]);
  });

  test("follows a change of party or of name, with the reversal, and goes back", () => {
    const renamed = { do: "updateParty", party: "Birch", name: "Beech" };
    const changed = booksAfter(
      [
        { do: "reverse", entry: 1, date: "2026-02-01" },
        { do: "setParties", entry: 3, party: "Birch" },
        renamed,
      ],
      books,
    );
    expect(netsOf(books, "6000", ...BY_PARTY)).toEqual([11, 30, 500, 41]);
    expect(netsOf(changed, "6000", ...BY_PARTY, "Party=Beech")).toEqual([10, 530, 0, 540, 530]);
    expect(netsOf(books, "6000", ...BY_PARTY)).toEqual([11, 30, 500, 41]);
  });

  test("keeps a moved line with its party, and a party's own account with that party", () => {
    const move = { do: "reclassify", lines: [{ entry: 2, line: 1 }], to: "6500" };
    const repaid = tagged("2026-01-09", "2500", "1000", "8", undefined, undefined, { parties: shares });
    const more = booksAfter([account("6500", "Fees", "expense"), move, repaid], books);
    expect(netsOf(more, "6000", ...BY_PARTY)).toEqual([1, 0, 500, 1]);
    expect(netsOf(more, "6500", ...BY_PARTY)).toEqual([10, 30, 0, 40]);
    expect(netsOf(more, "2500", ...BY_PARTY)).toEqual([8, 0, 0, 8]);
  });
});
