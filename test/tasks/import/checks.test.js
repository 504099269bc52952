import { describe, expect, it } from "vitest";
import { balancesOf, imported, planOf, said } from "../../interchange/importing";
import { answering, asReleased, doubtsOf, journalOf, ledgerPlan } from "./sources";

const trialBalance = (day, cash) =>
  `Trial Balance\nAs of ${day}\n\nAccount,Debit,Credit\nAssets:Bank,${cash},\nEquity:Capital,,${cash}`;
const DECEMBER = trialBalance("2025-12-31", 500);
const sale = (date, amount = 40) => ({ date, debit: "Assets:Bank", credit: "Income:Sales", amount });

describe.each([
  ["this version", imported(DECEMBER)],
  ["the release", asReleased(planOf(DECEMBER))],
])("after a trial balance imported by %s", (_, books) => {
  it("the same one posts nothing", () => {
    expect(planOf(DECEMBER, { books }).commands).toEqual([]);
  });

  it("a later one stops, unless the user goes on", () => {
    const later = trialBalance("2026-01-31", 900);
    expect(said(planOf(later, { books }), "problem")).toEqual([expect.stringContaining("twice")]);
    expect(balancesOf(imported(later, { books, ...answering("overlap", "add") }))["Assets:Bank"]).toBe(
      "1400.00",
    );
  });

  it("an earlier one stops too", () => {
    expect(doubtsOf(planOf(trialBalance("2025-11-30", 300), { books }), "overlap")).toMatchObject([
      { severity: "problem" },
    ]);
  });

  it("a revised one may take its place", () => {
    const revised = trialBalance("2025-12-31", 520);
    expect(planOf(revised, { books }).commands).toBeUndefined();
    expect(balancesOf(imported(revised, { books, ...answering("changed", "replace") }))["Assets:Bank"]).toBe(
      "520.00",
    );
  });

  it("a journal from before it stops, and one from after it doesn't", () => {
    const text = journalOf([sale("2025-12-15"), sale("2026-01-15", 7)]);
    expect(said(planOf(text, { books }), "problem")).toEqual([
      expect.stringMatching(/^2: 1 new entry is dated before/),
    ]);
    expect(balancesOf(imported(text, { books, ...answering("overlap", "skip") }))["Assets:Bank"]).toBe(
      "507.00",
    );
  });
});

describe("balances brought forward", () => {
  it("stop as a trial balance onto entries by its date, and not onto later ones", () => {
    const onto = (date) => planOf(DECEMBER, { books: imported(journalOf([sale(date)])) });
    expect(doubtsOf(onto("2025-12-15"), "overlap")).toMatchObject([{ severity: "problem" }]);
    expect(onto("2026-01-15").commands).toBeDefined();
  });

  it("are an ordinary entry where the source has earlier ones on the account", () => {
    const late = {
      date: "2026-02-01",
      memo: "Opening Balance",
      debit: "Assets:Bank",
      credit: "Equity:Opening",
      amount: 7,
    };
    const books = imported(journalOf([sale("2026-01-05")]));
    expect(balancesOf(imported(journalOf([sale("2026-01-05"), late]), { books }))["Assets:Bank"]).toBe(
      "47.00",
    );
  });

  it("are only checked in a cashbook's next file", () => {
    const month = (number, opening) =>
      `Date,Description,Category,Money in,Money out\n2026-0${number}-01,Balance brought forward,,${opening},\n2026-0${number}-01,Stall,Rent,,30`;
    const books = imported(month(1, 100));
    const next = imported(month(2, 70), { books });
    expect(balancesOf(next).Cash).toBe("40.00");
    expect(planOf(month(2, 70), { books: next }).commands).toEqual([]);
    expect(said(planOf(month(2, 75), { books }), "problem")).toEqual([expect.stringMatching(/75.00.*70.00/)]);
  });
});

describe("accounting for everything", () => {
  it("stops at a total that differs, unless the user goes on", () => {
    const text = "Date,Account,Debit,Credit\n2026-01-05,Assets:Bank,5,\n,Income:Sales,,5\n,Total,6,6";
    expect(said(planOf(text), "problem")).toEqual([expect.stringContaining("This total says 6.00")]);
    expect(planOf(text, answering("totals", "ignore")).commands).toBeDefined();
  });

  it.each([
    ["only zeros", "2026-01-05 Void\n  Assets:Bank  $0\n  Income:Sales\n", /Every amount/],
    ["entries that cancel", "2026-01-05 Sale\n  Assets:Bank  $5\n  Assets:Bank\n", /every account at zero/],
  ])("stops at %s", (_, text, words) => {
    expect(said(ledgerPlan(text), "problem")).toEqual([expect.stringMatching(words)]);
  });

  it("refuses to leave out a row where no entry starts", () => {
    const text = journalOf([sale("2026-01-05"), sale("2026-01-06", 7)]);
    expect(balancesOf(imported(text, { leftOut: [{ row: 1 }] }))["Assets:Bank"]).toBe("7.00");
    expect(said(planOf(text, { leftOut: [{ row: 2 }] }), "problem")).toEqual([
      expect.stringContaining("row 3"),
    ]);
  });
});

it("the preview has each fiscal year's profit, cash and total assets", () => {
  const text = journalOf([
    sale("2025-06-30", 900),
    { date: "2025-07-01", amount: 250 },
    { date: "2025-08-01", debit: "Assets:Van", credit: "Liabilities:Loan", amount: 3000 },
  ]);
  expect(planOf(text, { company: { fiscalYearStart: "07-01" } }).keyFigures).toEqual([
    ["Profit (loss) for the year to Jun 30, 2025", 90_000n],
    ["Profit (loss) for the year to Jun 30, 2026", -25_000n],
    ["Cash at Aug 1, 2025", 65_000n],
    ["Total assets at Aug 1, 2025", 365_000n],
  ]);
});

describe("cautions", () => {
  const books = imported(journalOf([sale("2026-01-05")]));

  it("are warnings at their rows, and a long run of them is cut short", () => {
    const days = Array.from({ length: 12 }, (_, index) => `2062-01-${10 + index}`);
    const plan = planOf(journalOf(days.map((day) => sale(day))), { books });
    expect(plan.cautions).toHaveLength(12);
    const warnings = said(plan, "warning");
    expect(warnings[0]).toMatch(/^2: The date, January 10, 2062, is more than six months/);
    expect(warnings.slice(10)).toEqual(["22: And 2 more like that."]);
    expect(plan.commands).toBeDefined();
  });

  it("don't call the source's own like entries repeats", () => {
    const twice = [1, 2].map((id) => ({ ...sale("2026-02-01"), id }));
    expect(planOf(journalOf(twice), { books })).toMatchObject({ adds: { entries: 2 }, cautions: [] });
  });
});
