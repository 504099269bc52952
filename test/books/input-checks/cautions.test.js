import { describe, expect, test } from "vitest";
import { caution } from "../../../src/books/caution";
import { decide } from "../../../src/books/decide";
import { searchByLikeness } from "../../../src/books/input-checks/alike";
import { Refused } from "../../../src/books/refusal";
import { REHEARSAL } from "../../../src/books/stamp";
import { preview } from "../../../src/subjects/preview";
import { booksAfter, cautionsOf, doubtsOf, entry, journalAfter, STAMP, STARTED } from "../../support/books";

const rent = (date, more) => entry(date, "6000", "1000", "5000", { memo: "Rent", ...more });
const reverse = (number, date) => ({ do: "reverse", entry: number, date });
const { books } = journalAfter([...STARTED, rent("2026-01-15")]).tip;
const withChecks = (...cautions) => ({ ...books, rulebook: { ...books.rulebook, cautions } });
const wordsOn = (start, command) =>
  cautionsOf(start, command)
    .map(({ message }) => message)
    .join(" ");

describe("a caution", () => {
  test("isn't raised by a command that records nothing", () => {
    const keyed = rent("2062-01-15", { key: "k" });
    expect(
      cautionsOf(
        booksAfter(
          [keyed],
          withChecks(() => [caution("x", "X")]),
        ),
        keyed,
      ),
    ).toEqual([]);
  });

  test("that would need an earlier workbook refuses nothing", () => {
    const needy = () => {
      throw new Refused("before-cut-over", "Open the earlier workbook.");
    };
    expect(
      doubtsOf(
        withChecks(needy, () => [caution("x", "X")]),
        rent("2026-01-16"),
      ),
    ).toEqual(["x"]);
  });

  test("about a reversal may fall away when the batch corrects that entry", () => {
    const doubt = ({ entries: [{ reverses }] }) =>
      reverses ? [{ ...caution("mended", "M"), unlessCorrected: true }, caution("kept", "K")] : [];
    const codesIn = (...commands) => preview(withChecks(doubt), commands).cautions.map(({ code }) => code);
    expect(codesIn(reverse(1, "2026-01-15"), rent("2026-01-15"))).toEqual(["mended", "kept"]);
    expect(codesIn(reverse(1, "2026-01-15"), rent("2026-01-15", { corrects: 1 }))).toEqual(["kept"]);
  });
});

describe("a repeat", () => {
  test("of a posted entry names it, whatever its key, case or order of lines", () => {
    const again = rent("2026-01-15", { memo: " RENT ", key: "new" });
    expect(cautionsOf(books, { ...again, lines: again.lines.toReversed() })).toEqual([
      {
        code: "repeated-entry",
        message: expect.stringMatching(
          /^Entry 1 has the same date \(January 15, 2026\).* 5,000.00 would be counted twice/,
        ),
      },
    ]);
  });

  test("is exact", () => {
    const start = booksAfter(
      [
        { do: "addProject", id: "p", name: "P" },
        ...["Ann", "Bo"].map((name) => ({ do: "addParty", name, roles: ["vendor"] })),
      ],
      books,
    );
    const [debit, credit] = rent("2026-01-15").lines;
    const others = [
      rent("2026-01-16"),
      ...[{ memo: "Garage" }, { ref: "102" }, { party: "Ann" }, { party: "Bo" }].map((more) =>
        rent("2026-01-15", more),
      ),
      ...["Ann", "Bo"].map((party) => rent("2026-01-15", { memo: "Shared", parties: [{ party }] })),
      ...[{ project: "p" }, { memo: "Upstairs" }].map((more) =>
        rent("2026-01-15", { lines: [{ ...debit, ...more }, credit] }),
      ),
      entry("2026-01-15", "6000", "1000", "5000.01", { memo: "Rent" }),
      entry("2026-01-15", "6000", "2500", "5000", { memo: "Rent" }),
      entry("2026-01-15", "1000", "6000", "5000", { memo: "Rent" }),
    ];
    expect(preview(start, others)).toMatchObject({ refusals: [], cautions: [] });
  });

  test("is of an entry that still stands", () => {
    const reversed = booksAfter([{ ...reverse(1, "2026-01-15"), memo: "Rent" }], books);
    expect(doubtsOf(reversed, rent("2026-01-15"))).toEqual([]);
    expect(doubtsOf(reversed, entry("2026-01-15", "1000", "6000", "5000", { memo: "Rent" }))).toEqual([]);
    expect(doubtsOf(booksAfter([reverse(2, "2026-01-15")], reversed), rent("2026-01-15"))).toEqual([
      "repeated-entry",
    ]);
  });

  test("within a batch is the later one, and names no number that isn't given yet", () => {
    expect(preview(books, [rent("2026-02-15"), rent("2026-02-15")]).cautions).toMatchObject([
      { command: 1, message: expect.stringMatching(/^An earlier one of these entries has/) },
    ]);
  });

  test("is never of an entry that was only previewed", () => {
    const previewed = [
      rent("2026-01-15", { ref: "1" }),
      rent("2026-01-15", { ref: "2" }),
      rent("2026-02-15"),
      rent("2026-03-15"),
    ];
    preview(books, previewed);
    expect(previewed.flatMap((command) => doubtsOf(books, command))).toEqual([]);
    expect(doubtsOf(books, rent("2026-01-15"))).toEqual(["repeated-entry"]);
  });

  test("is looked for without reading any entry twice, however many share its day", () => {
    let readings = 0;
    const search = searchByLikeness((_, { memo }) => (readings++, memo));
    let now = books;
    for (let count = 1; count <= 50; count++) {
      const next = booksAfter([rent("2026-01-15", { memo: `Unit ${count}` })], now);
      expect(search(now, next, next.entries.last())).toEqual([]);
      now = next;
    }
    // Each new entry when it is asked about, and each posted one when it is first compared with.
    expect(readings).toBe(50 + 50);
    expect(search(now, now, now.entries.get(7)).map(({ number }) => number)).toEqual([8]);
    expect(search(books, now, now.entries.get(7))).toEqual([]);
    expect(search(books, now, now.entries.get(0)).map(({ number }) => number)).toEqual([1]);
  });

  test("isn't a second like line of a bank file", () => {
    expect(doubtsOf(books, rent("2026-01-15", { key: "bank:1:2026-01-15:-500000:ofx:ab:2" }))).not.toContain(
      "repeated-entry",
    );
  });
});

