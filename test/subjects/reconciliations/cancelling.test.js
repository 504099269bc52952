import { describe, expect, test } from "vitest";
import { idOf } from "../../../src/subjects/bank/rules/lookup";
import { cancellingItems, openItems } from "../../../src/subjects/reconciliations/open-items";
import { booksAfter, entry } from "../../support/books";
import { POSTED, reverse, statement, TWO_DEPOSITS } from "./example";

const DAY = "2026-02-10";
const move = (number, line, to) => ({ do: "reclassify", lines: [{ entry: number, line }], to });
const correction = (amount) => entry(DAY, "6000", "1000", amount, { corrects: 2 });
const cleared = statement("2026-01-31", "900", [1, 2]);

describe("the open lines that no bank ever sees", () => {
  test.each([
    ["none of those that stand", [], []],
    ["not a refund that happens to equal a check", [entry(DAY, "1000", "6000", "100")], []],
    ["a void check and its reversal", [reverse(2, DAY)], ["2.2", "4.2"]],
    ["each line of a reversed entry", [TWO_DEPOSITS, reverse(4, DAY)], ["4.2", "4.3", "5.2", "5.3"]],
    ["not the reversal of a cleared check", [cleared, reverse(2, DAY)], []],
    [
      "that reversal and a correction for the same amount",
      [cleared, reverse(2, DAY), correction("100")],
      ["4.2", "5.2"],
    ],
    ["not a correction for another amount", [cleared, reverse(2, DAY), correction("99")], []],
    ["the open check rather than its correction", [reverse(2, DAY), correction("100")], ["2.2", "4.2"]],
    [
      "the open check, though its correction has an earlier date",
      [reverse(2, DAY), { ...correction("100"), date: "2026-01-02" }],
      ["2.2", "4.2"],
    ],
    ["not a check that was brought back", [reverse(2, DAY), reverse(4, DAY)], ["2.2", "4.2"]],
    ["a reversal only once, whatever the dates", [reverse(2, DAY), reverse(4, "2026-02-01")], ["4.2", "5.2"]],
    ["a line moved to the card, and its move", [move(2, 2, "2100")], ["2.2", "4.2"]],
    ["not a line whose move has cleared", [move(2, 2, "2100"), statement("2026-01-31", "100", [4])], []],
    ["not a line whose expense was moved", [move(2, 1, "3000")], []],
    [
      "a move and its reversal, but not the line",
      [move(2, 2, "2100"), reverse(4, "2026-01-28")],
      ["4.2", "5.2"],
    ],
  ])("are %s", (_, commands, expected) => {
    const books = booksAfter(commands, POSTED);
    expect([...cancellingItems(books, openItems(books, "1000"))].map(idOf).sort()).toEqual(expected);
  });
});
