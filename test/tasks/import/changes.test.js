import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describeVersion } from "../../../src/tasks/import/doubts";
import { balancesOf, imported, planOf, said } from "../../interchange/importing";
import { booksAfter } from "../../support/books";
import { answering, asReleased, doubtsOf, journalOf } from "./sources";

const RENT = { id: 11, type: "Check", date: "2026-01-02", ref: "71", name: "Bay Properties", amount: 900 };
const PAPER = {
  id: 12,
  type: "Bill",
  date: "2026-01-20",
  name: "Paper Barn",
  debit: "Expenses:Office",
  amount: 40,
};
const INK = {
  id: 13,
  type: "Expense",
  date: "2026-01-31",
  name: "Ink Shop",
  debit: "Expenses:Office",
  amount: 7,
};
const NEXT_RENT = { ...RENT, id: 14, date: "2026-02-02", ref: "72" };
const JANUARY = [RENT, PAPER, INK];
const RAISED = journalOf([{ ...RENT, amount: 950 }, PAPER, INK, NEXT_RENT]);

const without =
  (...names) =>
  (all) =>
    all.map((each) => Object.fromEntries(Object.entries(each).filter(([name]) => !names.includes(name))));
const changesIn = (plan) => doubtsOf(plan, "changed").map(({ message }) => /as entry (\d+)/.exec(message)[1]);
const undo = (books, number) => booksAfter([{ do: "undoImport", import: number }], books);

describe.each([
  ["with ids", without()],
  ["with check numbers alone", without("id", "type")],
  ["with no numbers at all", without("id", "type", "ref")],
])("a source %s", (_, strip) => {
  const first = planOf(journalOf(strip(JANUARY)));

  describe.each([
    ["this version", booksAfter(first.commands)],
    ["the release", asReleased(first)],
  ])("imported by %s", (_, books) => {
    it.each([
      ["amount", { amount: 950 }],
      ["date", { date: "2026-01-09" }],
      ["account", { debit: "Expenses:Storage" }],
      ["amount and account", { amount: 950, debit: "Expenses:Storage" }],
    ])("stops at an edited %s", (_, edit) => {
      const plan = planOf(journalOf(strip([{ ...RENT, ...edit }, PAPER, INK, NEXT_RENT])), { books });
      expect(changesIn(plan)).toEqual(["1"]);
      expect(plan.commands).toBeUndefined();
    });

    it("takes next month's same rent as new", () => {
      expect(planOf(journalOf(strip([NEXT_RENT])), { books }).commands).toBeDefined();
      expect(
        balancesOf(imported(journalOf(strip([...JANUARY, NEXT_RENT])), { books }))["Expenses:Rent"],
      ).toBe("1800.00");
    });

    it("names a transaction that has gone", () => {
      const text = journalOf(strip([RENT, INK]));
      expect(doubtsOf(planOf(text, { books }), "missing")).toMatchObject([{ topic: 2, severity: "warning" }]);
      const removed = imported(text, { books, ...answering("missing", "remove") });
      expect(balancesOf(removed)["Expenses:Office"]).toBe("7.00");
      expect(planOf(text, { books: removed }).findings.filter(({ kind }) => kind)).toEqual([]);
      expect(balancesOf(undo(removed, 2))).toEqual(balancesOf(books));
    });
  });
});

