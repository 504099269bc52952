import { describe, expect, test } from "vitest";
import { NO_BOOKS } from "../../src/subjects/registry";
import { decide } from "../../src/books/decide";
import {
  account,
  booksAfter,
  codesOf,
  entry,
  faultsOf,
  messageOf,
  refusalsOf,
  sentenceOf,
  STAMP,
  STARTED,
} from "../support/books";

const books = booksAfter(STARTED);
const sale = entry("2026-01-10", "1000", "4000", "100.00");
const sold = booksAfter([sale], books);
const close = { do: "close", through: "2026-01-31" };

describe("what isn't a command", () => {
  test.each([
    [[], "bad-field", /one JSON object, such as/],
    [null, "bad-field", /one JSON object/],
    [{}, "unknown-command at do", /^The command has no name\. Set "do" to one of: create, .*addAccount, /],
    [{ do: 5 }, "unknown-command at do", /has no name/],
    [{ do: "toString" }, "unknown-command at do", /^There is no command “toString”\./],
  ])("such as %j is refused", (input, fault, words) => {
    expect(faultsOf(books, input)).toEqual([fault]);
    expect(messageOf(books, input)).toMatch(words);
  });
});

test("the books must be created first", () => {
  expect(codesOf(NO_BOOKS, sale)).toEqual(["no-books"]);
  expect(messageOf(NO_BOOKS, sale)).toMatch(/Create them first/);
});

test("a retired workbook takes no more entries", () => {
  const retired = booksAfter([{ do: "close", through: "2026-12-31" }, { do: "retire" }], sold);
  expect(codesOf(retired, { ...sale, date: "2027-01-05" })).toEqual(["retired"]);
});

test.each([
  ["a field of the wrong kind", { ...sale, memo: 5 }],
  ["an entry that can't be posted", { ...sale, date: "" }],
  ["a broken rule", account("1000", "Till", "asset")],
  ["a taxpayer number", { ...sale, memo: "123-45-6789" }],
])("a command with %s gives reasons and no books", (_, command) => {
  expect(decide(books, command, STAMP)).toEqual({ ok: false, refusals: [expect.anything()] });
});

describe("records", () => {
  test("of a posting are its entry alone, numbered and stamped", () => {
    expect(decide(sold, sale, STAMP)).toMatchObject({
      ok: true,
      records: [{ entry: { number: 2, stamp: STAMP } }],
    });
    expect(sold.entries.size).toBe(1);
  });

  test("of another command start with its own, and go on with what it brought about", () => {
    const { records } = decide(sold, close, STAMP);
    expect(records.map(({ note, entry }) => note?.kind ?? entry.number)).toEqual([
      "close",
      "addAccount",
      "assignRole",
      2,
    ]);
    expect(records[0].note).toMatchObject({ fields: { through: "2026-01-31" }, result: { accounts: 6 } });
  });

  test("are none when nothing is due", () => {
    const rename = { do: "renameAccount", code: "1000", name: "Bank" };
    expect(decide(books, rename, STAMP)).toEqual({ ok: true, books, records: [] });
  });

  test("hold a sentence of at most 1,000 characters", () => {
    const locked = booksAfter([{ do: "lock", through: "2026-01-31" }], books);
    expect(sentenceOf(locked, { do: "unlock", reason: "x".repeat(1000) })).toMatch(/^.{998}x…$/);
  });
});

test("a command is refused whole when something that it brings about is", () => {
  expect(codesOf(booksAfter([account("3999", "Suspense", "asset")], sold), close)).toEqual(["account-type"]);
});

describe("keys", () => {
  const posted = booksAfter([{ ...sale, key: "k" }], books);

  test("make a repeat do nothing, however its amounts and flags are spelt", () => {
    const again = entry("2026-01-10", "1000", "4000", "100", { key: "k", adjusting: false, ref: "" });
    expect(decide(posted, again, STAMP)).toEqual({ ok: true, books: posted, records: [] });
  });

  test("refuse other content", () => {
    expect(codesOf(posted, { ...sale, memo: "Other", key: "k" })).toEqual(["key-reused"]);
  });

  test("still match once the period is locked", () => {
    const locked = booksAfter([{ do: "lock", through: "2026-01-31" }], posted);
    expect(decide(locked, { ...sale, key: "k" }, STAMP).records).toEqual([]);
  });

  test("say what to do when one is used again", () => {
    expect(refusalsOf(posted, { ...close, key: "k" })).toEqual([
      { code: "key-reused", field: "key", message: expect.stringMatching(/“k” was already used.*new key/) },
    ]);
  });

  test("come back trimmed, and stand for what the command posted", () => {
    const decision = decide(sold, { ...close, key: " january " }, STAMP);
    expect(decision.key).toBe("january");
    expect(decision.books.keys.get("january")).toMatchObject({ entry: 2, count: 1 });
    expect(decide(sold, close, STAMP).books.keys.size).toBe(0);
  });

  test("may be on a command that posts nothing", () => {
    const till = account("1010", "Till", "asset", { key: "till" });
    expect(booksAfter([till, till], books).keys.get("till")).toMatchObject({ entry: undefined, count: 0 });
  });

  test("aren't used up by a refusal, or when nothing is due", () => {
    expect(codesOf(books, { ...sale, date: "", key: "k" })).toEqual(["bad-date"]);
    expect(booksAfter([{ do: "renameAccount", code: "1000", name: "Bank", key: "k" }], books)).toBe(books);
  });

  test.each([" ", 5, null])("can't be %j", (key) => {
    expect(faultsOf(books, { ...sale, key })).toEqual(["bad-field at key"]);
  });
});
