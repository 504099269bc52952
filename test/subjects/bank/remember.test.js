import { describe, expect, test } from "vitest";
import { feedOf } from "../../../src/subjects/bank/rules/lookup";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { BOOKS, keyOf, match, remember } from "./example";

const LAYOUT = {
  headings: ["Day", "Payee", "Sum"],
  columns: { date: "Day", description: "Payee", amount: "Sum" },
};
const feedAfter = (...commands) => feedOf(booksAfter(commands, BOOKS), "1000");

describe("remembering how to read a bank's files", () => {
  test("is recorded for that account alone", () => {
    const command = remember({ layout: LAYOUT, endsIn: "4321" });
    expect(sentenceOf(BOOKS, command)).toBe("Remembered how to read the bank's files for 1000 Bank");
    expect(feedAfter(command)).toMatchObject({ layout: LAYOUT, endsIn: "4321" });
    expect(feedOf(booksAfter([command], BOOKS), "2100").layout).toBeUndefined();
  });

  test.each([
    { outflows: "negative", dayOrder: "mdy", decimalMark: "." },
    { outflows: "positive", dayOrder: "dmy", decimalMark: "," },
    { dayOrder: "ymd", columns: { moneyIn: "In", moneyOut: "Out", balance: "Left" } },
    { columns: { side: "Dr/Cr", check: "No.", status: "State" } },
  ])("keeps %j", (answers) => {
    const layout = { ...LAYOUT, ...answers };
    expect(feedAfter(remember({ layout })).layout).toEqual(layout);
  });

  test("leaves what it doesn't mention, and the matches, as they were", () => {
    const first = [match([keyOf(50000), 1, 1]), remember({ layout: LAYOUT, endsIn: "4321" })];
    const other = { columns: { date: "Posted" } };
    expect(feedAfter(...first, remember({ endsIn: "99" }))).toMatchObject({ layout: LAYOUT, endsIn: "99" });
    expect(feedAfter(...first, remember({ layout: other }))).toMatchObject({ layout: other, endsIn: "4321" });
    expect(feedAfter(...first).matches.size).toBe(1);
  });

  test("records nothing when nothing is new", () => {
    const books = booksAfter([remember({ layout: LAYOUT, endsIn: "4321" })], BOOKS);
    expect(booksAfter([remember({ layout: LAYOUT }), remember({ endsIn: "4321" }), remember()], books)).toBe(
      books,
    );
  });

  test.each([
    [{ outflows: "red" }, "layout.outflows"],
    [{ dayOrder: "ydm" }, "layout.dayOrder"],
    [{ decimalMark: ";" }, "layout.decimalMark"],
    [{ columns: { color: "Color" } }, "layout.columns.color"],
  ])("refuses %j", (change, field) => {
    expect(faultsOf(BOOKS, remember({ layout: { ...LAYOUT, ...change } }))).toEqual([
      `bad-field at ${field}`,
    ]);
  });

  test.each([
    ["9", "unknown-account", /no account “9”/],
    ["1900", "header-account", /1900 Deposits has no statement\. Choose a bank/],
    ["3000", "account-type", /3000 Capital has no statement\. Choose a bank/],
  ])("refuses account %s as %s", (code, fault, message) => {
    const command = remember({ account: code, endsIn: "1" });
    expect(faultsOf(BOOKS, command)).toEqual([`${fault} at account`]);
    expect(messageOf(BOOKS, command)).toMatch(message);
  });
});
