import { expect, test } from "vitest";
import { Refused } from "../../../src/books/refusal";
import {
  account,
  booksAfter,
  codesOf,
  entry,
  faultsOf,
  messageOf,
  refusalsOf,
  STARTED,
} from "../../support/books";

const START = booksAfter([...STARTED, { do: "addParty", name: "Mason", roles: ["contractor"] }]);
const MASON = { party: "Mason" };
const after = (...commands) => booksAfter(commands, START);
const noted = (memo) => entry("2026-03-01", "6000", "1000", "5", { memo });

test.each([
  "123-45-6789",
  "W-9 (12-3456789).",
  "123 45 6789",
  "123–45–6789",
  "SSN: 123456789",
  "EIN-12-3456789",
])("a memo refuses %s", (memo) => expect(codesOf(START, noted(memo))).toEqual(["full-tin"]));

test.each([
  "Routing 021000021",
  "CO ID:1234567890",
  "555-123-4567",
  "INV-26-0000123",
  "2026-01-31",
  "Austin 123456789",
])("a memo takes %s", (memo) => expect(codesOf(START, noted(memo))).toEqual([]));

test.each([
  { ...noted(""), ref: "123-45-6789" },
  { ...noted(""), key: "123-45-6789" },
  { ...noted(""), party: "123456789" },
  { ...noted(""), date: "123-45-6789" },
  { ...noted(""), "123-45-6789": true },
  entry("2026-03-01", "123-45-6789", "1000", "5"),
  { do: "lock", through: "2026-01-31", reason: "12-3456789" },
  { do: "addParty", name: "Roofer 123.456/789", roles: [] },
  { do: "updateParty", ...MASON, address: "1 2 3 4 5 6 7 8 9" },
  account("Loans:Sam 123-45-6789", "Sam", "liability"),
  { do: "123-45-6789" },
])("%o is refused without an echo", (command) => {
  const refusals = refusalsOf(START, command);
  expect(refusals).not.toEqual([]);
  expect(JSON.stringify(refusals).replace(/\D/g, "")).not.toContain("123456789");
});

test("an account's code may have the shape of an SSN", () => {
  const books = after(account("100-20-3000", "Supplies", "expense"));
  expect(codesOf(books, entry("2026-03-01", "100-20-3000", "1000", "5", { memo: "To 100-20-3000" }))).toEqual(
    [],
  );
});

test.each([
  ["its name", account("6100", "100-20-3000", "expense"), "name"],
  ["a code that holds more than the number", account("Sam 100-20-3000", "Sam", "expense"), "code"],
])("a new account can't have that shape in %s", (_, command, field) => {
  expect(faultsOf(START, command)).toEqual([`full-tin at ${field}`]);
});

test("an account's code doesn't excuse another number beside it", () => {
  const books = after(account("100-20-3000", "Supplies", "expense"));
  expect(faultsOf(books, noted("100-20-3000 for 123-45-6789"))).toEqual(["full-tin at memo"]);
});

test("the refusal names each place, and says what to keep", () => {
  const [debit, credit] = noted("").lines;
  const command = { ...noted("Rent"), lines: [debit, { ...credit, memo: "123-45-6789" }], key: "12-3456789" };
  expect(faultsOf(START, command)).toEqual(["full-tin at lines.1.memo", "full-tin at key"]);
  expect(messageOf(START, command)).toMatch(/^Memo on line 2 holds .*Social Security.*last four digits/);
});

test("the command's other faults are given with it", () => {
  expect(faultsOf(START, { ...noted("123-45-6789"), date: "soon" })).toEqual([
    "full-tin at memo",
    "bad-date at date",
  ]);
});

test("a field that is named like one is pointed to by its last four digits", () => {
  expect(faultsOf(START, { ...noted(""), "123-45-6789": true })).toEqual(["bad-field at XXX-XX-6789"]);
});

test("a question that is refused doesn't echo one", () => {
  expect(new Refused("unknown-entry", "No entry 123-45-6789.")).toMatchObject({
    code: "unknown-entry",
    message: "No entry XXX-XX-6789.",
  });
});

test("a ZIP+4 is taken in an address, and nowhere else that describes a party", () => {
  const books = booksAfter(STARTED);
  const faultsWith = (details) => faultsOf(books, { do: "addParty", name: "Mill", roles: [], ...details });
  expect(faultsWith({ address: "Boston, MA 02134-1234" })).toEqual([]);
  expect(faultsWith({ address: "Boston, MA 021-34-1234" })).toEqual(["bad-field at address"]);
  expect(faultsWith({ name: "Mill 02134-1234" })).toEqual(["bad-field at name"]);
});