describe("a reversal", () => {
  test("on or after its entry's day asks nothing", () => {
    expect(["2026-01-15", "2026-02-01"].flatMap((date) => doubtsOf(books, reverse(1, date)))).toEqual([]);
  });

  test("before it says what that does, to another year too", () => {
    expect(cautionsOf(books, reverse(1, "2026-01-14"))).toEqual([
      {
        code: "before-its-entry",
        field: "date",
        message:
          "This reversal is dated January 14, 2026, before entry 1, which it undoes. Until that entry's date, the books would show 5,000.00 taken back that hasn't yet been posted. Date it January 15, 2026 or later.",
      },
    ]);
    expect(wordsOn(books, reverse(1, "2025-12-30"))).toContain(
      "take 5,000.00 out of the year ending December 31, 2025",
    );
    const lastDay = booksAfter([rent("2025-12-31")], books);
    expect(wordsOn(lastDay, reverse(2, "2025-12-30"))).toContain("Until that entry's date");
  });
});

describe("a correction", () => {
  const correct = (date) => rent(date, { corrects: 1 });
  const reversedOn = (date) => booksAfter([reverse(1, date)], books);

  test("may move an entry within its year", () => {
    expect(doubtsOf(reversedOn("2026-01-15"), correct("2026-01-02"))).toEqual([]);
    expect(doubtsOf(reversedOn("2026-01-31"), correct("2026-01-15"))).toEqual([]);
    expect(doubtsOf(reversedOn("2026-03-01"), correct("2026-03-01"))).toEqual([]);
  });

  test("in a month before the reversal counts both", () => {
    expect(cautionsOf(reversedOn("2026-02-01"), correct("2026-01-15"))).toMatchObject([
      {
        code: "before-its-entry",
        field: "date",
        message: expect.stringContaining("The figures at January 31, 2026 would count both."),
      },
    ]);
  });

  test("in an earlier year is questioned, unless its entry was dated ahead", () => {
    expect(cautionsOf(reversedOn("2026-01-15"), correct("2025-12-15"))).toMatchObject([
      {
        code: "before-its-entry",
        field: "date",
        message: expect.stringContaining("add 5,000.00 to the year ending December 31, 2025"),
      },
    ]);
    const backTo2025 = (date) =>
      doubtsOf(booksAfter([rent(date), reverse(2, date)], books), rent("2025-12-15", { corrects: 2 }));
    expect([backTo2025("2026-06-30"), backTo2025("2026-07-01")]).toEqual([["before-its-entry"], []]);
  });
});

describe("a lock or a close", () => {
  test("through a day that hasn't come is questioned", () => {
    expect(doubtsOf(books, { do: "lock", through: "2026-06-30" })).toEqual([]);
    expect(cautionsOf(books, { do: "lock", through: "2026-07-01" })).toMatchObject([
      {
        code: "not-ended",
        field: "through",
        message: expect.stringContaining("July 1, 2026 hasn't come yet"),
      },
    ]);
    const close = { do: "close", through: "2026-12-31" };
    expect(cautionsOf(books, close)).toMatchObject([
      { code: "not-ended", field: "through", message: expect.stringContaining("a close is final") },
    ]);
    expect(decide(books, close, { ...STAMP, at: "2026-12-31T23:00:00Z" }).cautions).toBeUndefined();
    expect(decide(books, close, REHEARSAL).cautions).toBeUndefined();
    expect(decide(books, { do: "lock", through: "2026-07-01" }, REHEARSAL).cautions).toBeUndefined();
  });

  test("that is a month's is sent to Lock", () => {
    expect(cautionsOf(books, { do: "close", through: "2026-01-31" })).toMatchObject([
      {
        code: "not-year-end",
        field: "through",
        message: expect.stringContaining("To close a month, lock it instead."),
      },
    ]);
  });
});
