import { describe, expect, test } from "vitest";
import { budgetCovering, findBudget, monthsBudgeted } from "../../../src/subjects/budgets/lookup";
import { versionsOf } from "../../../src/subjects/budgets/rules/model";
import { MOST_BUDGET_LINES } from "../../../src/subjects/budgets/rules/set";
import { monthsFrom } from "../../../src/values/month";
import { booksAfter, codesOf, entry, faultsOf, messageOf, sentenceOf, STAMP } from "../../support/books";
import { BOOKS, budgeted, NORTH, NOVEMBER, plan, setBudget, SOUTH } from "./example";

const FIRST = booksAfter([plan(["4000", "2026-11", "100"], ["6000", "2026-11", "50"])], BOOKS);
const SECOND = booksAfter([plan(["6000", "2026-11", "60"], ["6000", "2026-12", "70"])], FIRST);
const TWO = booksAfter([setBudget("Stretch", ["4000", "2027-01", "900"])], SECOND);
const latestName = (books) => findBudget(books).budget.name;

describe("setting a budget", () => {
  test("replaces the cells that it names, keeps the others, and leaves earlier versions as they were", () => {
    expect([budgeted(SECOND, "4000"), budgeted(SECOND, "6000")]).toEqual([100_00n, 130_00n]);
    expect(budgeted(SECOND, "6000", { of: "Plan, version 1" })).toBe(50_00n);
    expect(versionsOf(findBudget(SECOND).budget)).toMatchObject([
      { number: 1, stamp: STAMP },
      { number: 2, stamp: STAMP },
    ]);
  });

  describe("after a merge", () => {
    const merge = { do: "mergeAccount", from: "6200", into: "6000" };
    const travel = plan(["6200", "2026-11", "40"], ["6200", "2026-11", "3", NORTH], ["6200", "2026-12", "5"]);
    const rent = { ...plan(["6000", "2026-11", "50"]), key: "rent" };
    const MERGED = booksAfter([travel, merge], FIRST);

    test("replaces the merged account's part of the cell, and of no other", () => {
      const books = booksAfter([rent], MERGED);
      expect([budgeted(books, "6000", NOVEMBER), budgeted(books, "6000")]).toEqual([53_00n, 58_00n]);
      expect(budgeted(books, "6000", { of: "Plan v2" })).toBe(98_00n);
      expect(booksAfter([rent], books)).toEqual(books);
      expect(
        budgeted(booksAfter([plan(["6000", "2026-11", "1", { location: "north" }])], MERGED), "6000"),
      ).toBe(96_00n);
    });

    test("keeps a part that it names too, and starts another budget as ever", () => {
      const both = plan(["6000", "2026-11", "10"], ["6200", "2026-11", "20"]);
      expect(budgeted(booksAfter([both], MERGED), "6000", NOVEMBER)).toBe(33_00n);
      expect(budgeted(booksAfter([{ ...rent, name: "Other" }], MERGED), "6000")).toBe(50_00n);
    });

    test("leaves the amounts of a year whose actuals stayed behind", () => {
      const closed = [
        travel,
        entry("2026-03-05", "6200", "1000", "9"),
        { do: "close", through: "2026-12-31" },
      ];
      expect(budgeted(booksAfter([...closed, merge, rent], FIRST), "6200", NOVEMBER)).toBe(43_00n);
    });
  });

  test("says which version it records, with any note", () => {
    expect(sentenceOf(BOOKS, plan(["4000", "2026-11", "1"]))).toBe(
      "Recorded version 1 of the budget Plan, setting 1 amount",
    );
    const noted = {
      ...setBudget("PLAN", ["4000", "2026-11", "100"], ["6200", "2026-11", "0"]),
      note: "For the bank",
    };
    expect(sentenceOf(FIRST, noted)).toBe(
      "Recorded version 2 of the budget Plan, setting 2 amounts: For the bank",
    );
    expect(findBudget(booksAfter([noted], FIRST)).version.note).toBe("For the bank");
  });

  test("clears a cell with zero, and takes a negative", () => {
    const books = booksAfter([plan(["6000", "2026-12", "0"], ["4000", "2026-11", "-5"])], SECOND);
    expect(monthsBudgeted(findBudget(books).version)).toEqual(["2026-11"]);
    expect(budgeted(books, "4000")).toBe(-5_00n);
  });

  test("keeps a cell for each set of tags, in whatever order they are given", () => {
    const books = booksAfter(
      [
        plan(["6000", "2026-11", "1", NORTH], ["6000", "2026-11", "2", SOUTH]),
        plan(["6000", "2026-11", "4", { ...NORTH, Class: "Retail" }]),
        plan(["6000", "2026-11", "8", { Class: "Retail", ...NORTH }]),
      ],
      FIRST,
    );
    expect(budgeted(books, "6000")).toBe(61_00n);
    expect(budgeted(books, "6000", { filter: [{ name: "Location", values: ["North"] }] })).toBe(9_00n);
  });

  test("follows a value that is renamed, under either name and in any letter case", () => {
    const books = booksAfter(
      [
        plan(
          ["6200", "2026-11", "1", NORTH],
          ["6200", "2026-12", "2", NORTH],
          ["6200", "2026-12", "4", SOUTH],
        ),
        { do: "updateDimensionValue", dimension: "Location", value: "North", name: "Uptown" },
        plan(["6200", "2026-11", "8", { location: "NORTH" }]),
      ],
      BOOKS,
    );
    const filter = [{ name: "Location", values: ["Uptown"] }];
    expect(["Plan v1", "Plan"].map((of) => budgeted(books, "6200", { of, filter }))).toEqual([3_00n, 10_00n]);
    const twice = plan(["6200", "2026-11", "1", NORTH], ["6200", "2026-11", "1", { Location: "Uptown" }]);
    expect(codesOf(books, twice)).toEqual(["duplicate"]);
  });

  test("records nothing when nothing changes, unless that makes it the latest", () => {
    const same = plan(["4000", "2026-11", "100.00"], ["6200", "2026-11", "0"]);
    expect(sentenceOf(SECOND, same)).toBeUndefined();
    expect(sentenceOf(SECOND, plan(["4000", "2026-11", "100"], ["6200", "2026-11", "1"]))).toBeDefined();
    expect([latestName(TWO), latestName(booksAfter([same], TWO))]).toEqual(["Stretch", "Plan"]);
    expect(budgeted(booksAfter([plan(["4000", "2026-11", "0"])], BOOKS), "4000")).toBe(0n);
  });

  test("is no posting, so it takes a header, an inactive account and a locked month", () => {
    const locked = booksAfter(
      [
        entry("2026-11-02", "1000", "4000", "5"),
        { do: "updateAccount", code: "6200", active: false },
        { do: "lock", through: "2026-11-30" },
      ],
      BOOKS,
    );
    expect(codesOf(locked, plan(["6100", "2026-11", "1"], ["6200", "2026-11", "1"]))).toEqual([]);
  });

  test.each([
    [["9999", "2026-11", "1"], "unknown-account at lines.1.account", "no account “9999”"],
    [["6000", "2026-13", "1"], "bad-date at lines.1.month", "“2026-13” isn't a month"],
    [["6000", "2026-11-01", "1"], "bad-date at lines.1.month", "Write it like 2026-01"],
    [["6000", "2026-11", "1.005"], "amount-too-fine at lines.1.amount", "Round it"],
    [["6000", "2026-11", "1", { Location: "East" }], "unknown-dimension at lines.1.dimensions", "East"],
    [["4000", "2026-11", "2"], "duplicate at lines.1", "Line 2 sets 4000 Sales for Nov 2026 a second time"],
  ])("refuses the line %j", (line, fault, words) => {
    const command = plan(["4000", "2026-11", "1"], line);
    expect(faultsOf(BOOKS, command)).toEqual([fault]);
    expect(messageOf(BOOKS, command)).toContain(words);
  });

  test("doesn't call a faulty line's twin a duplicate", () => {
    const faulty = ["6000", "Nov", "1"];
    expect(codesOf(BOOKS, plan(faulty, faulty))).toEqual(["bad-date", "bad-date"]);
  });

  test("takes from one amount up to its limit", () => {
    const lines = monthsFrom("2000-01", MOST_BUDGET_LINES + 1).map((month) => ["6000", month, "1"]);
    expect(faultsOf(BOOKS, plan())).toEqual(["too-few-lines at lines"]);
    expect(messageOf(BOOKS, plan())).toContain("at least one amount");
    expect(faultsOf(BOOKS, plan(...lines))).toEqual(["too-many-lines at lines"]);
    expect(budgeted(booksAfter([plan(...lines.slice(1))], BOOKS), "6000")).toBe(30_000_00n);
  });
});

