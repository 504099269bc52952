import { expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { narrowedTo } from "../../../src/books/dimensions/filter";
import { agingOf } from "../../../src/subjects/documents/aging";
import { cashBasisChanges } from "../../../src/subjects/documents/cash-basis/changes";
import { addDays } from "../../../src/values/day";
import { booksAfter, entry, STAMP, STARTED } from "../../support/books";
import { DIMENSIONS } from "../../support/tags";
import * as core from "./core.subject";
import { Dice } from "./dice";
import { commands as tagging } from "./dimensions.subject";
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

function randomBooks(seed, setUp = [], draw = DRAW) {
  const dice = new Dice(seed);
  let books = booksAfter([...STARTED, ...documents.setUp, ...IMPORTED, ...setUp]);
  for (let step = 0; step < 250; step++) {
    const [name, [, make]] = dice.pick(draw);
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

test.each([9, 10])("each value's aging ties, and the values add up to the whole (seed %i)", (seed) => {
  const retags = Object.entries({ retag: tagging.retag, splitLine: tagging.splitLine });
  const draw = [...DRAW.filter(([name]) => name !== "assignRole"), ...retags, ...retags];
  const books = randomBooks(seed, DIMENSIONS, draw);
  const places = ["North", "South", ""].map((value) =>
    narrowedTo(books, [{ name: "Location", values: [value] }]),
  );
  const totalOf = (amounts) => amounts.reduce((total, amount) => total + amount);
  for (const to of ["2026-02-15", "2026-12-31"]) {
    for (const role of ["receivables", "payables"]) {
      const agings = places.map((place) => agingOf(place, role, to));
      expect(agings.map(({ total }) => total)).toEqual(agings.map(({ controlBalance }) => controlBalance));
      expect(totalOf(agings.map(({ total }) => total))).toBe(agingOf(books, role, to).total);
      expect(agings.every(({ items }) => items.length > 0)).toBe(true);
    }
    const salesOf = (some) => cashBasisChanges(some, { from: "2026-01-01", to }).get("4000");
    expect(totalOf(places.map(salesOf))).toBe(salesOf(books));
  }
});
