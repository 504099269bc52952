import { describe, expect, test } from "vitest";
import { sheetContents } from "../../../src/session/budgets/sheet-contents";
import { sheetStatus } from "../../../src/session/budgets/status";
import { budgetNameOn } from "../../../src/sheets/budget-mark";
import { budgetSheet } from "../../../src/sheets/budget-sheet";
import { findBudget } from "../../../src/subjects/budgets/lookup";
import { amountsFrom, lastYearsActuals, spreadEvenly, withUplift } from "../../../src/subjects/budgets/start";
import { openDelivery } from "../../../src/tasks/audit/delivery";
import { verdictOn } from "../../../src/tasks/audit/verdict";
import { monthsFrom } from "../../../src/values/month";
import { finish } from "../../../src/values/progress";
import { BOOKS, budgeted, CHART, NORTH, plan, SOUTH } from "../../subjects/budgets/example";
import { account, booksAfter, entry, journalAfter } from "../../support/books";
import { fileOf } from "../../support/workbooks";
import { linesOf, planOf } from "./support";

const MONTHS = monthsFrom("2027-01", 12);

function sheetOf(books, cells, by) {
  const sheet = budgetSheet(books, sheetContents(books, { name: "Plan", months: MONTHS, cells, by }));
  return { sheet, dateSystem: 1900, ownName: budgetNameOn(sheet) };
}

/** The sheet without its totals, whose formulas nothing here would work out again, and with an edit. */
function edited(source, edit) {
  const rows = source.sheet.rows
    .filter(([label]) => !/^(Total|Net) /.test(label))
    .map((cells) => cells.filter((cell) => !cell.formula));
  return { ...source, sheet: { ...source.sheet, rows: edit(rows) } };
}

const record = (books, source) =>
  booksAfter([{ do: "setBudget", name: "Plan", lines: planOf(books, source).lines }], books);

describe("a sheet from last year's actuals", () => {
  const sale = (dimensions, amount) => ({
    ...entry("2026-03-05", "1000", "4000", amount),
    lines: [
      { account: "1000", debit: amount },
      { account: "4000", credit: amount, dimensions },
    ],
  });
  const CLOSED = booksAfter(
    [
      sale(NORTH, "100"),
      sale(SOUTH, "50"),
      entry("2026-12-31", "6000", "1000", "10"),
      { do: "close", through: "2026-12-31", into: "retainedEarnings" },
    ],
    BOOKS,
  );

  test("raises revenue and expenses apart, by a dimension, and leaves the close out", () => {
    const cells = withUplift(CLOSED, lastYearsActuals(CLOSED, MONTHS, ["Location"]), {
      revenue: "10",
      expense: "-2.5",
    });
    const planned = planOf(CLOSED, sheetOf(CLOSED, cells, "Location"));
    expect(linesOf(planned)).toEqual([
      "4000 2027-03 110.00 North",
      "4000 2027-03 55.00 South",
      "6000 2027-12 9.75",
    ]);
    expect(planned.rows.filter(({ role }) => role === "total")).toHaveLength(3);
  });

  test("can spread each year evenly, to the cent", () => {
    const books = record(CLOSED, sheetOf(CLOSED, spreadEvenly(lastYearsActuals(CLOSED, MONTHS, []), MONTHS)));
    const inMonth = (day) => budgeted(books, "6000", { from: day, to: day });
    expect([budgeted(books, "6000"), inMonth("2027-04-01"), inMonth("2027-05-01")]).toEqual([
      10_00n,
      84n,
      83n,
    ]);
  });
});

describe("the sheet of a recorded budget", () => {
  const RECORDED = booksAfter(
    [
      plan(
        ["4000", "2027-01", "100", NORTH],
        ["6100", "2027-06", "30"],
        ["6110", "2027-06", "30"],
        ["6200", "2027-06", "20"],
        ["1500", "2027-02", "900"],
        ["6200", "2026-06", "15"],
      ),
    ],
    BOOKS,
  );
  const { version } = findBudget(RECORDED);
  const SHEET = sheetOf(RECORDED, amountsFrom(RECORDED, version, MONTHS));

  test("is the same as it, also after an account and a value are renamed", () => {
    const renamed = booksAfter(
      [
        { do: "renameAccount", code: "6200", name: "Trips" },
        { do: "updateDimensionValue", dimension: "Location", value: "North", name: "Uptown" },
      ],
      RECORDED,
    );
    for (const books of [RECORDED, renamed]) {
      expect(sheetStatus(books, SHEET)).toEqual({ isRecorded: true, words: "The same as Plan, version 1" });
    }
    expect(sheetStatus(BOOKS, SHEET).words).toBe("Not recorded yet");
  });

  test("clears a deleted row and an emptied cell, adds a new account, and leaves other years alone", () => {
    const books = booksAfter([account("6300", "Software", "expense")], RECORDED);
    const source = edited(SHEET, (rows) => [
      ...rows
        .filter(([label]) => label !== "6200 Travel")
        .map((cells) => (cells[0] === "6110 Power" ? cells.slice(0, 1) : cells)),
      ["Software", "", 12],
    ]);
    expect(linesOf(planOf(books, source))).toEqual([
      "6110 2027-06 0.00",
      "6200 2027-06 0.00",
      "6300 2027-01 12.00",
    ]);
    expect(sheetStatus(books, source).words).toBe("Differs from Plan, version 1 in 3 amounts");
    expect(budgeted(record(books, source), "6200")).toBe(15_00n);
  });

  test("starts the next year from this one", () => {
    const cells = amountsFrom(RECORDED, version, monthsFrom("2028-01", 12));
    expect(cells.filter(({ account: code }) => code === "6200")).toMatchObject([
      { month: "2028-06", netDebit: 20_00n },
    ]);
  });

  test("is neither vouched for nor called forged, even under the company's name", () => {
    const titled = { ...SHEET.sheet, rows: SHEET.sheet.rows.with(1, ["Example Co"]) };
    const verdict = finish(verdictOn(openDelivery(fileOf(journalAfter(CHART), titled)), []));
    expect(verdict).toMatchObject({ problems: [], additions: [] });
    expect(verdict.unchecked).toContainEqual(expect.stringContaining("Budget (a budget being worked on"));
  });
});