describe("an earlier version", () => {
  const restore = (version, more) => ({ do: "restoreBudget", name: "plan", version, ...more });

  test("is restored as a new one, which makes its budget the latest", () => {
    const command = restore(1, { note: "As agreed" });
    expect(sentenceOf(TWO, command)).toBe("Restored version 1 of the budget Plan as version 3: As agreed");
    const books = booksAfter([command], TWO);
    expect(findBudget(books).version).toMatchObject({ number: 3, restores: 1, note: "As agreed" });
    expect([budgeted(books, "6000"), budgeted(books, "6000", { of: "plan v2" })]).toEqual([50_00n, 130_00n]);
  });

  test("needs no restoring when it stands, and must exist", () => {
    expect(sentenceOf(SECOND, restore(2))).toBeUndefined();
    expect(faultsOf(SECOND, restore(3))).toEqual(["unknown-budget at version"]);
    expect(messageOf(SECOND, restore(3))).toContain("has 2 versions, so there is no version 3");
    expect(() => findBudget(SECOND, "Plan version 0")).toThrow("no version 0");
  });

  test("yields to a budget with that very name", () => {
    const books = booksAfter([setBudget("Plan v1", ["6000", "2026-11", "7"])], SECOND);
    expect(budgeted(books, "6000", { of: "Plan v1" })).toBe(7_00n);
  });
});

