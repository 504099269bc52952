import { describe, expect, test } from "vitest";
import { decideAsRecorded } from "../../../src/books/decide";
import { balanceOf, entriesIn, postingsOf, turnoverOf } from "../../../src/books/ledger/queries";
import { runReport } from "../../../src/reports/catalog";
import { checklistOf } from "../../../src/subjects/checklist/checklist";
import { makePackage } from "../../../src/tasks/package/package";
import { carriedCloseOf, continueBeforeClose } from "../../../src/tasks/repair/continuation";
import { carriesOf } from "../../../src/tasks/rollover/declarations";
import { finish } from "../../../src/values/progress";
import { codesOf, entry, journalAfter, STAMP, STARTED, steadyClerk } from "../../support/books";
import { figuresOf, goOn, roll } from "./support";

const [NOVEMBER, YEAR_END, JANUARY] = ["2025-11-30", "2025-12-31", "2026-01-31"];

function forPilot(date, debit, credit, amount) {
  const { lines, ...fields } = entry(date, debit, credit, amount);
  return {
    ...fields,
    lines: lines.map((line) => (line.account === "1000" ? line : { ...line, project: "P" })),
  };
}

const { old, rolled } = roll(
  journalAfter([
    ...STARTED,
    { do: "addProject", id: "P", name: "Pilot" },
    { do: "setChecklistItem", id: "count", from: "2025-01-01", title: "Count the stock" },
    entry("2025-01-05", "1000", "3000", "50000"),
    forPilot("2025-03-01", "6000", "1000", "1400"),
    forPilot("2025-11-15", "1000", "4000", "2800"),
    forPilot("2026-01-10", "1000", "4000", "300"),
    { do: "close", through: YEAR_END },
  ]),
);
const { books } = rolled.tip;

describe("in rolled-forward books, a period before the cut-over", () => {
  const BANK = books.chart.get("1000");

  test.each([
    ["a balance", () => balanceOf(books, BANK, { to: NOVEMBER })],
    ["a turnover", () => turnoverOf(books, "1000", { from: "2025-11-01", to: JANUARY })],
    ["an account's lines", () => postingsOf(books, ["1000"], { to: NOVEMBER })],
    ["its entries", () => entriesIn(books, { from: "2025-11-01", to: NOVEMBER })],
    ["a checklist", () => checklistOf(books, NOVEMBER)],
    ["a checklist, even at the year end", () => checklistOf(books, YEAR_END)],
  ])("doesn't give %s", (_, ask) => {
    expect(ask).toThrow(/holds the books from January 1, 2026.*open the earlier workbook/);
  });

  const attesting = (through) => [
    { do: "signOff", through, role: "preparer", name: "Pat" },
    { do: "tickChecklistItem", through, id: "count" },
    { do: "explain", through, account: "1000", about: "movement", text: "A sale" },
  ];

  test("can't be signed, ticked or explained, as a later one can", () => {
    const codesFor = (through) => attesting(through).map((command) => codesOf(books, command));
    for (const through of [NOVEMBER, YEAR_END]) {
      expect(codesFor(through)).toEqual(Array(3).fill(["before-cut-over"]));
    }
    expect(codesFor(JANUARY)).toEqual([[], [], []]);
  });

  test("could be in format 1, so such a record still replays", () => {
    const verdicts = (format) =>
      attesting(NOVEMBER).map((command) => decideAsRecorded({ ...books, format }, command, STAMP).ok);
    expect(verdicts(1)).toEqual([true, true, true]);
    expect(verdicts(2)).toEqual([false, false, false]);
  });
});

test("a package can be made before any period has ended in the new workbook", () => {
  expect(finish(makePackage(rolled.tip, rolled.rows, "2026-01-20")).notices).toEqual([
    expect.stringContaining("are in an earlier workbook"),
  ]);
});

