import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { postingsBehind } from "../../../src/reports/figure";
import { dimensionSections } from "../../../src/subjects/dimensions/package";
import { rent, started, tagged } from "../../books/dimensions/support";
import { account, booksAfter } from "../../support/books";
import { NORTH, RETAIL, SOUTH, splitting } from "../../support/tags";

const YEAR = { from: "2026-01-01", to: "2026-12-31" };
const sale = (amount, tags, more) => tagged("2026-01-05", "1000", "4000", amount, undefined, tags, more);
const party = (name) => ({ do: "addParty", name, roles: ["customer"] });

const books = booksAfter(
  [
    { do: "addDimension", name: "Location", values: ["East"] },
    account("5000", "Goods", "expense", { section: "costOfSales" }),
    party("Ash"),
    party("Birch"),
    sale("700", SOUTH, { parties: [{ party: "Ash", percent: "10" }, { party: "Birch" }] }),
    sale("1000", { ...NORTH, ...RETAIL }, { party: "Ash" }),
    tagged("2026-01-06", "5000", "1000", "400", NORTH),
    rent("90"),
    splitting(4, 1, "2", "1"),
    rent("5"),
    { do: "close", through: "2026-12-31" },
  ],
  started,
);

const by = (of, some = books, where = undefined) =>
  runReport(some, { name: "profit-and-loss-by", ...YEAR, of, where });
const headersOf = ({ columns }) => columns.slice(1).map(({ header }) => header);
const rowOf = ({ rows }, name) => rows.find((row) => row.name === name).cells.slice(1);
const netIncomeOf = (report) => rowOf(report, "netIncome").map(({ amount }) => Number(amount) / 100);

describe("profit and loss by a dimension", () => {
  test("has a column for each value in use, one for the untagged lines, and their total", () => {
    const report = by("location");
    expect(report.title).toBe("Profit and Loss by Location");
    expect(headersOf(report)).toEqual(["North", "South", "Untagged", "Total"]);
    expect(netIncomeOf(report)).toEqual([540, 670, -5, 1205]);
  });

  test("gives every figure of the profit and loss for every value", () => {
    const { figures } = by("Location");
    const keys = ["North.grossProfit", "South.account.6000", "untagged.expenses", "East.sales", "netIncome"];
    expect(keys.map((key) => figures.get(key))).toEqual([60000n, 3000n, 500n, 0n, 120500n]);
    expect(figures.size).toBe(5 * runReport(books, { name: "profit-and-loss", ...YEAR }).figures.size);
  });

  test("takes a filter, and traces a figure to the lines that pass both", () => {
    const report = by("Location", books, "Class=");
    expect(netIncomeOf(report)).toEqual([-460, 670, -5, 205]);
    const [north] = rowOf(report, "netIncome");
    expect(postingsBehind(books, north.trace).map(({ line }) => line.debit)).toEqual([40000n, 6000n]);
  });

  test("works by party and by project", () => {
    expect(netIncomeOf(by("party"))).toEqual([1070, 630, -495, 1205]);
    const onProject = sale("8");
    onProject.lines[1].project = "p1";
    const report = by(
      "Project",
      booksAfter([{ do: "addProject", id: "p1", name: "Patio" }, onProject], started),
    );
    expect([headersOf(report), report.figures.get("p1.revenue")]).toEqual([
      ["Patio", "Untagged", "Total"],
      800n,
    ]);
  });

  test("gives no figure that could mean two things", () => {
    const odd = booksAfter(
      [party("untagged"), sale("8", undefined, { party: "untagged" }), sale("1")],
      started,
    );
    expect(netIncomeOf(by("Party", odd))).toEqual([8, 1, 9]);
    expect(by("Party", odd).figures.has("untagged.netIncome")).toBe(false);
  });

  test("refuses an unknown dimension, and more columns than anyone could read", () => {
    expect(() => by("Fund")).toThrow(/no dimension “Fund”/);
    const values = Array.from({ length: 251 }, (_, index) => `Client ${index}`);
    const lines = values.map((Client) => ({ account: "4000", credit: "1", dimensions: { Client } }));
    const fees = { do: "post", date: "2026-01-05", lines: [{ account: "1000", debit: "251" }, ...lines] };
    const many = booksAfter([{ do: "addDimension", name: "Client", values }, fees], started);
    expect(() => by("Client", many)).toThrow(/Client has 251 values in use in that period/);
  });

  test("is in the package for each dimension that divides the year's profit", () => {
    const sectionsOf = (some) =>
      dimensionSections.sections(some, YEAR).map(({ tab, request }) => [tab, request.of]);
    expect(sectionsOf(started)).toEqual([]);
    expect(sectionsOf(booksAfter([sale("1", RETAIL)], started))).toEqual([["P&L by Class", "Class"]]);
  });
});
