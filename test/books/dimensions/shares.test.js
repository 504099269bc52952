import { expect, test } from "vitest";
import { checkChosenFor, withRequired, withTags } from "../../../src/books/dimensions/inherited";
import {
  byTags,
  commonTags,
  less,
  spreadAlike,
  spreadOver,
  tagsKey,
  tagsSpelled,
} from "../../../src/books/dimensions/shares";
import { booksAfter, codesOf, STARTED } from "../../support/books";
import { changingNorth, DIMENSIONS, NORTH, requiring, RETAIL, SOUTH } from "../../support/tags";

const north = (amount) => ({ dimensions: NORTH, amount });
const south = (amount) => ({ dimensions: SOUTH, amount });

test("tags are the same in any order, and are spelled by name", () => {
  const [one, other] = [{ dimensions: { ...NORTH, ...RETAIL } }, { dimensions: { ...RETAIL, ...NORTH } }];
  expect(tagsKey(one)).toBe(tagsKey(other));
  expect([{}, { dimensions: {} }].map(tagsKey)).toEqual(["", ""]);
  expect([one, {}].map(tagsSpelled)).toEqual(["Class Retail, Location North", "none"]);
});

test("the common tags are those that every one has", () => {
  const retailIn = (place) => ({ dimensions: { ...place, ...RETAIL } });
  expect(commonTags([retailIn(NORTH), retailIn(SOUTH)])).toEqual(RETAIL);
  expect([commonTags([retailIn(NORTH), {}]), commonTags([])]).toEqual([undefined, undefined]);
});

test("shares are gathered in the order met, and those that cancel are dropped", () => {
  expect(byTags([south(1n), { amount: 5n }, north(2n), south(3n), north(-2n)])).toEqual([
    south(4n),
    { amount: 5n },
  ]);
  expect(less([north(5n), south(5n)], [north(5n), south(2n)])).toEqual([south(3n)]);
});

test("an amount is spread over the shares above zero, to the cent", () => {
  expect(spreadOver(100n, [north(1n), { amount: -9n }, south(2n)])).toEqual([north(33n), south(67n)]);
  expect(spreadOver(100n, [north(-1n)])).toEqual([{ amount: 100n }]);
  expect(spreadOver(0n, [north(1n)])).toEqual([]);
});

test("like goes against like first, and the rest by what is left", () => {
  const open = [north(600n), south(400n)];
  expect(spreadAlike(100n, open, [south(300n)])).toEqual([south(100n)]);
  expect(spreadAlike(600n, open, [south(100n), south(100n)])).toEqual([south(300n), north(300n)]);
  expect(spreadAlike(500n, open, [south(900n)])).toEqual([south(400n), north(100n)]);
});

const BOOKS = booksAfter([...STARTED, ...DIMENSIONS, requiring("6000")]);
const line = (account, dimensions) => ({ account, debit: 1n, credit: 0n, dimensions });
const tagsOf = (lines) => lines.map(({ dimensions }) => dimensions);

test("given tags take the place of a line's own, in the books' spelling", () => {
  const lines = [line("1000"), line("6000", { ...SOUTH, ...RETAIL })];
  expect(tagsOf(withTags(BOOKS, lines, { location: "NORTH" }))).toEqual([NORTH, { ...NORTH, ...RETAIL }]);
  expect(withTags(BOOKS, lines, undefined)).toEqual(lines);
});

test("tags that only fill a gap go where the account requires them and the line has none", () => {
  const lines = [line("1000"), line("6000", SOUTH), line("6000", { Class: "Trade" })];
  const filled = withRequired(BOOKS, lines, { ...NORTH, ...RETAIL });
  expect(tagsOf(filled)).toEqual([undefined, SOUTH, { ...NORTH, Class: "Trade" }]);
});

test("a retired or missing value is refused of new input only, and an unknown one always", () => {
  const retired = booksAfter([changingNorth({ active: false })], BOOKS);
  const faults = (tags, ifNew) =>
    checkChosenFor(retired, tags, ["1000", "6000"], ifNew).map(({ code, field }) => `${code} at ${field}`);
  const given = [NORTH, RETAIL, { Location: "East" }, { location: "south" }];
  const unknown = ["unknown-dimension at dimensions"];
  expect(given.map((tags) => faults(tags, (check) => check()))).toEqual([
    ["retired-dimension at dimensions"],
    ["missing-dimension at dimensions"],
    unknown,
    [],
  ]);
  expect(given.map((tags) => faults(tags, () => []))).toEqual([[], [], unknown, []]);
});

test("a correction may keep a value that has been retired since", () => {
  const lines = [
    { account: "6000", debit: "5", dimensions: NORTH },
    { account: "1000", credit: "5" },
  ];
  const rent = { do: "post", date: "2026-01-05", lines };
  const reversal = { do: "reverse", entry: 1, date: "2026-01-05" };
  const books = booksAfter([rent, changingNorth({ active: false }), reversal], BOOKS);
  expect([codesOf(books, rent), codesOf(books, { ...rent, corrects: 1 })]).toEqual([
    ["retired-dimension"],
    [],
  ]);
});