describe("an edited transaction", () => {
  const books = imported(journalOf(JANUARY));

  it("is shown old beside new, with its number", () => {
    const plan = planOf(RAISED, { books });
    const [{ message, versions }] = doubtsOf(plan, "changed");
    expect(message).toContain("Check 71");
    expect(versions.map(describeVersion)).toEqual([
      "In the books: Jan 2, 2026, Bay Properties: Dr 900.00 Expenses:Rent; Cr 900.00 Assets:Bank",
      "In the file: Jan 2, 2026, Bay Properties: Dr 950.00 Expenses:Rent; Cr 950.00 Assets:Bank",
    ]);
    expect(plan.keyFigures).toBeUndefined();
  });

  it.each([
    ["replace", "1850.00"],
    ["keep", "1800.00"],
    ["add", "2750.00"],
  ])("is settled by “%s”, once, and undone", (answer, rent) => {
    const after = imported(RAISED, { books, ...answering("changed", answer) });
    expect(balancesOf(after)["Expenses:Rent"]).toBe(rent);
    expect(planOf(RAISED, { books: after }).commands).toEqual([]);
    expect(balancesOf(undo(after, 2))).toEqual(balancesOf(books));
    expect(balancesOf(undo(undo(after, 1), 2))).toEqual({});
  });

  it("is asked about again when the older export comes back", () => {
    const after = imported(RAISED, { books, ...answering("changed", "replace") });
    expect(changesIn(planOf(journalOf(JANUARY), { books: after }))).toEqual(["5"]);
  });

  it("is followed by its id into a month that the earlier file didn't cover", () => {
    const plan = planOf(journalOf([{ ...INK, date: "2026-02-01", amount: 9 }, NEXT_RENT]), { books });
    expect(changesIn(plan)).toEqual(["3"]);
  });

  it("is reversed when the source has voided it", () => {
    const text = journalOf([{ ...RENT, amount: 0 }, PAPER, INK]);
    expect(changesIn(planOf(text, { books }))).toEqual(["1"]);
    expect(
      balancesOf(imported(text, { books, ...answering("changed", "replace") }))["Expenses:Rent"],
    ).toBeUndefined();
  });

  it("is not replaced inside a lock", () => {
    const locked = booksAfter([{ do: "lock", through: "2026-01-31" }], books);
    const plan = planOf(RAISED, { books: locked, ...answering("changed", "replace") });
    const advice = expect.stringMatching(/^2: Check 71.*locked through.*Unlock.*post the difference/);
    expect(said(plan, "problem")).toEqual([advice]);
    expect(said(planOf(RAISED, { books: locked }), "problem")).toEqual([advice]);
  });

  it("takes the place of a correction that was made here", () => {
    const lines = [
      { account: "Expenses:Rent", debit: "925" },
      { account: "Assets:Bank", credit: "925" },
    ];
    const corrected = booksAfter(
      [
        { do: "reverse", entry: 1, date: RENT.date },
        { do: "post", date: RENT.date, lines, corrects: 1 },
      ],
      books,
    );
    const after = imported(RAISED, { books: corrected, ...answering("changed", "replace") });
    expect(balancesOf(after)["Expenses:Rent"]).toBe("1850.00");
    expect(balancesOf(undo(after, 2))["Expenses:Rent"]).toBe("925.00");
  });
});

describe("a deleted transaction", () => {
  const books = imported(journalOf(JANUARY));

  it("is named though it was the source's last", () => {
    expect(doubtsOf(planOf(journalOf([RENT, PAPER]), { books }), "missing")).toMatchObject([{ topic: 3 }]);
  });

  it("is not asked about again once it is kept, and can still be removed", () => {
    const text = journalOf([RENT, INK]);
    const kept = imported(text, { books, ...answering("missing", "keep") });
    expect(doubtsOf(planOf(text, { books: kept }), "missing")).toEqual([]);
    expect(planOf(text, { books: kept, ...answering("missing", "remove") }).reverses).toBe(1);
  });
});

it("an account that the source renamed is pointed out before its transactions", () => {
  const books = imported(journalOf(JANUARY));
  const text = journalOf(JANUARY.map((each) => ({ ...each, credit: "Assets:Chase" })));
  const plan = planOf(text, { books });
  expect(said(plan, "problem")[0]).toMatch(/^3 transactions differ.*Assets:Chase in place of Assets:Bank/);
  const [{ source, code }] = plan.renames;
  expect(planOf(text, { books, accounts: new Map([[source, { code }]]) }).commands).toEqual([]);
});

