import { describe, expect, test } from "vitest";
import { NO_BOOKS } from "../../../src/subjects/registry";
import { decide } from "../../../src/books/decide";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { replay } from "../../../src/journal/replay";
import { finish } from "../../../src/values/progress";
import {
  booksAfter,
  codesOf,
  entry,
  faultsOf,
  journalAfter,
  messageOf,
  sentenceOf,
  STAMP,
  STARTED,
} from "../../support/books";
import { roll } from "../../tasks/rollover/support";

const IMPORTED = [
  ...STARTED,
  entry("2026-01-05", "1000", "3000", "1000"),
  entry("2026-01-10", "1000", "4000", "50"),
  entry("2026-02-10", "6000", "1000", "20"),
  { do: "recordImport", name: "old.csv", entries: 2 },
];
const UNDO = { do: "undoImport", import: 1 };
const reversalsIn = (books) =>
  books.entries.toArray().flatMap(({ reverses, date }) => (reverses ? [[reverses, date]] : []));

describe("an import", () => {
  test("names only entries that no other import has", () => {
    const books = booksAfter(IMPORTED);
    expect(books.imports.first()).toMatchObject({ number: 1, first: 2, last: 3 });
    expect(codesOf(books, { do: "recordImport", name: "again.csv", entries: 1 })).toEqual(["not-imported"]);
    expect(codesOf(booksAfter(STARTED), { do: "recordImport", name: "none.csv", entries: 1 })).toEqual([
      "not-imported",
    ]);
  });

  test("is undone once, on its entries' own dates", () => {
    const books = booksAfter([...IMPORTED, UNDO]);
    expect(reversalsIn(books)).toEqual([
      [2, "2026-01-10"],
      [3, "2026-02-10"],
    ]);
    expect(codesOf(books, UNDO)).toEqual(["already-reversed"]);
    expect(codesOf(books, { ...UNDO, import: 2 })).toEqual(["unknown-import"]);
  });

  test("takes its entries' corrections with it", () => {
    const correction = entry("2026-01-10", "1000", "4000", "55", { corrects: 2 });
    const books = booksAfter([
      ...IMPORTED,
      { do: "reverse", entry: 2, date: "2026-01-10" },
      correction,
      UNDO,
    ]);
    expect(netDebitOf(books, "1000")).toBe(100_000n);
  });

  test("needs an open date for entries in a locked period", () => {
    const locked = booksAfter([...IMPORTED, { do: "lock", through: "2026-01-31" }]);
    expect(codesOf(locked, UNDO)).toEqual(["period-locked"]);
    expect(reversalsIn(booksAfter([{ ...UNDO, date: "2026-02-01" }], locked))).toEqual([
      [2, "2026-02-01"],
      [3, "2026-02-10"],
    ]);
  });

  test("replays from the Journal", () => {
    const { rows } = journalAfter([...IMPORTED, UNDO]);
    const placed = rows.map((row, at) => ({ row, at }));
    expect(finish(replay(placed, NO_BOOKS)).books.imports.first().isUndone).toBe(true);
  });
});

const DAY = "2026-01-10";
const SALE = entry(DAY, "1000", "4000", "50");
const record = (entries, more) => ({ do: "recordImport", name: "new.csv", entries, ...more });
const reverse = (number, date = DAY) => ({ do: "reverse", entry: number, date });

describe("recording an import", () => {
  const books = booksAfter([...IMPORTED, SALE, SALE]);

  test("gives it the next number, and names its entries", () => {
    expect(sentenceOf(books, record(1))).toBe("Import 2: 1 entry from new.csv");
    expect(decide(books, record(2), STAMP).records[0].note).toMatchObject({
      sentence: "Import 2: 2 entries from new.csv",
      result: { import: 2, first: 4, last: 5 },
    });
  });

  test("keeps the accounts that were picked for the file's own", () => {
    const matches = [{ source: "Checking", account: "1000" }];
    const { imports } = booksAfter([record(2, { matches })], books);
    expect(imports.toArray().map((made) => made.matches)).toEqual([[], matches]);
    const unknown = record(2, { matches: [...matches, { source: "Till", account: "9" }] });
    expect(faultsOf(books, unknown)).toEqual(["unknown-account at matches"]);
  });

  test.each([
    ["a reversal", reverse(4)],
    ["a closing entry", { do: "close", through: "2026-01-05" }],
    ["a reclassification", { do: "reclassify", lines: [{ entry: 4, line: 2 }], to: "2500" }],
  ])("starts after %s, and never takes it in", (_, command) => {
    const early = entry("2026-01-05", "1000", "4000", "1");
    const now = booksAfter([early, command, SALE], books);
    expect(faultsOf(now, record(1))).toEqual([]);
    expect(faultsOf(now, record(2))).toEqual(["not-imported at entries"]);
  });

  test("says what the Journal lacks", () => {
    expect(messageOf(books, record(3))).toMatch(/3 newly posted entries. Record an import right after/);
    expect(messageOf(booksAfter(STARTED), record(1))).toContain("1 newly posted entry.");
  });
});

