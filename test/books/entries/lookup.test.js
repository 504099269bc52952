import { expect, test } from "vitest";
import { withEntry } from "../../../src/books/books";
import { entriesFrom, findEntries, findEntry } from "../../../src/books/entries/lookup";
import { booksAfter } from "../../support/books";
import { after, reverse, sale } from "./example";

const ten = after(
  { ...sale, key: "3" },
  { do: "addProject", id: "p", name: "Pier", key: "4" },
  ...Array(9).fill(sale),
);

test.each([
  ["a number", 2, [2]],
  ["a number written as text", "10", [10]],
  ["a key, though it reads as a number", "3", [1]],
  ["a number, though a key reads the same", 3, [3]],
  ["nothing by the key of a command that posted nothing", "4", []],
  ["nothing by a number with a sign", "+2", []],
  ["nothing by a number with a point", "2.", []],
  ["nothing before the first", 0, []],
  ["nothing after the last", 11, []],
])("finds %s", (_, reference, numbers) => {
  expect(findEntries(ten, reference).map(({ number }) => number)).toEqual(numbers);
  expect(findEntry(ten, reference)?.number).toBe(numbers[0]);
});

test("what one thing made is found with its reversals", () => {
  const made = withEntry(after(sale), { ...ten.entries.get(1), origin: "import:1" });
  const undone = booksAfter([reverse(1), reverse(2)], made);
  expect(entriesFrom(undone, "import:1").map(({ number }) => number)).toEqual([2, 4]);
  expect(entriesFrom(undone, "import:2")).toEqual([]);
});
