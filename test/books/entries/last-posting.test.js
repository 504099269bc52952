import { describe, expect, test } from "vitest";
import {
  lastPostingAfter,
  lastPostingDay,
  lastWorkedDay,
  workedMonths,
} from "../../../src/books/entries/last-posting";
import { booksAfter, entry, STARTED } from "../../support/books";

const sale = (date) => entry(date, "1000", "4000", "100");
const reverse = (number, date) => ({ do: "reverse", entry: number, date });
const FIRST = booksAfter([...STARTED, sale("2026-03-10")]);
const after = (...commands) => booksAfter(commands, FIRST);

describe("the last posting", () => {
  test.each([
    [
      "is the latest, in whatever order they were posted",
      [sale("2027-01-05"), sale("2026-01-01")],
      "2027-01-05",
    ],
    [
      "passes over a later year that was cancelled",
      [sale("2062-03-11"), reverse(2, "2062-03-11")],
      "2026-03-10",
    ],
    [
      "does so for a pair that spans later years",
      [sale("2027-12-30"), reverse(2, "2028-01-02")],
      "2026-03-10",
    ],
    ["keeps a pair of its own year", [sale("2026-12-31"), reverse(2, "2026-12-31")], "2026-12-31"],
    ["never splits a pair", [sale("2026-12-31"), reverse(2, "2027-01-01")], "2027-01-01"],
    ["nor one whose reversal comes first", [sale("2027-02-01"), reverse(2, "2026-02-01")], "2027-02-01"],
    [
      "follows one pair to the next",
      [sale("2026-12-01"), reverse(2, "2027-01-01"), sale("2027-06-01"), reverse(4, "2028-02-01")],
      "2028-02-01",
    ],
    [
      "counts an entry that was brought back",
      [sale("2027-01-05"), reverse(2, "2027-01-05"), reverse(3, "2027-01-05")],
      "2027-01-05",
    ],
    [
      "passes over a reversal that was undone",
      [reverse(1, "2062-01-01"), reverse(2, "2062-01-01")],
      "2026-03-10",
    ],
    ["is that of the pair when nothing else was posted", [reverse(1, "2026-04-01")], "2026-04-01"],
  ])("%s", (_, commands, day) => {
    expect(lastPostingDay(after(...commands))).toBe(day);
  });

  test.each(["2026-07-01", "2026-01-01"])(
    "stays in its fiscal year and its calendar year, from %s",
    (day) => {
      const start = [{ ...STARTED[0], fiscalYearStart: "07-01" }, ...STARTED.slice(1)];
      const previous = day === "2026-07-01" ? "2026-06-30" : "2025-12-31";
      expect(lastPostingDay(booksAfter([...start, sale(previous), sale(day), reverse(2, day)]))).toBe(
        previous,
      );
    },
  );

  test("can be asked for up to a day", () => {
    const books = after(sale("2026-05-01"), sale("2027-01-02"), reverse(3, "2027-01-02"), sale("2027-03-01"));
    const limits = ["2026-03-09", "2026-03-10", "2026-04-30", "2027-01-31", "2027-03-01", "2026-03-10"];
    expect(limits.map((limit) => lastPostingDay(books, limit))).toEqual([
      undefined,
      "2026-03-10",
      "2026-03-10",
      "2026-05-01",
      "2027-03-01",
      "2026-03-10",
    ]);
  });

  test("takes in a posting or a split pair on that very day", () => {
    expect(lastPostingDay(after(sale("2027-01-05")), "2027-01-05")).toBe("2027-01-05");
    expect(lastPostingDay(after(sale("2026-12-31"), reverse(2, "2027-01-01")), "2027-01-01")).toBe(
      "2027-01-01",
    );
  });

  test("is none in books without entries", () => {
    const empty = booksAfter(STARTED);
    expect([lastPostingDay(empty), lastPostingAfter(empty, "2026-01-01")]).toEqual([undefined, undefined]);
  });
});

test("after a day, a cancelled pair counts only if half of it is by that day", () => {
  const books = after(sale("2026-05-01"), reverse(2, "2026-06-01"));
  const days = ["2026-03-09", "2026-03-10", "2026-05-01", "2026-06-01"];
  expect(days.map((day) => lastPostingAfter(books, day))).toEqual([
    "2026-03-10",
    undefined,
    "2026-06-01",
    undefined,
  ]);
});

describe("how far the bookkeeping has got", () => {
  test.each([
    [
      "passes over a cancelled pair of the same year",
      [sale("2026-12-03"), reverse(2, "2026-12-03")],
      "2026-03-10",
    ],
    ["follows an accrual to its reversal", [sale("2026-03-10"), reverse(2, "2026-04-01")], "2026-04-01"],
    ["is the pair's day when there is nothing else", [reverse(1, "2026-04-01")], "2026-04-01"],
  ])("%s", (_, commands, day) => {
    expect(lastWorkedDay(after(...commands))).toBe(day);
  });

  test("leaves out what comes after the limit, and any month of cancelled pairs", () => {
    const books = after(sale("2006-03-11"), reverse(2, "2006-03-11"), sale("2026-05-01"));
    expect(lastWorkedDay(books, "2026-04-30")).toBe("2026-03-10");
    expect([...workedMonths(books)].sort()).toEqual(["2026-03-01", "2026-05-01"]);
    expect([...workedMonths(FIRST)]).toEqual(["2026-03-01"]);
  });
});