describe("an unchanged transaction", () => {
  const books = imported(journalOf(JANUARY));
  const text = journalOf([...JANUARY, NEXT_RENT]);

  it("is not posted again after a merge, and the next goes to the survivor", () => {
    const merged = booksAfter(
      [{ do: "mergeAccount", from: "Expenses:Rent", into: "Expenses:Office" }],
      books,
    );
    expect(balancesOf(imported(text, { books: merged }))).toEqual({
      "Expenses:Office": "1847.00",
      "Assets:Bank": "-1847.00",
    });
  });

  it("is not posted again after its account, found by name, is renamed", () => {
    const chart = imported("Code,Name,Type\n6100,Rent,Expense\n1000,Bank,Bank");
    const named = journalOf([{ ...RENT, debit: "Rent", credit: "Bank" }]);
    const renamed = booksAfter(
      [{ do: "renameAccount", code: "6100", name: "Premises" }],
      imported(named, { books: chart }),
    );
    expect(planOf(named, { books: renamed }).commands).toEqual([]);
  });

  it("is known after its memo is removed, which leaves no name behind", () => {
    const redacted = booksAfter([{ do: "redact", entry: 2, reason: "Asked" }], books);
    expect(planOf(journalOf(without("id")(JANUARY)), { books: redacted }).commands).toEqual([]);
    expect(JSON.stringify(redacted.imports)).not.toMatch(/Paper Barn/i);
  });

  it("is found in a day that an earlier import fused into one entry", () => {
    const day = JANUARY.map((each) => ({ ...each, id: undefined, ref: "", date: RENT.date }));
    const fused = asReleased(planOf(journalOf(day.slice(0, 2).map((each) => ({ ...each, id: 1 })))));
    expect(fused.entries.size).toBe(1);
    expect(balancesOf(imported(journalOf(day), { books: fused }))["Assets:Bank"]).toBe("-947.00");

    const edited = journalOf(day.with(1, { ...day[1], amount: 45 }));
    expect(changesIn(planOf(edited, { books: fused }))).toEqual(["1"]);
    const replaced = imported(edited, { books: fused, ...answering("changed", "replace") });
    expect(balancesOf(replaced)["Assets:Bank"]).toBe("-952.00");
  });
});

describe("numbers that mean nothing across files", () => {
  const month = (number, as) =>
    [RENT, PAPER].map(({ date, name, debit, amount }, at) => {
      return { [as]: at + 1, date: date.replace("-01-", `-0${number}-`), memo: name, debit, amount };
    });

  it.each(["id", "ref"])("may start again each month, as an %s", (as) => {
    const books = imported(journalOf(month(1, as)));
    expect(balancesOf(imported(journalOf(month(2, as)), { books }))["Assets:Bank"]).toBe("-1880.00");
    const both = journalOf([...month(1, as), ...month(2, as)]);
    expect(balancesOf(imported(both, { books }))["Assets:Bank"]).toBe("-1880.00");
  });

  it("may be another source's", () => {
    const other = JANUARY.map(({ id, type }) => {
      return {
        id,
        type,
        date: "2026-01-15",
        name: "Staff",
        debit: "Expenses:Wages",
        credit: "Assets:Payroll",
        amount: id,
      };
    });
    const plan = planOf(journalOf(other), { books: imported(journalOf(JANUARY)) });
    expect(plan.findings.filter(({ kind }) => kind)).toEqual([]);
    expect(plan.adds.entries).toBe(3);
  });
});

describe("two imports that overlap", () => {
  const books = imported(journalOf([PAPER, INK, NEXT_RENT]), { books: imported(journalOf(JANUARY)) });

  it("keep the overlap until both are undone", () => {
    expect(balancesOf(undo(books, 1))).toEqual(balancesOf(imported(journalOf([PAPER, INK, NEXT_RENT]))));
    expect(balancesOf(undo(books, 2))).toEqual(balancesOf(imported(journalOf(JANUARY))));
    expect(balancesOf(undo(undo(books, 1), 2))).toEqual({});
  });
});

it("ends at the source's balances, whatever was edited, added or deleted between two exports", () => {
  const fields = {
    date: fc.constantFrom("2026-01-05", "2026-01-06", "2026-01-20"),
    name: fc.constantFrom("", "Ash", "Birch"),
    debit: fc.constantFrom("Expenses:Rent", "Expenses:Office"),
    amount: fc.integer({ min: 1, max: 4 }),
  };
  const version = fc.option(fc.record(fields), { nil: undefined });
  const history = fc
    .tuple(version, version, fc.boolean())
    .map(([old, now, isSame]) => [old, isSame ? old : now]);
  const answers = [
    { kind: "changed", value: "replace" },
    { kind: "missing", value: "remove" },
  ];
  const property = fc.property(fc.array(history, { maxLength: 8 }), fc.boolean(), (all, hasIds) => {
    const [first, second] = [0, 1].map((at) => {
      const present = all.flatMap((each, id) => (each[at] ? { ...each[at], id: 20 + id, type: "Bill" } : []));
      return journalOf((hasIds ? without() : without("id"))([RENT, ...present, INK]));
    });
    const books = imported(second, { books: imported(first), answers });
    expect(balancesOf(books)).toEqual(balancesOf(imported(second)));
    expect(planOf(second, { books }).commands).toEqual([]);
    expect(balancesOf(undo(books, books.imports.size))).toEqual(
      books.imports.size > 1 ? balancesOf(imported(first)) : {},
    );
  });
  fc.assert(property, { seed: 12, numRuns: 30 });
});
