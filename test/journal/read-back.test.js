import * as v from "valibot";
import { expect, test } from "vitest";
import { AmountReader } from "../../src/books/entries/amounts";
import { post, readLines } from "../../src/books/entries/post";
import { defineRule } from "../../src/books/rule";
import { append } from "../../src/journal/append";
import { replay } from "../../src/journal/replay";
import { finish } from "../../src/values/progress";
import { journalAfter, steadyClerk } from "../support/books";
import { CHART, sale, withRules } from "./example";

const { tip: START } = journalAfter(CHART);

function postUnder(rule, command) {
  const books = withRules(START.books, rule);
  return { books, posted: finish(append({ ...START, books }, [command], steadyClerk())) };
}

const entryOf = (books, command) => ({
  ...command,
  lines: readLines(books, command.lines, new AmountReader(books)),
});

test("a new field on a line reaches the Data cell, and comes back on replay", () => {
  const { entries } = post.schema;
  const line = v.strictObject({ ...entries.lines.item.entries, location: v.optional(v.string()) });
  const withLocations = defineRule("post", { ...entries, lines: v.array(line) }, (books, command) => ({
    effects: [{ entry: entryOf(books, command) }],
  }));
  const lines = sale().lines.map((each, index) => ({ ...each, location: ["North", "South"][index] }));
  const { books, posted } = postUnder(withLocations, sale({ lines, key: "k" }));

  expect(posted.rows.map(({ data }) => data)).toEqual([
    '{"key":"k","line":{"location":"North"}}',
    '{"line":{"location":"South"}}',
  ]);
  const placed = posted.rows.map((row) => ({ row, at: row.seq }));
  const replayed = finish(replay(placed, { start: books })).books;
  expect(replayed.entries.first().lines.map(({ location }) => location)).toEqual(["North", "South"]);
  expect(finish(replay(placed, { start: START.books })).fault.message).toMatch(/isn't a field/);
});

test("a value that the Journal can't give back stops the posting", () => {
  const weight = v.number();
  const withWeight = defineRule("post", { ...post.schema.entries, weight }, (books, command) => ({
    effects: [{ entry: entryOf(books, command) }],
  }));
  const { posted } = postUnder(withWeight, sale({ weight: Infinity }));
  expect(posted).toMatchObject({ ok: false, refusals: [{ code: "not-recordable", command: 0 }] });
  expect(posted.refusals[0].message).toMatch(/^Nothing was posted, .* entry 1 .*please report it\.$/);
});

test("a rule that doesn't give the same record twice stops the posting", () => {
  let times = 0;
  const unsteady = defineRule("count", {}, () => ({ sentence: `Counted ${++times}` }));
  expect(postUnder(unsteady, { do: "count" }).posted.refusals).toMatchObject([{ code: "not-recordable" }]);
});
