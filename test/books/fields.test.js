import { expect, test } from "vitest";
import { NO_BOOKS } from "../../src/subjects/registry";
import * as field from "../../src/books/fields";
import { defineRule, NOTHING_DUE } from "../../src/books/rule";
import { account, booksAfter, codesOf, entry, refusalsOf, STARTED } from "../support/books";

const books = booksAfter(STARTED);
const sale = entry("2026-01-10", "1000", "4000", "100.00");
const withLines = (...lines) => ({ ...sale, lines });

/** What a command with one field, of that kind, makes of a value. */
function read(kind, value, respell) {
  return defineRule("example", { value: field[kind] }, () => NOTHING_DUE, { respell }).read(NO_BOOKS, {
    value,
  });
}

test.each([
  ["name", " Bank ", "Bank"],
  ["optionalName", " R-1 ", "R-1"],
  ["optionalName", " ", undefined],
  ["memo", " as typed ", " as typed "],
  ["optionalMemo", "", undefined],
  ["reason", " Late bill ", "Late bill"],
  ["flag", true, true],
  ["flag", false, undefined],
  ["day", "2024-02-29", "2024-02-29"],
  ["decimal", "+0100.50", "100.5"],
  ["wholeNumber", -3, -3],
  ["oneOrMore", 1, 1],
  ["entryReference", 7, 7],
  ["entryReference", " rent ", "rent"],
])("a field of the kind %s records %j as %j", (kind, given, value) => {
  expect(read(kind, given).fields).toEqual({ value });
});

test.each([
  ["name", " ", "is blank. Fill it in."],
  ["name", undefined, "is missing. Fill it in."],
  ["name", 1000, "must be text, in quotes."],
  ["name", "x".repeat(201), "is longer than 200 characters. Shorten it."],
  ["flag", "yes", "must be true or false."],
  ["decimal", "1,000", "“1,000” isn't a number. Write it like 1234.50."],
  ["wholeNumber", "3", "must be a number."],
  ["oneOrMore", 0.5, "must be a whole number."],
  ["oneOrMore", 0, "must be 1 or more."],
])("a field of the kind %s refuses %j for one reason", (kind, given, complaint) => {
  expect(read(kind, given)).toEqual([{ code: "bad-field", field: "value", message: `Value ${complaint}` }]);
});

test.each([
  ["", /^Value is blank\. Enter a date/],
  ["2026-02-30", /^Value “2026-02-30” isn't a date.*written like 2026-01-31/],
])("the date %j is refused", (given, words) => {
  expect(read("day", given)).toEqual([
    { code: "bad-date", field: "value", message: expect.stringMatching(words) },
  ]);
});

test.each([
  [{ ...sale, lines: "none" }, "lines", "Lines must be a list."],
  [withLines("1000"), "lines.0", "Lines on line 1 must be a set of named fields."],
  [withLines(sale.lines[0], { credit: "1" }), "lines.1.account", "Account on line 2 is missing. Fill it in."],
  [
    withLines(sale.lines[0], { account: "4000", credt: "1" }),
    "lines.1.credt",
    "Credt on line 2 isn't a field of this command. Check its spelling.",
  ],
  [account("1010", "Till", "asset", { taxLine: 5 }), "taxLine", "Tax line must be text, in quotes."],
  [
    account("1010", "Till", "asset", { flow: "in" }),
    "flow",
    'Flow must be "cash" or "investing" or "financing" or "operating".',
  ],
])("the refusal of %j names %s in words", (command, at, message) => {
  expect(refusalsOf(books, command)).toEqual([{ code: "bad-field", field: at, message }]);
});

test("a fault of no one field is the command's", () => {
  expect(field.refusalOfIssue({ kind: "validation", message: "is too long." })).toEqual({
    code: "bad-field",
    message: "The command is too long.",
  });
});

test("an entry takes a memo of 1,000 characters and no more, and drops control characters", () => {
  expect(codesOf(books, { ...sale, memo: "x".repeat(1000) })).toEqual([]);
  expect(refusalsOf(books, { ...sale, memo: "-".repeat(9000) })[0].message).toBe(
    "Memo is longer than 1,000 characters. Shorten it.",
  );
  expect(booksAfter([{ ...sale, memo: "a\r\nb\ud800c" }], books).entries.get(0).memo).toBe("a b c");
});

test.each([
  [undefined, "old"],
  [null, undefined],
  ["new", "new"],
])("a change to %j leaves %j", (given, left) => expect(field.changed(given, "old")).toBe(left));

test("a command may be recorded in other words than it was given in", () => {
  expect(read("name", " usd ", (_, { value }) => ({ value: value.toUpperCase() })).fields).toEqual({
    value: "USD",
  });
});
