import { expect, test } from "vitest";
import { compareNaturally, countOf } from "../../src/values/text";

test.each([
  [0, "0 entries"],
  [1, "1 entry"],
  [999, "999 entries"],
  [1000, "1,000 entries"],
  [123_456, "123,456 entries"],
  [1_000_000, "1,000,000 entries"],
])("a count of %i reads %s", (count, words) => {
  expect(countOf(count, "entry", "entries")).toBe(words);
});

test("codes sort by their numbers", () => {
  expect(["1000", "A10", "900", "A2"].sort(compareNaturally)).toEqual(["900", "1000", "A2", "A10"]);
});