test("a bank statement from before the cut-over can be reconciled, with what was outstanding", () => {
  const statement = (date, balance, cleared) => ({
    do: "reconcile",
    account: "1000",
    date,
    balance,
    cleared,
  });
  const carried = roll(
    journalAfter([
      ...STARTED,
      entry("2025-11-05", "1000", "3000", "500"),
      statement("2025-11-20", "500", [1]),
      entry("2025-12-10", "1000", "4000", "70", { key: "sale" }),
      { do: "close", through: YEAR_END },
    ]),
  ).rolled;
  expect(codesOf(carried.tip.books, statement("2025-12-20", "500", ["sale"]))).toEqual(["not-reconciled"]);
  const { rows } = goOn(carried, [statement("2025-12-20", "570", ["sale"])]);
  // The record states no balance per books, which only the earlier workbook has.
  expect(JSON.parse(rows.at(-1).data).result).toEqual({});

  const reportOf = ({ tip }, to) => figuresOf(tip.books, { name: "reconciliation", of: "1000", to });
  const atYearEnd = goOn(carried, [statement(YEAR_END, "500", [])]);
  expect(reportOf(atYearEnd, YEAR_END)).toMatchObject({
    bank: 50000n,
    outstandingAdditions: 7000n,
    books: 57000n,
  });
  expect(reportOf(atYearEnd, "2025-11-20")).toBe("before-cut-over");
});

test("a package of an earlier day is for the earlier workbook", () => {
  expect(() => finish(makePackage(rolled.tip, rolled.rows, YEAR_END))).toThrow(/open the earlier workbook/);
});

test("1099s that would be left unfinished are named before the roll-forward", () => {
  const unfinishedWork = (books, through) =>
    carriesOf(books).flatMap(({ unfinished }) => unfinished?.(books, through) ?? []);
  const paid = journalAfter([
    ...STARTED,
    { do: "addParty", name: "Ash", roles: ["contractor"], form1099: "NEC" },
    entry("2025-03-01", "6000", "3000", "900", { party: "Ash" }),
  ]).tip.books;
  expect(unfinishedWork(paid, YEAR_END)).toEqual([
    expect.stringContaining("The 2025 1099s aren't ready: 1 missing W-9, 1 undetermined payment."),
  ]);
  // A year that ends in June carries that calendar year's payments along.
  expect(unfinishedWork(paid, "2025-06-30")).toEqual([]);
  expect(unfinishedWork(old.tip.books, YEAR_END)).toEqual([]);
});

describe("a carried project", () => {
  const toDate = (of, to) => figuresOf(of, { name: "project-to-date", of: "P", to });

  test("has a profit and loss to date, with the earlier workbook's years", () => {
    expect(toDate(books, JANUARY)).toMatchObject({ revenue: 310000n, expenses: 140000n, netIncome: 170000n });
  });

  test("keeps it through a second roll-forward", () => {
    const later = goOn(rolled, [
      forPilot("2026-06-01", "6000", "1000", "200"),
      { do: "close", through: "2026-12-31" },
    ]);
    expect(toDate(roll(later).rolled.tip.books, "2027-01-31").netIncome).toBe(150000n);
  });

  test("has only the new workbook's days in a period", () => {
    const inPeriod = (from) => figuresOf(books, { name: "project", of: "P", from, to: JANUARY });
    expect(inPeriod("2026-01-01").netIncome).toBe(30000n);
    expect(() => runReport(books, { name: "project", of: "P", from: "2025-03-01" })).toThrow(
      /open the earlier workbook.*project-to-date/,
    );
  });
});

describe("a close that was made too early", () => {
  const goBack = ({ tip, rows }) => finish(continueBeforeClose(tip, rows, "A late bill", steadyClerk()));
  const worked = goOn(rolled, [
    entry("2026-02-03", "6000", "1000", "75", { memo: "February rent" }),
    { do: "addProject", id: "Q", name: "Quay" },
  ]);

  test("in the earlier workbook is gone back from there, with a list of the work to make again", () => {
    const { where, drafts, toRedo } = carriedCloseOf(worked.tip, worked.rows);
    expect(where).toContain(books.rollover.carried.from);
    expect(drafts).toHaveLength(1);
    expect(JSON.stringify(drafts, (_, value) => (typeof value === "bigint" ? "" : value))).toContain(
      "February rent",
    );
    expect(toRedo).toEqual([expect.stringContaining("Quay")]);
    expect(() => goBack(worked)).toThrow(/Open that workbook.*wb continue/);
  });

  test("leaves nothing to do again when the retired workbook goes back from it", () => {
    expect(goBack(old).toRedo).toEqual([]);
  });

  test("in this one is gone back from here", () => {
    const closed = goOn(worked, [{ do: "close", through: "2026-12-31" }]);
    expect(carriedCloseOf(closed.tip, closed.rows)).toBeUndefined();
    expect(goBack(closed).tip.books.periods.closedThrough).toBe(YEAR_END);
  });
});