describe("renaming", () => {
  const rename = (to) => ({ do: "renameBudget", name: "plan", to });

  test("keeps the versions, the order, and the old name in formulas", () => {
    expect(sentenceOf(TWO, rename("Bank plan"))).toBe("Renamed the budget Plan to Bank plan");
    const books = booksAfter([rename("Bank plan"), { ...rename("Old"), name: "bank plan" }], TWO);
    expect([...books.budgets.values()].map(({ name }) => name)).toEqual(["Old", "Stretch"]);
    expect(["old", "Plan", "Bank plan v1"].map((of) => budgeted(books, "6000", { of }))).toEqual([
      130_00n,
      130_00n,
      50_00n,
    ]);
  });

  test("may change only the letter case, but can't take another's name", () => {
    expect(latestName(booksAfter([rename("PLAN")], SECOND))).toBe("PLAN");
    expect(sentenceOf(SECOND, rename("Plan"))).toBeUndefined();
    expect(faultsOf(TWO, rename("stretch"))).toEqual(["duplicate at to"]);
    expect(messageOf(TWO, rename("stretch"))).toContain("already a budget Stretch");
  });
});

describe("a withdrawn budget", () => {
  const withdraw = { do: "withdrawBudget", name: "STRETCH" };
  const WITHDRAWN = booksAfter([withdraw], TWO);

  test("is no longer the latest, and answers only by version", () => {
    expect(sentenceOf(TWO, withdraw)).toBe("Withdrew the budget Stretch");
    expect(sentenceOf(WITHDRAWN, withdraw)).toBeUndefined();
    expect(latestName(WITHDRAWN)).toBe("Plan");
    expect(() => findBudget(WITHDRAWN, "Stretch")).toThrow("“Stretch, version 1”");
    expect(budgeted(WITHDRAWN, "4000", { of: "Stretch, version 1" })).toBe(900_00n);
  });

  test("comes back whole when it is restored, and empty when it is set", () => {
    const after = (command) => budgeted(booksAfter([command], WITHDRAWN), "4000");
    expect(after({ do: "restoreBudget", name: "Stretch", version: 1 })).toBe(900_00n);
    expect(after(setBudget("Stretch", ["4000", "2027-02", "1"]))).toBe(1_00n);
  });
});

test.each([{ do: "restoreBudget", version: 1 }, { do: "renameBudget", to: "X" }, { do: "withdrawBudget" }])(
  "$do needs a budget of that name",
  (command) => {
    expect(faultsOf(FIRST, { ...command, name: "Other" })).toEqual(["unknown-budget at name"]);
    expect(messageOf(FIRST, { ...command, name: "Other" })).toContain("no budget “Other”");
  },
);

test("next year's budget is the latest, but doesn't cover this year", () => {
  expect(budgetCovering(TWO, NOVEMBER).name).toBe("Plan");
  expect(budgetCovering(TWO, { from: "2025-01-01", to: "2026-10-31" })).toBeUndefined();
});
