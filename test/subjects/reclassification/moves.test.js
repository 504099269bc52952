import { describe, expect, test } from "vitest";
import { idOf } from "../../../src/subjects/bank/rules/lookup";
import { linesToMove } from "../../../src/subjects/reclassification/rules/moves";
import { asReclassified, movedEntryOf } from "../../../src/subjects/reclassification/queries";
import { booksAfter } from "../../support/books";
import { BOOKS, CLOSE, JANUARY, LOCK, moveLine, reverse } from "./example";

const MOVED = moveLine(1, 1, "6100");

test("a move, and its reversal, name the entry whose line moved", () => {
  const payout = { do: "recordPayout", date: "2026-02-01", depositTo: "1000", net: "5" };
  const { entries } = booksAfter([moveLine(3, 2, "6100"), reverse(4, "2026-02-20"), payout], BOOKS);
  expect(entries.skip(2).map(movedEntryOf).toArray()).toEqual([undefined, 3, 3, undefined]);
});

describe("the lines that can be moved out of an account", () => {
  test.each([
    ["all of them at first", [], "6000", ["1.1", "2.1", "3.2"]],
    ["not one that has gone, nor its cancelling line", [MOVED], "6000", ["2.1", "3.2"]],
    ["one that has come", [MOVED], "6100", ["4.1"]],
    ["one whose move was taken back", [MOVED, reverse(4, "2026-01-10")], "6000", ["1.1", "2.1", "3.2"]],
    ["neither that move nor its reversal", [MOVED, reverse(4, "2026-01-10")], "6100", []],
    ["not one reversed on its own day", [reverse(2, "2026-02-10")], "6000", ["1.1", "3.2"]],
    ["one reversed later, with its reversal", [reverse(1)], "6000", ["1.1", "2.1", "3.2", "4.1"]],
    ["not a closing entry's", [CLOSE], "6000", ["1.1", "2.1", "3.2"]],
  ])("are %s", (_, commands, code, expected) => {
    expect(linesToMove(booksAfter(commands, BOOKS), code).map(idOf)).toEqual(expected);
  });

  test("can be those of a period", () =>
    expect(linesToMove(BOOKS, "6000", JANUARY).map(idOf)).toEqual(["1.1"]));
});

describe("the entries as if each line had been posted where it went", () => {
  /** Each entry as its number and accounts, without the second and third, which nothing here touches. */
  function restatedAfter(commands) {
    const books = booksAfter(commands, BOOKS);
    return asReclassified(books, books.entries.toArray())
      .filter(({ number }) => number !== 2 && number !== 3)
      .map(({ number, lines }) => `${number}: ${lines.map(({ account }) => account).join(" ")}`);
  }

  test.each([
    ["absorb a move", [MOVED], ["1: 6100 1000"]],
    ["absorb a move of a move", [MOVED, moveLine(4, 1, "6200")], ["1: 6200 1000"]],
    ["absorb a move of each line", [MOVED, moveLine(1, 2, "1010")], ["1: 6100 1010"]],
    [
      "keep a move of a later day",
      [LOCK, moveLine(1, 1, "6100", "2026-02-01")],
      ["1: 6000 1000", "4: 6100 6000"],
    ],
    [
      "keep a move that was taken back",
      [MOVED, reverse(4, "2026-01-10")],
      ["1: 6000 1000", "4: 6100 6000", "5: 6100 6000"],
    ],
    [
      "keep a reversed entry and its reversal alike",
      [reverse(1), MOVED, moveLine(4, 1, "6200")],
      ["1: 6000 1000", "4: 6000 1000", "5: 6100 6000", "6: 6200 6000"],
    ],
  ])("%s", (_, commands, expected) => expect(restatedAfter(commands)).toEqual(expected));
});
