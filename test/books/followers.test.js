import { expect, test } from "vitest";
import { refusal } from "../../src/books/refusal";
import { booksAfter, codesOf, entry, STARTED } from "../support/books";

const START = booksAfter(STARTED);
const RENT = entry("2026-01-05", "6000", "1000", "9", { key: "rent" });
const followedBy = (...followers) => ({ ...START, rulebook: { ...START.rulebook, followers } });

test("followers see each command that records something once, and each has the last one's books", () => {
  const count = (before, after, entries) => ({
    ...after,
    seen: [...(after.seen ?? []), [before.entries.size, after.entries.size, entries.length]],
  });
  expect(booksAfter([RENT, RENT], followedBy(count, count)).seen).toEqual([
    [0, 1, 1],
    [0, 1, 1],
  ]);
});

test("a follower can refuse the whole command", () => {
  expect(
    codesOf(
      followedBy(() => [refusal("no", "No.")]),
      RENT,
    ),
  ).toEqual(["no"]);
});