describe("undoing an import", () => {
  const books = booksAfter(IMPORTED);
  const undoneAfter = (...commands) => {
    const before = booksAfter(commands, books);
    return reversalsIn(booksAfter([UNDO], before)).slice(reversalsIn(before).length);
  };

  test("is recorded", () => {
    expect(sentenceOf(books, UNDO)).toBe("Undid import 1, from old.csv");
  });

  test.each([
    ["leaves later entries alone", [SALE], [[2, DAY]]],
    ["passes over an entry that was reversed", [reverse(2)], []],
    ["reverses the entry that brought one back", [reverse(2), reverse(4, "2026-01-20")], [[5, "2026-01-20"]]],
    [
      "takes back a reclassification first",
      [{ do: "reclassify", lines: [{ entry: 2, line: 2 }], to: "2500" }],
      [
        [4, DAY],
        [2, DAY],
      ],
    ],
  ])("%s", (_, commands, reversed) => {
    expect(undoneAfter(...commands)).toEqual([...reversed, [3, "2026-02-10"]]);
  });

  test.each([
    ["a correction", [reverse(2), { ...SALE, corrects: 2 }, reverse(5), { ...SALE, corrects: 5 }]],
    ["an entry that was brought back", [reverse(2), reverse(4), reverse(5), { ...SALE, corrects: 5 }]],
  ])("takes out the correction of %s", (_, commands) => {
    expect(undoneAfter(...commands)).toEqual([
      [3, "2026-02-10"],
      [7, DAY],
    ]);
  });

  test("leaves the other imports standing", () => {
    const now = booksAfter([SALE, record(1), { ...UNDO, import: 2 }], books);
    expect(now.imports.toArray().map(({ isUndone }) => isUndone)).toEqual([false, true]);
    expect(reversalsIn(now)).toEqual([[4, DAY]]);
  });

  test.each([
    [[], { import: 2 }, "unknown-import at import", /no import 2. Look up/],
    [[UNDO], {}, "already-reversed at import", /Import 1.*import old.csv again/],
    [[{ do: "close", through: "2026-01-31" }], {}, "period-closed at date", /import 1.*Give an open date/],
    [[{ do: "lock", through: "2026-01-31" }], {}, "period-locked at date", /import 1.*Give an open date/],
  ])("after %j is refused", (commands, change, fault, words) => {
    const now = booksAfter(commands, books);
    expect(faultsOf(now, { ...UNDO, ...change })).toEqual([fault]);
    expect(messageOf(now, { ...UNDO, ...change })).toMatch(words);
  });

  test("is refused only when some of it is in the earlier workbook", () => {
    const [create, ...chart] = STARTED;
    const old = entry("2025-12-31", "1000", "4000", "5");
    const carry = { do: "beginCarry", from: "Earlier", through: "2025-12-31" };
    const rolled = booksAfter([create, carry, ...chart, old, SALE, record(1), old, SALE, record(2)]);
    expect(faultsOf(rolled, UNDO)).toEqual([]);
    expect(faultsOf(rolled, { ...UNDO, import: 2 })).toEqual(["before-cut-over at import"]);
    expect(messageOf(rolled, { ...UNDO, import: 2 })).toMatch(
      /import 2.*earlier workbook.*Reverse the entries/,
    );
  });
});

describe("what an import keeps of its source", () => {
  const books = booksAfter([...IMPORTED, reverse(2), SALE]);

  test.each([
    [
      record(1, {
        sources: [
          ["1", "", ""],
          ["2", "", ""],
        ],
      }),
      "bad-field at sources",
    ],
    [record(1, { repeats: [[3, 5]] }), "bad-field at repeats"],
    [
      record(1, {
        repeats: [
          [3, 3],
          [2, 2],
        ],
      }),
      "bad-field at repeats",
    ],
    [record(1, { reversed: [3] }), "not-reversed at reversed"],
    [record(1, { reversed: [9] }), "unknown-entry at reversed"],
    [record(0), "bad-field at entries"],
  ])("is refused as %j", (command, fault) => {
    expect(faultsOf(books, command)).toEqual([fault]);
  });

  test("follows its entries through a roll-forward", () => {
    const [old, later] = [entry("2026-01-10", "1000", "4000", "5"), entry("2027-01-10", "1000", "4000", "7")];
    const sources = ["a", "b", "c", "d"].map((id) => [id, "Bill", ""]);
    const { tip, rows } = journalAfter([
      ...STARTED,
      ...[old, old, later, later, record(4, { sources })],
      ...[reverse(4, later.date), later, record(1, { repeats: [[2, 3]], reversed: [4] })],
      { do: "close", through: "2026-12-31" },
    ]);
    const rolled = roll({ tip, rows }).rolled.tip.books;
    expect(rolled.imports.toArray()).toMatchObject([
      { first: 1, last: 3, sources: [sources[0], sources[2], sources[3]] },
      { first: 5, last: 5, repeats: [[2, 2]], reversed: [3] },
    ]);
  });
});
