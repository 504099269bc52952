import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { exactSpelling, plainRows } from "../../../src/reports/plain";
import { booksAfter, entry, STARTED } from "../../support/books";

// Every command is recorded on Tuesday, June 30, 2026.
const YEAR = { from: "2026-01-01", to: "2026-06-30" };
const rent = (date, amount = "12", more = {}) => entry(date, "6000", "1000", amount, more);
const reportOf = (commands, request) =>
  runReport(booksAfter([...STARTED, ...commands]), { name: "entry-testing", ...YEAR, ...request });
const rowsOf = (report) => plainRows(report, exactSpelling(2));

/** Each flagged entry's number and the reason, largest first. */
function flagged(of, commands, request) {
  const { rows } = reportOf(commands, { of, ...request });
  return rows.filter((row) => row.entry).map((row) => [row.entry, row.cells[4]]);
}

describe("journal-entry testing flags", () => {
  test("an entry recorded more than 30 days late", () => {
    expect(flagged("late", [rent("2026-05-31"), rent("2026-05-30")])).toEqual([
      [2, "Recorded 2026-06-30, 31 days later"],
    ]);
  });

  test("a round line, in the currency's units", () => {
    const commands = [
      rent("2026-06-01", "1000"),
      rent("2026-06-01", "10"),
      rent("2026-06-01", "25000"),
      rent("2026-06-01", "1000.01"),
    ];
    expect(flagged("round", commands)).toEqual([
      [3, "6000 Rent: 25,000.00"],
      [1, "6000 Rent: 1,000.00"],
    ]);
  });

  test("a weekend's date", () => {
    const days = ["05", "06", "07", "08"].map((day) => rent(`2026-06-${day}`));
    expect(flagged("weekend", days)).toEqual([
      [2, "Dated on a Saturday"],
      [3, "Dated on a Sunday"],
    ]);
  });

  test("an account that is seldom used in the year, though the period is shorter", () => {
    const commands = [
      rent("2025-07-01"),
      rent("2026-02-02"),
      rent("2026-06-02"),
      entry("2025-06-30", "1000", "2500", "1"),
      entry("2026-01-05", "1000", "2500", "2"),
      entry("2026-06-03", "1000", "2500", "3"),
    ];
    expect(flagged("seldom", commands, { from: "2026-06-01" })).toEqual([[6, "2500 Loan: 2 entries"]]);
  });

  test("the same lines within six days or under one ref, unless reversed or another party's", () => {
    const commands = [
      ...["A", "B"].map((name) => ({ do: "addParty", name, roles: ["vendor"] })),
      ...["01-01", "01-07", "01-14"].map((day) => rent(`2026-${day}`, "90")),
      ...["02-02", "04-01"].map((day) => rent(`2026-${day}`, "80", { ref: "77" })),
      ...["A", "B", undefined].map((party) => rent("2026-05-04", "70", { party })),
      rent("2026-06-01", "60"),
      rent("2026-06-01", "60"),
      { do: "reverse", entry: 10, date: "2026-06-02" },
    ];
    expect(flagged("duplicates", commands)).toEqual([
      [2, "Same as entry 1, of 2026-01-01"],
      [5, "Same as entry 4, of 2026-02-02"],
      [8, "Same as entry 7, of 2026-05-04"],
    ]);
  });

  test("a reversal in the first ten days after its original's month", () => {
    const reversals = ["04-10", "04-11", "03-31"].map((day, index) => ({
      do: "reverse",
      entry: index + 1,
      date: `2026-${day}`,
    }));
    const commands = [rent("2026-03-31"), rent("2026-03-31"), rent("2026-03-31"), ...reversals];
    expect(flagged("reversals", commands)).toEqual([[4, "Reverses entry 1, of 2026-03-31"]]);
    expect(flagged("reversals", commands, { to: "2026-03-31" })).toEqual([]);
  });
});

describe("a period that is opened again", () => {
  const commands = [
    rent("2026-03-02"),
    { do: "lock", through: "2026-03-31", reason: "Reviewed" },
    { do: "unlock", through: "2026-02-28", reason: "A late bill" },
    rent("2026-03-31", "40", { adjusting: true }),
    rent("2026-04-01"),
    { do: "lock", through: "2026-03-31", reason: "Reviewed again" },
  ];
  const books = booksAfter([...STARTED, ...commands]);

  test("has its entry flagged as backdated", () => {
    expect(flagged("backdated", commands)).toEqual([[2, "Posted after the lock through March 31, 2026"]]);
  });

  test("shows among the locks, with the reasons and what was posted", () => {
    const rows = rowsOf(runReport(books, { name: "locks", to: "2026-03-31" })).filter(
      (row) => row[4] !== "Reason" && row[0] !== "Left open",
    );
    expect(rows.slice(0, 4).map((row) => row.slice(0, 5))).toEqual([
      ["Locked", "2026-03-31", "2026-06-30 12:00", "Tester", "Reviewed"],
      ["Unlocked back to", "2026-02-28", "2026-06-30 12:00", "Tester", "A late bill"],
      ["Then posted there", "", "", "", "1 entry: #2"],
      ["Locked", "2026-03-31", "2026-06-30 12:00", "Tester", "Reviewed again"],
    ]);
    const { figures } = runReport(books, { name: "locks", to: "2026-02-28" });
    expect(Object.fromEntries(figures)).toEqual({ locks: 1, unlocks: 0, closes: 0, restatements: 0 });
  });

  test("has its adjustment listed", () => {
    const { figures } = runReport(books, { name: "adjusting-entries", ...YEAR });
    expect(Object.fromEntries(figures)).toEqual({ entries: 1, debits: 4000n, credits: 4000n });
  });
});

describe("first digits", () => {
  test("are counted and drawn beside Benford's shares", () => {
    const report = reportOf(["0.19", "150", "1999", "92"].map((amount) => rent("2026-06-01", amount)));
    const rows = rowsOf(report);
    const first = rows.findIndex(([label]) => label === "Totals that start with 1");
    // The longest bar has 22 blocks, and 30.1 / 75 of that is 9.
    expect(rows.slice(first, first + 2).map((row) => row.slice(2))).toEqual([
      [3, "", `${"█".repeat(22)} 75.0%`],
      [1, "", `${"░".repeat(9)} 30.1%`],
    ]);
    // Digits 1 and 9 are over by 0.44897 and 0.20424, and the rest are under by as much: 1.30642 / 9.
    expect(report.figures.get("deviation")).toBe("0.1452");
    expect(rows.flat()).toContain(
      "Mean absolute deviation 0.1452, in 4 amounts: under 500 are too few to judge.",
    );
  });

  test("of amounts that grow by a steady ratio conform", () => {
    const amounts = Array.from({ length: 500 }, (_, index) => (100 * 10 ** (index / 500)).toFixed(2));
    const rows = rowsOf(reportOf(amounts.map((amount) => rent("2026-01-05", amount))));
    expect(rows.flat()).toContainEqual(expect.stringMatching(/in 500 amounts: close conformity/));
    expect(rows.flat()).toContainEqual(expect.stringMatching(/^These are the largest 20 of 500 entries/));
  });
});

test("closing entries aren't tested, and an unknown test is refused", () => {
  const commands = [rent("2026-01-05", "1000"), { do: "close", through: "2026-01-31" }];
  expect(Object.fromEntries(reportOf(commands).figures)).toMatchObject({ entries: 1, round: 1, late: 1 });
  expect(() => reportOf([], { of: "odd" })).toThrow("Choose one of: late, backdated, round");
});
