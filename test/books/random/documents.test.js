import { expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { cashBasisChanges } from "../../../src/subjects/documents/cash-basis/changes";
import { addDays } from "../../../src/values/day";
import { booksAfter, entry, STAMP, STARTED } from "../../support/books";
import * as core from "./core.subject";
import { Dice } from "./dice";
import * as documents from "./documents.subject";

const { post, reverse, assignRole } = core.commands;
const MAKERS = Object.entries({
  ...documents.commands,
  post: [2, post[1]],
  reverse: [6, reverse[1]],
  assignRole,
});
const DRAW = MAKERS.flatMap((maker) => Array(Math.ceil(maker[1][0])).fill(maker));
const IMPORTED = [entry("2025-12-20", "1200", "4000", "9000"), entry("2025-12-22", "6000", "2000", "7000")];

function randomBooks(seed) {
  const dice = new Dice(seed);
  let books = booksAfter([...STARTED, ...documents.setUp, ...IMPORTED]);
  for (let step = 0; step < 250; step++) {
    const [name, [, make]] = dice.pick(DRAW);
    const decision = decide(books, JSON.parse(JSON.stringify({ do: name, ...make(books, dice) })), STAMP);
    if (decision.ok) books = decision.books;
  }
  return books;
}

test.each([1, 2, 3, 4, 5, 6])(
  "aging, with unapplied, equals its control account on every day (seed %i)",
  (seed) => {
    const books = randomBooks(seed);
    expect(books.documents.byId.size).toBeGreaterThan(30);
    expect(books.reversals.size).toBeGreaterThan(5);
    for (let day = addDays(books.span.first, -1); day <= books.span.last; day = addDays(day, 1)) {
      documents.expectAgingTies(books, day);
    }
    documents.expectNeverOverpaid(books);
  },
);

test.each([7, 8])("the cash basis of two periods adds up to that of both (seed %i)", (seed) => {
  const books = randomBooks(seed);
  const [first, second, both] = [
    ["2025-01-01", "2026-02-28"],
    ["2026-03-01", "2026-12-31"],
    ["2025-01-01", "2026-12-31"],
  ].map(([from, to]) => cashBasisChanges(books, { from, to }).get("4000"));
  expect(first).not.toBe(0n);
  expect(first + second).toBe(both);
});
