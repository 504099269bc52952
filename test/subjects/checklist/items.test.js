import { describe, expect, test } from "vitest";
import { tasksDue, tasksInForce, tickOf } from "../../../src/subjects/checklist/rules/tasks";
import { booksAfter, faultsOf, messageOf, sentenceOf, STAMP } from "../../support/books";
import { after, BASE, FEB, item, JAN, MAR, tick, yearFrom } from "./example";

const APR = "2026-04-30";
const LISTED = after(item());
const retire = (from) => ({ do: "retireChecklistItem", id: "a", from });
const titlesOf = (books) => [JAN, FEB, MAR, APR].map((end) => tasksInForce(books, end)[0]?.title);

describe("one of the firm's items", () => {
  test("comes back every month from the period that it was added in", () => {
    const books = after(item({ owner: "Sam", dueDay: 31 }));
    expect(sentenceOf(BASE, item())).toBe("Added the checklist item “Count stock”, from January 2026");
    expect(tasksDue(books, "2025-12-31")).toEqual([]);
    expect(tasksDue(books, FEB)).toEqual([
      { id: "a", title: "Count stock", owner: "Sam", dueDay: 31, every: "month" },
    ]);
  });

  test("is changed from a period, in place of any later change", () => {
    const change = item({ from: "2026-02-03", title: "Weigh stock" });
    expect(sentenceOf(LISTED, change)).toBe("Changed the checklist item “Weigh stock”, from February 2026");
    expect(titlesOf(booksAfter([item({ from: APR, title: "Later" }), change], LISTED))).toEqual([
      "Count stock",
      "Weigh stock",
      "Weigh stock",
      "Weigh stock",
    ]);
  });

  test.each([0, 1.5, 32])("can't be due on day %d", (dueDay) => {
    expect(faultsOf(BASE, item({ dueDay }))).toEqual(["bad-field at dueDay"]);
    expect(messageOf(BASE, item({ dueDay }))).toContain("from 1 to 31");
  });

  test.each([
    ["01-01", FEB, []],
    ["01-01", MAR, ["quarter"]],
    ["01-01", "2026-06-30", ["quarter"]],
    ["01-01", "2026-09-30", ["quarter"]],
    ["01-01", "2026-12-31", ["quarter", "year"]],
    ["04-06", MAR, []],
    ["04-06", "2026-04-05", ["quarter", "year"]],
    ["04-06", APR, []],
    ["04-06", "2026-07-31", ["quarter"]],
  ])("in a year from %s, is due on %s if it comes every one of %j", (yearStart, end, due) => {
    const books = booksAfter(
      ["quarter", "year"].map((every) => item({ id: every, every })),
      yearFrom(yearStart),
    );
    expect(tasksDue(books, end).map(({ id }) => id)).toEqual(due);
    expect(tasksInForce(books, end)).toHaveLength(2);
  });
});

describe("retiring an item", () => {
  const RETIRED = booksAfter([retire("2026-03-10")], LISTED);

  test("leaves earlier checklists as they were", () => {
    expect(sentenceOf(LISTED, retire("2026-03-10"))).toBe(
      "Retired the checklist item “Count stock”, from March 2026",
    );
    expect(titlesOf(RETIRED)).toEqual(["Count stock", "Count stock", undefined, undefined]);
    expect(faultsOf(RETIRED, tick(MAR))).toEqual(["unknown-item at id"]);
  });

  test("does nothing when it is already retired", () => {
    expect(booksAfter([retire(MAR), retire(APR)], RETIRED)).toBe(RETIRED);
  });

  test("takes back a return that was set for later", () => {
    const books = booksAfter([item({ from: APR, title: "Weigh stock" })], RETIRED);
    expect(sentenceOf(books, retire(MAR))).toBe("Retired the checklist item “Weigh stock”, from March 2026");
    expect(tasksInForce(booksAfter([retire(MAR)], books), APR)).toEqual([]);
  });

  test("does nothing more to one that was retired before its first period", () => {
    const books = booksAfter([retire(JAN)], LISTED);
    expect(booksAfter([retire("2025-12-31")], books)).toBe(books);
  });

  test("needs an item that was added", () => {
    expect(faultsOf(BASE, retire(MAR))).toEqual(["unknown-item at id"]);
    expect(messageOf(BASE, retire(MAR))).toContain("The checklist has no item “a”");
  });
});

describe("a tick", () => {
  const untick = (through, more) => ({ ...tick(through, more), do: "untickChecklistItem" });
  const tickOn = (books, end) => tickOf(books, tasksDue(books, end)[0], end);
  const TICKED = booksAfter([tick(FEB, { note: "All there" })], LISTED);

  test("holds for its own period", () => {
    expect(sentenceOf(LISTED, tick(FEB))).toBe("Ticked “Count stock” for February 2026");
    expect([tickOn(TICKED, JAN), tickOn(TICKED, FEB)]).toEqual([
      undefined,
      { note: "All there", stamp: STAMP },
    ]);
  });

  test("is recorded again only with another note", () => {
    expect(booksAfter([tick(FEB, { note: "All there" })], TICKED)).toBe(TICKED);
    expect(sentenceOf(TICKED, tick(FEB, { note: "Two short" }))).toBe(
      "Ticked “Count stock” for February 2026: Two short",
    );
  });

  test("is taken back, where there is one", () => {
    expect(sentenceOf(TICKED, untick(FEB))).toBe("Reopened “Count stock” for February 2026");
    expect(tickOn(booksAfter([untick(FEB)], TICKED), FEB)).toBeUndefined();
    expect(booksAfter([untick(JAN)], TICKED)).toBe(TICKED);
  });

  test.each([tick(FEB, { id: "b" }), untick(FEB, { id: "b" })])(
    "$do needs an item that is due in the period",
    (command) => {
      const books = booksAfter([item({ id: "b", every: "year" })], LISTED);
      expect(faultsOf(books, command)).toEqual(["unknown-item at id"]);
      expect(messageOf(books, command)).toContain("The checklist of February 2026 has no item “b”");
    },
  );
});
