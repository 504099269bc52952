import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { entriesOfFile, runsOf } from "../../../src/subjects/imports/rules/model";
import { account, booksAfter, entry, faultsOf, journalAfter, STARTED } from "../../support/books";

const DAY = "2026-01-10";
const CHART = [...STARTED, account("6100", "Storage", "expense"), account("6200", "Parking", "expense")];
const rent = (amount, more) => entry(DAY, "6000", "1000", amount, more);
const record = (entries, more) => ({ do: "recordImport", name: "books.csv", entries, ...more });
const reverse = (number) => ({ do: "reverse", entry: number, date: DAY });
const undo = (number, more) => ({ do: "undoImport", import: number, ...more });
const move = (number, to) => ({ do: "reclassify", lines: [{ entry: number, line: 1 }], to });

/** An import that takes out an entry, and posts the source's new version of it. */
const replace = (number, amount) => [
  reverse(number),
  rent(amount, { corrects: number }),
  record(1, { reversed: [number] }),
];

const FIRST = [...CHART, rent("10"), record(1)];
const dollarsIn = (books, code) => Number(netDebitOf(books, code)) / 100;
const rentAfter = (commands) => dollarsIn(booksAfter(commands), "6000");

describe("undoing an import that replaced an entry", () => {
  // Entries 1, 3 and 5 are the versions of imports 1, 2 and 3.
  const THREE = [...FIRST, ...replace(1, "20"), ...replace(3, "40")];

  test.each([
    [[3], 20],
    [[3, 2], 10],
    [[3, 2, 1], 0],
    [[2], 40],
    [[2, 3], 10],
    [[1], 40],
    [[1, 3], 20],
    [[1, 3, 2], 0],
    [[1, 2, 3], 0],
  ])("in the order %j leaves the version of the last import that stands", (order, left) => {
    expect(rentAfter([...THREE, ...order.map((number) => undo(number))])).toBe(left);
  });

  test("brings back the user's own entry", () => {
    expect(rentAfter([...CHART, rent("10"), ...replace(1, "20"), undo(1)])).toBe(10);
  });

  test("brings back the user's correction, and not the entry that it corrected", () => {
    const corrected = [...FIRST, reverse(1), rent("15", { corrects: 1 }), ...replace(3, "20")];
    expect(rentAfter([...corrected, undo(2)])).toBe(15);
    expect(rentAfter([...corrected, undo(1), undo(2)])).toBe(0);
  });

  test("brings nothing back twice", () => {
    expect(rentAfter([...FIRST, ...replace(1, "20"), reverse(3), reverse(2), undo(2)])).toBe(10);
  });
});

describe("undoing an import that took out a deleted entry", () => {
  const lacking = record(0, { reversed: [1] });
  const DELETED = [...FIRST, reverse(1), lacking];

  test("brings it back, whatever came between", () => {
    expect(rentAfter([...CHART, rent("10"), record(1), rent("1"), reverse(1), lacking, undo(2)])).toBe(11);
  });

  test("waits until no standing import lacks it", () => {
    expect(rentAfter([...DELETED, lacking, undo(2)])).toBe(0);
    expect(rentAfter([...DELETED, lacking, undo(2), undo(3)])).toBe(10);
  });

  test("leaves it out when a correction has taken its place", () => {
    expect(rentAfter([...DELETED, rent("15", { corrects: 1 }), undo(2)])).toBe(15);
  });
});

describe("an entry that comes back", () => {
  const spread = (commands) => {
    const books = booksAfter(commands);
    return ["6000", "6100", "6200"].map((code) => dollarsIn(books, code));
  };
  const merge = (from, into) => ({ do: "mergeAccount", from, into });
  const activeIn = (commands, code) => booksAfter(commands).chart.get(code).active;

  test("is reclassified as it was", () => {
    const moved = [...FIRST, move(1, "6100"), move(2, "6200")];
    const deleted = [reverse(3), reverse(2), reverse(1), record(0, { reversed: [3, 2, 1] })];
    expect(spread([...moved, ...deleted, undo(2)])).toEqual([0, 0, 10]);
  });

  test("is moved, and not the entry that replaced it", () => {
    const replaced = [reverse(2), reverse(1), rent("20", { corrects: 1 }), record(1, { reversed: [2, 1] })];
    expect(spread([...FIRST, move(1, "6100"), ...replaced, undo(2)])).toEqual([0, 10, 0]);
  });

  test("follows a merge, and the merged account stays inactive", () => {
    const commands = [...FIRST, ...replace(1, "20"), merge("6000", "6100"), undo(2)];
    expect(spread(commands)).toEqual([0, 10, 0]);
    expect(activeIn(commands, "6000")).toBe(false);
  });

  test("makes the account that it was moved to active again", () => {
    const deleted = [reverse(2), reverse(1), record(0, { reversed: [2, 1] })];
    const retire = { do: "updateAccount", code: "6100", active: false };
    const commands = [...FIRST, move(1, "6100"), ...deleted, retire, undo(2)];
    expect(spread(commands)).toEqual([0, 10, 0]);
    expect([activeIn(commands, "6000"), activeIn(commands, "6100")]).toEqual([true, true]);
  });
});

describe("an entry that two files have", () => {
  const BOTH = [...CHART, rent("1"), rent("2"), record(2), rent("4"), record(1, { repeats: [[2, 2]] })];

  test.each([
    [[1], 6],
    [[2], 3],
    [[1, 2], 0],
    [[2, 1], 0],
  ])("stays until both are undone: %j", (order, left) => {
    expect(rentAfter([...BOTH, ...order.map((number) => undo(number))])).toBe(left);
  });

  test("is asked about where format 1 didn't record it", () => {
    const { books } = journalAfter([...FIRST, rent("4"), record(1)], 1).tip;
    expect(faultsOf({ ...books, format: 2 }, undo(1))).toEqual(["may-be-shared at evenIfShared"]);
    expect(faultsOf({ ...books, format: 2 }, undo(1, { evenIfShared: true }))).toEqual([]);
  });

  test("is kept in runs", () => {
    const repeats = runsOf([10, 2, 3, 2, 9, 5]);
    expect(repeats).toEqual([
      [2, 3],
      [5, 5],
      [9, 10],
    ]);
    expect(entriesOfFile({ repeats, first: 12, last: 13 })).toEqual([2, 3, 5, 9, 10, 12, 13]);
  });
});
