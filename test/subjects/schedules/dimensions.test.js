import { expect, test } from "vitest";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { changingNorth, DIMENSIONS, NORTH, requiring, SOUTH, tagsPostedBy } from "../../support/tags";
import { ADDED, CHART, POLICY, refund, run } from "./example";

const BOOKS = booksAfter(DIMENSIONS, CHART);
const TAGGED = booksAfter([{ ...POLICY, dimensions: NORTH }], BOOKS);
const setting = (dimensions) => ({ do: "setScheduleDimensions", schedule: "policy", dimensions });

test("every line that a schedule posts has its tags, as they are named today", () => {
  expect(
    tagsPostedBy(TAGGED, run("2026-01-31"), changingNorth({ name: "Uptown" }), refund("2026-02-28")),
  ).toEqual([
    ["6000 100 Uptown", "1300 -100 Uptown"],
    ["6000 100 Uptown", "1300 -100 Uptown"],
    ["1000 1000 Uptown", "1300 -1000 Uptown"],
  ]);
});

test("new tags are recorded, and the same ones aren't", () => {
  expect(sentenceOf(TAGGED, setting({}))).toBe("Set the dimensions of the schedule Insurance: none");
  expect(sentenceOf(TAGGED, setting({ location: "north" }))).toBeUndefined();
  expect(faultsOf(BOOKS, setting(SOUTH))).toEqual(["unknown-schedule at schedule"]);
});

test.each(["6000", "1300"])("a requirement on %s is met when the schedule is added or changed", (code) => {
  expect(faultsOf(booksAfter([requiring(code)], BOOKS), POLICY)).toEqual(["missing-dimension at dimensions"]);
  expect(faultsOf(booksAfter([requiring(code)], TAGGED), setting({}))).toEqual([
    "missing-dimension at dimensions",
  ]);
});

test("a run says which schedule lacks a value that has since been required", () => {
  const books = booksAfter([...DIMENSIONS, requiring("6000")], ADDED);
  expect(messageOf(books, run("2026-01-31"))).toContain(
    "Open Insurance under Prepaids and deferrals and set its dimensions",
  );
  expect(tagsPostedBy(books, setting(SOUTH), run("2026-01-31"))).toEqual([
    ["6000 100 South", "1300 -100 South"],
  ]);
});
